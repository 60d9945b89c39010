package maze

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinRooms = 2
	MaxRooms = 1000
	MaxRoads = 3000
	MaxTime  = 3000
	MaxTraps = 10
)

// The faults of a maze.
const (
	SameRoom   games.Kind = "maze.same_room"   // a road leads from the room Got to itself
	TrappedEnd games.Kind = "maze.trapped_end" // the trap Got is the start or the exit
	NoWayOut   games.Kind = "maze.no_way_out"
)

// Validate returns a *games.InputError for the first limit that is broken.
// No limit forbids a start that is the exit, or a trap that is listed twice.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("n").Number(in.N, MinRooms, MaxRooms),
		limit.Of("start").Number(in.Start, 1, in.N),
		limit.Of("end").Number(in.End, 1, in.N),
		limit.Of("roads").Entries(len(in.Roads), 1, MaxRoads))
	for i := 0; err == nil && i < len(in.Roads); i++ {
		err = in.checkRoad(i)
	}
	err = cmp.Or(err,
		limit.Of("traps").Entries(len(in.Traps), 0, MaxTraps),
		limit.Of("traps").Numbers(in.Traps, 1, in.N))
	for i := 0; err == nil && i < len(in.Traps); i++ {
		if trap := in.Traps[i]; trap == in.Start || trap == in.End {
			err = limit.Of("traps", i).Broken(games.InputError{Kind: TrappedEnd, Got: trap})
		}
	}
	if err == nil && !in.hasWayOut() {
		return limit.Of("roads").Broken(games.InputError{Kind: NoWayOut})
	}
	return err
}

func (in Input) checkRoad(i int) error {
	road := in.Roads[i]
	place := limit.Of("roads", i)
	if err := place.Entries(len(road), 3, 3); err != nil {
		return err
	}
	err := cmp.Or(place.Numbers(road[:2], 1, in.N), limit.Of("roads", i, 2).Number(road[2], 1, MaxTime))
	if err == nil && road[0] == road[1] {
		return place.Broken(games.InputError{Kind: SameRoom, Got: road[0]})
	}
	return err
}

// hasWayOut ignores the times, which makes it much cheaper than solving.
func (in Input) hasWayOut() bool {
	rooms := in.doors()
	states := numbering(len(in.Traps))
	isSeen := make([]bool, states.size(in.N))
	stack := []uint32{states.index(State{Room: in.Start})}
	for len(stack) > 0 {
		state := states.state(stack[len(stack)-1])
		stack = stack[:len(stack)-1]
		if state.Room == in.End {
			return true
		}
		doors := rooms[state.Room]
		for i := range doors {
			next := states.index(doors[i].enter(state.On))
			if !isSeen[next] && doors[i].isOpen(state.On) {
				isSeen[next] = true
				stack = append(stack, next)
			}
		}
	}
	return false
}
