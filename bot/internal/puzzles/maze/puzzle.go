// Package maze is the lesson of the maze whose traps turn roads round.
package maze

import (
	"embed"
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/maze"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[maze.Input, int]{
		Files:    files,
		Solve:    maze.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		IsFair:   isFair,
		Quiz:     &lesson.Quiz[maze.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// isFair is false of a start that is the exit, and of a trap listed twice, on which accepted solutions differ.
func isFair(in maze.Input) bool {
	return in.Start != in.End && len(slices.Compact(slices.Sorted(slices.Values(in.Traps)))) == len(in.Traps)
}

func explain(v *locale.Voice, in maze.Input) lesson.Working {
	const longestRoute = 80
	route := maze.Route(in)
	var rooms []int
	for _, arrival := range route {
		rooms = append(rooms, arrival.Room)
	}
	why := v.Say("maze.why", "route", lesson.Code(format.Numbers(rooms, "→"), longestRoute))
	if room, isFound := firstRepeat(rooms); isFound {
		why += " " + v.Say("maze.why.again", "room", room)
	}
	return lesson.Working{
		Opening: v.Say("maze.opening"),
		Steps:   lesson.EachOf(maze.Steps(in), func(_ int, step maze.Step) string { return stepLines(v, in, step) }),
		Why:     why,
		Figure:  versions(v, in, route),
	}
}

func firstRepeat(rooms []int) (room int, isFound bool) {
	isSeen := map[int]bool{}
	for _, room := range rooms {
		if isSeen[room] {
			return room, true
		}
		isSeen[room] = true
	}
	return 0, false
}

func stepLines(v *locale.Voice, in maze.Input, step maze.Step) string {
	const mostOffers = 4
	lines := []string{v.Say("maze.step", "time", step.Time, "room", step.Room, "on", chat.Code(trapsOn(in, step.On)))}
	for _, offer := range step.Offers[:min(len(step.Offers), mostOffers)] {
		key := "maze.offer"
		if in.IsTurned(offer.Road, step.On) {
			key = "maze.offer.turned"
		}
		lines = append(lines, v.Say(key, "room", offer.Room, "on", chat.Code(trapsOn(in, offer.On)),
			"before", step.Time, "road", offer.Time-step.Time, "time", offer.Time))
	}
	switch {
	case step.Room == in.End:
		lines[0] += " " + v.Say("maze.exit")
	case len(step.Offers) == 0:
		lines = append(lines, v.Say("maze.offer.none"))
	case len(step.Offers) > mostOffers:
		lines = append(lines, v.Say("maze.offer.more", "more", len(step.Offers)-mostOffers))
	}
	return chat.Lines(lines...)
}

func trapsOn(in maze.Input, on maze.Switches) string {
	var rooms []int
	for _, trap := range in.Traps {
		if on&in.SwitchOf(trap) != 0 {
			rooms = append(rooms, trap)
		}
	}
	return "[" + format.Numbers(rooms, " ") + "]"
}

// generate takes a number of roads. It lays a walk to the exit, so that there is one, and adds the rest anywhere.
func generate(g *gen.Gen, roads int) maze.Input {
	const many = 100
	count := max(roads/3, g.Between(3, 6))
	traps := min(count-2, gen.OneOf(g, 2, 3, 1, maze.MaxTraps, 0))
	isCrowded := roads >= many && !g.OneIn(3)
	if isCrowded {
		traps = maze.MaxTraps
	}
	rooms := g.Permutation(count, 1)
	in := maze.Input{N: count, Start: rooms[0], End: rooms[count-1], Traps: rooms[1 : 1+traps]}
	if isCrowded {
		in.Roads = crowded(g, rooms, roads)
		return in
	}
	w := walker{in: in, at: in.Start}
	longest := gen.OneOf(g, 3, 9, maze.MaxTime)
	if roads >= many && g.OneIn(2) {
		// One slow corridor gives an answer that a small stand-in for infinity does not reach.
		for _, room := range rooms[1:] {
			w.lay(room, maze.MaxTime)
		}
		return w.in
	}
	for range g.Between(roads/3, roads-2) {
		if room := gen.OneOf(g, rooms[:count-1]...); room != w.at {
			w.lay(room, g.Between(1, longest))
			if g.OneIn(2) {
				w.turnBack()
			}
		}
	}
	w.lay(in.End, g.Between(1, longest))
	if g.OneIn(2) {
		// A slow way out gives a mistaken search a wrong time to return, which says more than finding none.
		w.in.Roads = append(w.in.Roads, []int{in.Start, in.End, min(10*longest, maze.MaxTime)})
	}
	for range g.Below(roads - len(w.in.Roads) + 1) {
		w.in.Roads = append(w.in.Roads, append(g.Distinct(2, 1, count), g.Edgy(1, longest)))
	}
	gen.Shuffled(g, w.in.Roads)
	return w.in
}

// walker lays roads that are open just when it takes them.
type walker struct {
	in maze.Input
	at int
	on maze.Switches
}

func (w *walker) lay(to, time int) {
	road := []int{w.at, to, time}
	w.in.Roads = append(w.in.Roads, road)
	if w.in.IsTurned(len(w.in.Roads)-1, w.on) {
		slices.Reverse(road[:2])
	}
	w.enter(to)
}

// turnBack takes the last road again, if a trap has just turned it.
func (w *walker) turnBack() {
	if road := w.in.Roads[len(w.in.Roads)-1]; w.in.SwitchOf(w.at) != 0 {
		w.enter(road[0] + road[1] - w.at)
	}
}

func (w *walker) enter(room int) {
	w.at = room
	w.on ^= w.in.SwitchOf(room)
}

// crowded joins the first rooms, which hold the start and the traps, by tied roads, and puts the exit far off.
// Nearly all their states are then settled. The other rooms are out of reach, so that Python has time to spare.
func crowded(g *gen.Gen, rooms []int, count int) [][]int {
	core := max(len(rooms)/7, 2*maze.MaxTraps)
	roads := [][]int{{rooms[0], rooms[len(rooms)-1], maze.MaxTime}}
	for from := range core {
		roads = append(roads, []int{rooms[from], rooms[(from+1)%core], 1})
		for range 2 {
			roads = append(roads, []int{rooms[from], rooms[(from+g.Between(1, core-1))%core], 1})
		}
	}
	for len(roads) < count {
		ends := g.Distinct(2, core, len(rooms)-1)
		roads = append(roads, []int{rooms[ends[0]], rooms[ends[1]], g.Between(1, maze.MaxTime)})
	}
	return gen.Shuffled(g, roads)
}

// question has four rooms, and a trap that turns the road which looks like the way out.
func question(g *gen.Gen) maze.Input {
	in := maze.Input{N: 4, Start: 1, End: 4, Traps: gen.OneOf(g, []int{2}, []int{2, 3})}
	third := gen.OneOf(g, []int{3, 4}, []int{4, 3}, []int{1, 3})
	for _, ends := range [][]int{{1, 2}, {3, 2}, gen.OneOf(g, []int{2, 4}, []int{2, 4}, []int{4, 2}), third} {
		in.Roads = append(in.Roads, append(ends, g.Between(1, 5)))
	}
	in.Roads = append(in.Roads, []int{1, 4, g.Between(12, 19)})
	return in
}

func pose(v *locale.Voice, in maze.Input) lesson.Posed {
	lines := []string{"road    time"}
	for _, road := range in.Roads {
		lines = append(lines, fmt.Sprintf("%d -> %d  %4d", road[0], road[1], road[2]))
	}
	return lesson.Posed{
		Text:    v.Say("maze.pose", "start", in.Start, "end", in.End, "traps", format.Numbers(in.Traps, ", ")),
		Figure:  plan(v, in),
		Diagram: chat.Block(lines...),
	}
}

// isPossible is true from the time of the two quickest roads to that of the slowest, which leads straight out.
func isPossible(in maze.Input, time int) bool {
	var times []int
	for _, road := range in.Roads {
		times = append(times, road[2])
	}
	slices.Sort(times)
	return len(times) > 1 && time >= times[0]+times[1] && time <= slices.Max(times)
}
