// Package donuts counts the donuts, bars and eights that hang from a graph's hub. It is Programmers problem 258711.
package donuts

import (
	"iter"
	"slices"
)

// Input is the arguments of solution(…). An edge is an arrow from its first vertex to its second.
type Input struct {
	Edges [][]int `json:"edges"`
}

// Role is what a vertex's arrows give away.
type Role int

// The roles.
const (
	Plain  Role = iota // one arrow out, which tells nothing
	Hub                // none in, and an arrow out for each shape
	BarEnd             // none out
	Centre             // two out, where the loops of an eight meet
)

// Step is one vertex, and the shapes counted up to it.
type Step struct {
	Vertex       int
	In, Out      int // the hub's arrows count too
	Role         Role
	Bars, Eights int
	Left         int // the shapes not yet told apart; after the last step, these are the donuts
}

// Steps reads the arrows in and out of each vertex of a valid input: the hub, and then the rest in order.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		degrees := countArrows(in.Edges)
		hub := slices.IndexFunc(degrees, degree.isHub)
		shapes := 0
		for _, edge := range in.Edges {
			if edge[0] == hub {
				shapes++
			}
		}
		step := Step{Vertex: hub, Out: shapes, Role: Hub, Left: shapes}
		if !yield(step) {
			return
		}
		for vertex, arrows := range degrees {
			if vertex == hub || arrows.isUnused() {
				continue
			}
			step.Vertex = vertex
			step.In, step.Out = int(arrows.in), int(arrows.out)
			switch step.Out {
			case 0:
				step.Role = BarEnd
				step.Bars++
			case 2:
				step.Role = Centre
				step.Eights++
			default:
				step.Role = Plain
			}
			step.Left = shapes - step.Bars - step.Eights
			if !yield(step) {
				return
			}
		}
	}
}

// Solve returns the hub of a valid input, and how many donuts, bars and eights it has.
func Solve(in Input) []int {
	var hub int
	var last Step
	for last = range Steps(in) {
		if last.Role == Hub {
			hub = last.Vertex
		}
	}
	return []int{hub, last.Left, last.Bars, last.Eights}
}

// A degree is kept narrow because a million of them are read in no order.
// Its counts stop at manyArrows, which only a hub reaches in a valid input.
type degree struct{ in, out uint8 }

const manyArrows = 4

func (d degree) isHub() bool { return d.in == 0 && d.out >= MinShapes }

func (d degree) isUnused() bool { return d == degree{} }

func countArrows(edges [][]int) []degree {
	largest := 0
	for _, edge := range edges {
		largest = max(largest, edge[0], edge[1])
	}
	degrees := make([]degree, largest+1)
	for _, edge := range edges {
		from, to := &degrees[edge[0]], &degrees[edge[1]]
		from.out = min(from.out+1, manyArrows)
		to.in = min(to.in+1, manyArrows)
	}
	return degrees
}
