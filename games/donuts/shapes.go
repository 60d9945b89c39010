package donuts

import (
	"iter"
	"slices"
)

// Kind is what a shape is.
type Kind int

// The kinds, which are numbered by their places in the answer.
const (
	Donut Kind = 1 + iota
	Bar
	Eight
)

// Shape is one of the shapes around the hub, for drawing it.
type Shape struct {
	Kind     Kind
	Vertices []int // along the arrows; an eight has its centre, then one loop, then the other
	Landing  int   // the vertex that the hub points to
}

// Shapes walks the shapes of a valid input: bars, then eights, then donuts.
func Shapes(in Input) iter.Seq[Shape] {
	return func(yield func(Shape) bool) {
		nodes := nodesWithoutHub(in.Edges)
		// Any vertex looks like a donut's, so the donuts are what the other walks leave.
		for _, kind := range [...]Kind{Bar, Eight, Donut} {
			for vertex, own := range nodes {
				if own.isUnwalked && own.starts(kind) && !yield(walk(nodes, kind, vertex)) {
					return
				}
			}
		}
	}
}

type node struct {
	next, other int // where its arrows lead, or 0; only a centre has the other
	isUnwalked  bool
	isLanding   bool
	isEntered   bool // an arrow of its own shape leads to it
}

func (n node) starts(kind Kind) bool {
	return kind == Bar && !n.isEntered || kind == Eight && n.other != 0 || kind == Donut
}

func nodesWithoutHub(edges [][]int) []node {
	degrees := countArrows(edges)
	hub := slices.IndexFunc(degrees, degree.isHub)
	nodes := make([]node, len(degrees))
	for _, edge := range edges {
		from, to := &nodes[edge[0]], &nodes[edge[1]]
		to.isUnwalked = true
		if edge[0] == hub {
			to.isLanding = true
			continue
		}
		to.isEntered = true
		from.isUnwalked = true
		from.other = from.next
		from.next = edge[1]
	}
	return nodes
}

func walk(nodes []node, kind Kind, start int) Shape {
	shape := Shape{Kind: kind}
	for _, vertex := range [...]int{start, nodes[start].other} {
		for ; nodes[vertex].isUnwalked; vertex = nodes[vertex].next {
			nodes[vertex].isUnwalked = false
			shape.Vertices = append(shape.Vertices, vertex)
			if nodes[vertex].isLanding {
				shape.Landing = vertex
			}
		}
	}
	return shape
}
