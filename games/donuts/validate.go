package donuts

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxEdges  = 1_000_000
	MaxVertex = 1_000_000
	MinShapes = 2
)

// The faults of a graph.
const (
	NoHub     games.Kind = "donuts.no_hub"     // no vertex has no arrow in and at least two out
	BadShape  games.Kind = "donuts.bad_shape"  // vertex Got is in something that is no donut, bar or eight
	HubArrows games.Kind = "donuts.hub_arrows" // the hub has no arrow, or several, to the shape of vertex Got
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("edges").Entries(len(in.Edges), 1, MaxEdges); err != nil {
		return err
	}
	for i, edge := range in.Edges {
		if len(edge) != 2 || min(edge[0], edge[1]) < 1 || max(edge[0], edge[1]) > MaxVertex {
			place := limit.Of("edges", i)
			return cmp.Or(place.Entries(len(edge), 2, 2), place.Numbers(edge, 1, MaxVertex))
		}
	}
	degrees := countArrows(in.Edges)
	hub := slices.IndexFunc(degrees, degree.isHub)
	if hub < 0 {
		return fault(NoHub, 0)
	}
	runs := runsWithoutHub(in.Edges, degrees, hub)
	for vertex, arrows := range degrees {
		// Several landings may have been more than the degree could count, so they are ruled out first.
		if runs[vertex].landings > 1 {
			return fault(HubArrows, vertex)
		}
		if arrows.isCentre() || arrows.isUnused() && runs[vertex].landings == 0 {
			continue
		}
		if max(arrows.in, arrows.out) > 1 {
			return fault(BadShape, vertex)
		}
		runs[vertex].length = 1
	}
	join(runs)
	return checkShapes(runs, degrees)
}

func fault(kind games.Kind, vertex int) error {
	return limit.Of("edges").Broken(games.InputError{Kind: kind, Got: vertex})
}

// A run is vertices that follow one another with no centre among them. It is kept at its last vertex.
type run struct {
	before, after int32 // the vertices on either side, or 0
	length        int32 // 0 at a vertex that keeps no run
	landings      int32 // the hub's arrows to it
}

// The hub's arrows become landings, and are taken out of the degrees.
func runsWithoutHub(edges [][]int, degrees []degree, hub int) []run {
	runs := make([]run, len(degrees))
	degrees[hub] = degree{}
	for _, edge := range edges {
		if from, to := edge[0], edge[1]; from == hub {
			degrees[to].in--
			runs[to].landings++
		} else {
			runs[from].after = int32(to)
			runs[to].before = int32(from)
		}
	}
	return runs
}

// Joining merges runs of vertices until each donut and each bar is one run, and each figure eight is two.
// It visits vertices by their numbers, because following the edges would miss the CPU cache at every step.
func join(runs []run) {
	for vertex, own := range runs {
		next := &runs[own.after]
		if own.length == 0 || next.length == 0 || int(own.after) == vertex {
			continue
		}
		next.before = own.before
		next.length += own.length
		next.landings += own.landings
		runs[own.before].after = own.after
		runs[vertex].length = 0
	}
}

// An eight is what has been found of the loops at one centre.
type eight struct{ loops, length, landings int32 }

func checkShapes(runs []run, degrees []degree) error {
	eights := make([]eight, len(runs))
	for vertex, own := range runs {
		switch {
		case own.length == 0:
		case own.before != own.after:
			return fault(BadShape, vertex)
		case own.after == 0 || int(own.after) == vertex:
			if own.landings != 1 {
				return fault(HubArrows, vertex)
			}
		default:
			found := &eights[own.after]
			if found.loops > 0 && found.length != own.length {
				return fault(BadShape, int(own.after))
			}
			*found = eight{found.loops + 1, own.length, found.landings + own.landings}
		}
	}
	for vertex, arrows := range degrees {
		switch {
		case !arrows.isCentre():
		case eights[vertex].loops != 2:
			return fault(BadShape, vertex)
		case eights[vertex].landings+runs[vertex].landings != 1:
			return fault(HubArrows, vertex)
		}
	}
	return nil
}

// A centre has this degree once the hub's arrows are taken out.
func (d degree) isCentre() bool { return d == degree{in: 2, out: 2} }
