package cave

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// MaxRooms is the most rooms that a cave may have.
const MaxRooms = 200_000

// The faults of this puzzle's own.
const (
	NotATree     games.Kind = "cave.not_a_tree"    // the rooms Got and Want are already joined
	RepeatedRoom games.Kind = "cave.repeated_room" // the room Got is already in order
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("n").Number(in.N, 2, MaxRooms),
		limit.Of("path").Entries(len(in.Path), in.N-1, in.N-1),
		checkPairs("path", in.Path, in.N),
		limit.Of("order").Entries(len(in.Order), 1, in.N/2),
		checkPairs("order", in.Order, in.N))
	if err != nil {
		return err
	}
	return cmp.Or(in.checkTree(), in.checkRepeats())
}

func checkPairs(argument string, pairs [][]int, rooms int) (err error) {
	for i := 0; err == nil && i < len(pairs); i++ {
		err = cmp.Or(
			limit.Of(argument, i).Entries(len(pairs[i]), 2, 2),
			limit.Of(argument, i).Numbers(pairs[i], 0, rooms-1))
	}
	return err
}

// checkTree looks only for a loop, because n - 1 passages without one join all n rooms.
func (in Input) checkTree() error {
	leaders := make([]int, in.N)
	for room := range leaders {
		leaders[room] = room
	}
	leaderOf := func(room int) int {
		for leaders[room] != room {
			leaders[room] = leaders[leaders[room]]
			room = leaders[room]
		}
		return room
	}
	for i, passage := range in.Path {
		a, b := leaderOf(passage[0]), leaderOf(passage[1])
		if a == b {
			fault := games.InputError{Kind: NotATree, Got: passage[0], Want: passage[1]}
			return limit.Of("path", i).Broken(fault)
		}
		leaders[a] = b
	}
	return nil
}

func (in Input) checkRepeats() error {
	isSeen := make([]bool, in.N)
	for i, pair := range in.Order {
		for side, room := range pair {
			if isSeen[room] {
				fault := games.InputError{Kind: RepeatedRoom, Got: room}
				return limit.Of("order", i, side).Broken(fault)
			}
			isSeen[room] = true
		}
	}
	return nil
}
