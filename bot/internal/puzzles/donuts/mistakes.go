package donuts

import (
	"maps"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/donuts"
)

func mistakes() []lesson.Mistake[donuts.Input, []int] {
	fewestIn := func(v vertex) int { return -v.in }
	mostOut := func(v vertex) int { return v.out }
	return []lesson.Mistake[donuts.Input, []int]{
		lesson.Wrong("bar_start_as_hub", hubBy(fewestIn, false), hubBy(fewestIn, true)),
		lesson.Wrong("busiest_as_hub", hubBy(mostOut, false), hubBy(mostOut, true)),
		lesson.Wrong("unused_numbers_as_bars", unusedAsBars),
		lesson.Wrong("exact_in_degree", counting(isExactEnd, isExactCentre), counting(isExactEnd, isCentre),
			counting(isEnd, isExactCentre)),
		lesson.Wrong("lone_vertex_lost", counting(isEndOfLongBar, isCentre)),
	}
}

type vertex struct {
	number, in, out int
	isLanding       bool
}

func isEnd(v vertex) bool          { return v.out == 0 }
func isExactEnd(v vertex) bool     { return isEnd(v) && v.in == 1 }
func isEndOfLongBar(v vertex) bool { return isEnd(v) && (v.in > 1 || !v.isLanding) }
func isCentre(v vertex) bool       { return v.out == 2 && v.in >= 2 }
func isExactCentre(v vertex) bool  { return v.out == 2 && v.in == 2 }

// verticesOf lists the vertices in the order of their numbers, and picks out the hub.
func verticesOf(in donuts.Input) (all []vertex, hub vertex) {
	number := donuts.Solve(in)[0]
	found := map[int]vertex{}
	for _, edge := range in.Edges {
		from := found[edge[0]]
		from.out++
		found[edge[0]] = from
		to := found[edge[1]]
		to.in++
		to.isLanding = to.isLanding || edge[0] == number
		found[edge[1]] = to
	}
	for _, own := range slices.Sorted(maps.Keys(found)) {
		next := found[own]
		next.number = own
		all = append(all, next)
		if own == number {
			hub = next
		}
	}
	return all, hub
}

func tally(all []vertex, hub vertex, endsBar, centresEight func(vertex) bool) []int {
	var bars, eights int
	for _, v := range all {
		switch {
		case v == hub:
		case endsBar(v):
			bars++
		case centresEight(v):
			eights++
		}
	}
	return []int{hub.number, hub.out - bars - eights, bars, eights}
}

func counting(endsBar, centresEight func(vertex) bool) func(donuts.Input) []int {
	return func(in donuts.Input) []int {
		all, hub := verticesOf(in)
		return tally(all, hub, endsBar, centresEight)
	}
}

// hubBy takes for the hub the first, or the last, of the vertices with the most merit.
func hubBy(merit func(vertex) int, takesLast bool) func(donuts.Input) []int {
	return func(in donuts.Input) []int {
		all, _ := verticesOf(in)
		if takesLast {
			slices.Reverse(all)
		}
		hub := slices.MaxFunc(all, func(a, b vertex) int { return merit(a) - merit(b) })
		return tally(all, hub, isEnd, isCentre)
	}
}

func unusedAsBars(in donuts.Input) []int {
	all, hub := verticesOf(in)
	answer := tally(all, hub, isEnd, isCentre)
	unused := all[len(all)-1].number - len(all)
	answer[donuts.Bar] += unused
	answer[donuts.Donut] -= unused
	return answer
}
