// Package hiking is the lesson of the easiest hiking course.
package hiking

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
	"github.com/starshot/starshot/games/hiking"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[hiking.Input, []int]{
		Files:    files,
		Solve:    hiking.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[hiking.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in hiking.Input) lesson.Working {
	steps := slices.Collect(hiking.Steps(in))
	last := steps[len(steps)-1]
	climb := climbTo(steps, last.Best)
	why := v.Say("hiking.why", "level", last.Level, "climb", listed(climb, "→"))
	if slices.ContainsFunc(steps, func(step hiking.Step) bool { return step.IsSummit && step.Place != last.Best }) {
		why += " " + v.Say("hiking.why.tie")
	}
	return lesson.Working{
		Opening: v.Say("hiking.opening", "gates", listed(in.Gates, ", ")),
		Steps:   lesson.Each(steps, func(_ int, step hiking.Step) string { return stepLine(v, step) }),
		Why:     why,
		Figure:  flooded(v, in, steps, climb),
	}
}

// listed keeps only the ends of a long list of places.
func listed(places []int, between string) string {
	const kept = 4
	if len(places) > 2*kept+1 {
		return listed(places[:kept], between) + between + "…" + between + listed(places[len(places)-kept:], between)
	}
	return format.Numbers(places, between)
}

// climbTo lists the places by which the water came to a summit, from its gate on.
func climbTo(steps []hiking.Step, summit int) (places []int) {
	next := summit
	for _, step := range slices.Backward(steps) {
		if step.Place == next {
			places = append(places, next)
			next = step.From
		}
	}
	slices.Reverse(places)
	return places
}

func stepLine(v *locale.Voice, step hiking.Step) string {
	key := "hiking.step.shelter"
	if step.From == 0 {
		return ""
	} else if step.IsSummit {
		key = "hiking.step.summit"
	}
	return v.Say(key, "place", step.Place, "from", step.From,
		"before", step.Before, "trail", step.Trail, "level", step.Level)
}

func trail(one, other, time int) []int { return []int{min(one, other), max(one, other), time} }

// generate gives the trails few different times, so that summits tie, and lists everything in any order.
func generate(g *gen.Gen, places int) hiking.Input {
	const large = 1000
	if places >= large {
		return gen.OneOf(g, crowded, crowded, ridge)(g, places)
	}
	longest := gen.OneOf(g, 2, 3, 9, hiking.MaxTime)
	edges := g.Connected(places, g.Between(places-1, 3*places/2))
	numbers := g.Permutation(places, 1)
	in := hiking.Input{Places: places}
	for _, edge := range gen.Shuffled(g, edges) {
		in.Paths = append(in.Paths, trail(numbers[edge.From], numbers[edge.To], g.Edgy(1, longest)))
	}
	roles := g.Permutation(places, 1)
	gates := g.Between(1, max(places/3, 1))
	in.Gates = roles[:gates]
	in.Summits = roles[gates:][:g.Between(1, min(places-gates, places/2+1))]
	return in
}

// crowded has the most trails, and very many gates and summits. Only long trails touch a summit,
// so a search from any gate goes through nearly all the shelters.
func crowded(g *gen.Gen, places int) hiking.Input {
	numbers := g.Permutation(places, 1)
	firstSummit := places - places/4
	in := hiking.Input{Places: places, Gates: numbers[places/2 : firstSummit], Summits: numbers[firstSummit:]}
	for _, edge := range gen.Shuffled(g, g.Connected(places, places*(hiking.MaxPaths/hiking.MaxPlaces))) {
		time := g.Between(1, hiking.MaxTime/2)
		if edge.To >= firstSummit {
			time = hiking.MaxTime - g.Below(places)
		}
		in.Paths = append(in.Paths, trail(numbers[edge.From], numbers[edge.To], time))
	}
	return in
}

// ridge is one chain of places from a gate to a summit, which is too deep for a recursion.
func ridge(g *gen.Gen, places int) hiking.Input {
	numbers := g.Permutation(places, 1)
	in := hiking.Input{Places: places, Gates: numbers[:1], Summits: numbers[places-1:]}
	for i, number := range numbers[1:] {
		in.Paths = append(in.Paths, trail(numbers[i], number, g.Between(1, hiking.MaxTime)))
	}
	return in
}

// question is a ring of six places with one trail across, so that no trails cross in its picture.
// Its summits are not next to its gate on the ring.
func question(g *gen.Gen) hiking.Input {
	const places = 6
	gate := g.Below(places)
	after := func(steps int) int { return (gate+steps)%places + 1 }
	in := hiking.Input{Places: places, Gates: []int{after(0)}}
	for _, steps := range g.Distinct(2, 2, 4) {
		in.Summits = append(in.Summits, after(steps))
	}
	for i := range places {
		in.Paths = append(in.Paths, trail(after(i), after(i+1), g.Between(1, 7)))
	}
	across := g.Between(1, 2)
	in.Paths = append(in.Paths, trail(after(across), after(across+3), g.Between(1, 7)))
	slices.SortFunc(in.Paths, slices.Compare)
	return in
}

func pose(v *locale.Voice, in hiking.Input) lesson.Posed {
	var trails []string
	for _, path := range in.Paths {
		trails = append(trails, fmt.Sprintf("%2s --(%d)-- %s", label(in, path[0]), path[2], label(in, path[1])))
	}
	return lesson.Posed{
		Text:    v.Say("hiking.pose", "gates", listed(in.Gates, ", "), "summits", listed(in.Summits, ", ")),
		Figure:  trailMap(v, in),
		Diagram: chat.Block(trails...),
	}
}

// isPossible is true of a summit with the time of some trail, if that is enough to leave the gate and to arrive.
func isPossible(in hiking.Input, answer []int) bool {
	if len(answer) != 2 || !slices.Contains(in.Summits, answer[0]) {
		return false
	}
	var touched, times []int
	for _, path := range in.Paths {
		if path[2] <= answer[1] {
			touched = append(touched, path[:2]...)
			times = append(times, path[2])
		}
	}
	return slices.Contains(times, answer[1]) &&
		slices.Contains(touched, answer[0]) && slices.Contains(touched, in.Gates[0])
}
