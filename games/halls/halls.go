// Package halls cuts a tree of exam halls into groups, keeping the largest small.
// It is Programmers problem 81305.
package halls

import "slices"

// None stands for a missing child.
const None = -1

// Input is the arguments of solution(…). Halls count from 0, and a row of Links is a hall's two children.
type Input struct {
	K     int     `json:"k"`
	Num   []int   `json:"num"`
	Links [][]int `json:"links"`
}

// Bounds are the least and the most that the answer can be.
type Bounds struct{ Low, High int }

// Bounds returns the largest hall and the total of a valid input, between which the search begins.
func (in Input) Bounds() (bounds Bounds) {
	for _, people := range in.Num {
		bounds.Low = max(bounds.Low, people)
		bounds.High += people
	}
	return bounds
}

// Step is one trial of a cap on a group's size.
type Step struct {
	Before, After Bounds
	Cap           int
	Groups        int  // the fewest that keep to the cap
	Fits          bool // there are at most K groups
}

// Steps closes the bounds of a valid input by binary search. A single hall needs no steps.
func Steps(in Input) (steps []Step) {
	t := newTree(in)
	for bounds := in.Bounds(); bounds.Low < bounds.High; {
		step := Step{Before: bounds, Cap: (bounds.Low + bounds.High) / 2, Groups: 1}
		for _, hall := range t.bottomUp {
			step.Groups += t.gather(hall, step.Cap).Cuts
		}
		step.Fits = step.Groups <= in.K
		if step.Fits {
			bounds.High = step.Cap
		} else {
			bounds.Low = step.Cap + 1
		}
		step.After = bounds
		steps = append(steps, step)
	}
	return steps
}

// Solve returns the least possible size of the largest group of a valid input.
func Solve(in Input) int {
	if steps := Steps(in); len(steps) > 0 {
		return steps[len(steps)-1].After.Low
	}
	return in.Bounds().Low
}

// Child is the open group that a child offers to its parent.
type Child struct {
	Hall  int // None if the child is missing
	Load  int
	IsCut bool
}

// Gathering records which of its children's groups a hall joins, and which it cuts off to stay within the cap.
// A hall's own group is called open, because its parent may still join it.
type Gathering struct {
	Hall, People int
	Children     [2]Child // left, then right
	Cuts         int      // how many of them are cut off
	Load         int      // the people of the open group that the hall passes up
}

// Split makes the fewest groups of a valid input under a cap, children before parents and the root last.
// A cap below the largest hall cannot be kept, which shows as a Load above it.
func Split(in Input, sizeCap int) []Gathering {
	t := newTree(in)
	gatherings := make([]Gathering, len(t.bottomUp))
	for i, hall := range t.bottomUp {
		gatherings[i] = t.gather(hall, sizeCap)
	}
	return gatherings
}

type tree struct {
	in       Input
	bottomUp []int
	loads    []int // by hall, under the latest cap
}

func newTree(in Input) *tree {
	isChild := make([]bool, len(in.Num))
	for _, children := range in.Links {
		for _, child := range children {
			if child != None {
				isChild[child] = true
			}
		}
	}
	order := append(make([]int, 0, len(in.Num)), slices.Index(isChild, false))
	for i := range in.Num {
		for _, child := range in.Links[order[i]] {
			if child != None {
				order = append(order, child)
			}
		}
	}
	slices.Reverse(order)
	return &tree{in, order, make([]int, len(order))}
}

// gather takes the lighter child first, since that leaves the most room for the halls above.
func (t *tree) gather(hall, sizeCap int) Gathering {
	g := Gathering{Hall: hall, People: t.in.Num[hall], Load: t.in.Num[hall]}
	for side, child := range t.in.Links[hall] {
		g.Children[side].Hall = child
		if child != None {
			g.Children[side].Load = t.loads[child]
		}
	}
	lighter, heavier := &g.Children[0], &g.Children[1]
	if heavier.Load < lighter.Load {
		lighter, heavier = heavier, lighter
	}
	for _, child := range [...]*Child{lighter, heavier} {
		child.IsCut = child.Hall != None && g.Load+child.Load > sizeCap
		if child.IsCut {
			g.Cuts++
		} else {
			g.Load += child.Load
		}
	}
	t.loads[hall] = g.Load
	return g
}
