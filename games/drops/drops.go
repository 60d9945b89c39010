// Package drops chooses the numbers to drop down a tree of switches so that each leaf gets its target.
// It is Programmers problem 150364.
package drops

import "slices"

// Biggest is the largest number that a drop can carry. The smallest is 1.
const Biggest = 3

// Impossible is the only entry of the answer when no drops meet the targets.
const Impossible = -1

const root = 1

// Input is the arguments of solution(…). An edge is a parent and a child. Target[0] is node 1's.
type Input struct {
	Edges  [][]int `json:"edges"`
	Target []int   `json:"target"`
}

// Children lists each node's children in a valid input, lowest first. Entry 0 is not a node.
func (in Input) Children() [][]int {
	children := make([][]int, len(in.Target)+1)
	for _, edge := range in.Edges {
		children[edge[0]] = append(children[edge[0]], edge[1])
	}
	for _, own := range children {
		slices.Sort(own)
	}
	return children
}

// Step is one drop: first where it lands, and then the number that it is given.
type Step struct {
	Leaf       int
	Path       []int // from the root to the leaf, shared by all of that leaf's steps
	Target     int   // the leaf's
	Hits       int   // on the leaf so far, which can then total from Hits to Biggest × Hits
	ShortCount int   // the leaves that cannot reach their targets yet, afterwards
	IsOverfull bool  // Hits is above Target, so this step is the last, and none has a number

	Missing int // what the leaf lacks before this drop
	Later   int // how many drops the leaf gets after this one
	Number  int // the smallest that lets those make up the rest
}

// Steps returns the drops of a valid input. They end when no leaf is short, or one is overfull.
func Steps(in Input) []Step {
	steps, hits := land(in)
	if steps[len(steps)-1].IsOverfull {
		return steps
	}
	totals := make([]int, len(hits))
	for i := range steps {
		step := &steps[i]
		step.Missing = step.Target - totals[step.Leaf]
		step.Later = hits[step.Leaf] - step.Hits
		step.Number = max(1, step.Missing-Biggest*step.Later)
		totals[step.Leaf] += step.Number
	}
	return steps
}

// land finds where the drops go, which does not depend on their numbers, and counts each leaf's.
func land(in Input) (steps []Step, hits []int) {
	children := in.Children()
	hits = make([]int, len(children))
	pointers := make([]int, len(children))
	pathTo := make([][]int, len(children))
	shortCount := 0
	for _, target := range in.Target {
		if target > 0 {
			shortCount++
		}
	}
	var path []int
	for isOverfull := false; shortCount > 0 && !isOverfull; {
		path = fall(children, pointers, path[:0])
		leaf := path[len(path)-1]
		if pathTo[leaf] == nil {
			pathTo[leaf] = slices.Clone(path)
		}
		target := in.Target[leaf-1]
		wasShort := Biggest*hits[leaf] < target
		hits[leaf]++
		if wasShort && Biggest*hits[leaf] >= target {
			shortCount--
		}
		isOverfull = hits[leaf] > target
		steps = append(steps, Step{
			Leaf: leaf, Path: pathTo[leaf], Target: target,
			Hits: hits[leaf], ShortCount: shortCount, IsOverfull: isOverfull,
		})
	}
	return steps, hits
}

// fall appends the nodes that a drop passes to a path, and turns their pointers.
func fall(children [][]int, pointers, path []int) []int {
	node := root
	for len(children[node]) > 0 {
		path = append(path, node)
		next := children[node][pointers[node]]
		pointers[node] = (pointers[node] + 1) % len(children[node])
		node = next
	}
	return append(path, node)
}

// Solve returns the numbers to drop for a valid input, or Impossible alone.
func Solve(in Input) []int {
	steps := Steps(in)
	if steps[len(steps)-1].IsOverfull {
		return []int{Impossible}
	}
	numbers := make([]int, len(steps))
	for i, step := range steps {
		numbers[i] = step.Number
	}
	return numbers
}
