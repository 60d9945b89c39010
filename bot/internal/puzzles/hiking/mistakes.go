package hiking

import (
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/hiking"
)

func mistakes() []lesson.Mistake[hiking.Input, []int] {
	const unreached = math.MaxInt32
	return []lesson.Mistake[hiking.Input, []int]{
		lesson.Wrong("shortest_route", search{addsTimes: true}.solve, search{addsTimes: true, picksNearest: true}.solve),
		lesson.Wrong("through_summits", search{leavesSummits: true}.solve),
		lesson.Wrong("summits_unsorted", search{keepsListOrder: true}.solve),
		lesson.Wrong("first_summit_reached", firstSummitReached),
		lesson.Wrong("one_way_trails",
			search{isOneWay: true, nothing: []int{0, unreached}}.solve,
			search{isOneWay: true, nothing: []int{0, hiking.MaxTime + 1}}.solve,
			search{isOneWay: true, nothing: []int{-1, unreached}}.solve,
			search{isOneWay: true}.solve),
	}
}

func firstSummitReached(in hiking.Input) []int {
	steps := slices.Collect(hiking.Steps(in))
	first := steps[slices.IndexFunc(steps, func(step hiking.Step) bool { return step.IsSummit })]
	return []int{first.Place, first.Level}
}

// search is a way to spread from the gates and pick a summit. The zero value is the right one.
type search struct {
	addsTimes, leavesSummits, isOneWay bool
	picksNearest, keepsListOrder       bool
	// nothing is what it returns if it reaches no summit. If that is nil, it crashes.
	nothing []int
}

// route is a way to a place. Its cost is what the search goes by.
type route struct{ cost, longest int }

func (s search) solve(in hiking.Input) []int {
	routes := s.routes(in)
	summits := slices.DeleteFunc(slices.Clone(in.Summits), func(summit int) bool { return routes[summit] == nil })
	if len(summits) == 0 {
		lesson.CrashIf(s.nothing == nil)
		return s.nothing
	}
	if !s.keepsListOrder {
		slices.Sort(summits)
	}
	best := slices.MinFunc(summits, func(a, b int) int {
		if s.picksNearest {
			return routes[a].cost - routes[b].cost
		}
		return routes[a].longest - routes[b].longest
	})
	return []int{best, routes[best].longest}
}

// routes goes over all the trails until no route gets better. A place that it never reaches has nil.
func (s search) routes(in hiking.Input) []*route {
	routes := make([]*route, in.Places+1)
	for _, gate := range in.Gates {
		routes[gate] = &route{}
	}
	isDeadEnd := make([]bool, in.Places+1)
	for _, summit := range in.Summits {
		isDeadEnd[summit] = !s.leavesSummits
	}
	isImproved := true
	walk := func(from, to, time int) {
		if routes[from] == nil || isDeadEnd[from] {
			return
		}
		next := route{max(routes[from].cost, time), max(routes[from].longest, time)}
		if s.addsTimes {
			next.cost = routes[from].cost + time
		}
		if routes[to] == nil || next.cost < routes[to].cost {
			routes[to] = &next
			isImproved = true
		}
	}
	for isImproved {
		isImproved = false
		for _, path := range in.Paths {
			walk(path[0], path[1], path[2])
			if !s.isOneWay {
				walk(path[1], path[0], path[2])
			}
		}
	}
	return routes
}
