// Package taxi is the lesson of the shared taxi puzzle.
package taxi

import (
	"embed"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/taxi"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[taxi.Input, int]{
		Files:    files,
		Solve:    taxi.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[taxi.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in taxi.Input) lesson.Working {
	steps := taxi.Steps(in)
	best := steps[steps[in.N-1].Best-1]
	var fromS, fromA, fromB []taxi.Arm
	for _, step := range steps {
		fromS = append(fromS, step.FromS)
		fromA = append(fromA, step.FromA)
		fromB = append(fromB, step.FromB)
	}
	sums := lesson.Each(steps, func(_ int, step taxi.Step) string {
		if step.IsCutOff {
			return v.Say("taxi.step.cut_off", "point", step.Point)
		} else if step.Point == best.Point {
			return priced(v, "taxi.step.part", step) + " ⭐"
		}
		return priced(v, "taxi.step.part", step)
	})
	return lesson.Working{
		Opening: v.Say("taxi.opening"),
		Steps: lesson.Then(search(v, "s", fromS), search(v, "a", fromA), search(v, "b", fromB),
			lesson.Lines(v.Say("taxi.step.parting")), sums),
		Why:    priced(v, "taxi.why", best),
		Figure: plan(v, in, best),
	}
}

func priced(v *locale.Voice, key string, step taxi.Step) string {
	return v.Say(key, "point", step.Point, "total", step.Total,
		"s", step.FromS.Fare, "a", step.FromA.Fare, "b", step.FromB.Fare)
}

// search lists the arms of one search, which are given by point, in the order in which it settles them.
func search(v *locale.Voice, name string, arms []taxi.Arm) iter.Seq[string] {
	settled := slices.DeleteFunc(slices.Clone(arms), func(arm taxi.Arm) bool { return arm.Route == nil })
	slices.SortFunc(settled, func(a, b taxi.Arm) int { return a.Rank - b.Rank })
	return lesson.Each(settled, func(_ int, arm taxi.Arm) string {
		roads := len(arm.Route) - 1
		point := arm.Route[roads]
		switch roads {
		case 0:
			return v.Say("taxi.step.search", "name", name, "point", point)
		case 1:
			return v.Say("taxi.step.direct", "point", point, "fare", arm.Fare)
		}
		previous := arm.Route[roads-1]
		before := arms[previous-1].Fare
		return v.Say("taxi.step.settle", "point", point, "previous", previous,
			"before", before, "road", arm.Fare-before, "fare", arm.Fare)
	})
}

// generate makes sparse maps, on which routes are long. A large one is more often one chain of the highest
// fares, which outgrows a small infinity. The largest mostly has every road, which is the slowest.
func generate(g *gen.Gen, points int) taxi.Input {
	const mostQuick = 8
	joined := points
	fares := gen.OneOf(g, [][2]int{{1, 3}, {1, 20}, {1, taxi.MaxFare}}...)
	ends := gen.Shuffled(g, []int{0, points - 2, points - 1})
	var edges []gen.Edge
	switch {
	case points == taxi.MaxPoints && !g.OneIn(4):
		for from := range points {
			for to := range from {
				edges = append(edges, gen.Edge{From: from, To: to})
			}
		}
	case points > mostQuick && !g.OneIn(3):
		edges = g.Tree(points, 1)
		fares = [2]int{taxi.MaxFare - 1, taxi.MaxFare}
	default:
		joined = max(points-gen.OneOf(g, 0, 0, 1, 2), taxi.MinPoints)
		ends = g.Distinct(3, 0, joined-1)
		edges = g.Connected(joined, joined+gen.OneOf(g, -1, 1, points/2))
	}
	if points-joined == 2 {
		edges = append(edges, gen.Edge{From: joined, To: joined + 1})
	}
	numbers := g.Permutation(points, 1)
	in := taxi.Input{N: points, S: numbers[ends[0]], A: numbers[ends[1]], B: numbers[ends[2]]}
	for _, edge := range gen.Shuffled(g, edges) {
		road := gen.Shuffled(g, []int{numbers[edge.From], numbers[edge.To]})
		in.Fares = append(in.Fares, append(road, g.Between(fares[0], fares[1])))
	}
	return in
}

// question has four points in a ring, and one road across it.
func question(g *gen.Gen) taxi.Input {
	const points = 4
	ends := g.Distinct(3, 1, points)
	in := taxi.Input{N: points, S: ends[0], A: ends[1], B: ends[2]}
	for _, road := range [][]int{{1, 2}, {2, 3}, {3, 4}, {4, 1}, gen.OneOf(g, []int{1, 3}, []int{2, 4})} {
		in.Fares = append(in.Fares, append(road, g.Between(1, 9)))
	}
	return in
}

func pose(v *locale.Voice, in taxi.Input) lesson.Posed {
	roads := make([]string, len(in.Fares))
	for i, road := range in.Fares {
		roads[i] = fmt.Sprintf("%d-%d: %d", road[0], road[1], road[2])
	}
	figure := drawMap(in, 0, nil)
	figure.Key = v.Say("taxi.map_key")
	figure.Alt = v.Say("taxi.map_alt", "roads", strings.Join(roads, ", "))
	return lesson.Posed{
		Text:    v.Say("taxi.pose", "s", in.S, "a", in.A, "b", in.B),
		Figure:  figure,
		Diagram: chat.Block(roads...),
	}
}

// isPossible is true of the fares of two or three roads, which is what a plan for four points takes.
func isPossible(in taxi.Input, total int) bool {
	for i, first := range in.Fares {
		for j, second := range in.Fares[:i] {
			rest := total - first[2] - second[2]
			if rest == 0 || slices.ContainsFunc(in.Fares[:j], func(third []int) bool { return third[2] == rest }) {
				return true
			}
		}
	}
	return false
}
