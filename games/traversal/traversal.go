// Package traversal walks the binary tree that some points of a plane form. It is Programmers problem 42892.
package traversal

import (
	"cmp"
	"iter"
	"slices"
)

// Input is the arguments of solution(…). Each node is its x and its y.
type Input struct {
	NodeInfo [][]int `json:"nodeinfo"`
}

// Step is the trace round the tree passing one side of a node. Nodes are numbered from 1, and 0 is none.
type Step struct {
	Node      int
	X, Y      int
	IsLeaving bool // the trace passes the right side, for postorder, and not the left, for preorder
	Parent    int
	Depth     int // the root's is 0

	// The node is the highest of the strip between the lines that these two ancestors drop.
	LeftWall, RightWall int
}

// Steps traces round the tree of a valid input, and so passes each node twice.
func Steps(in Input) iter.Seq[Step] {
	return grow(in, in.byX()).trace
}

// Solve returns the preorder and the postorder of a valid input.
func Solve(in Input) [][]int {
	preorder := make([]int, 0, len(in.NodeInfo))
	postorder := make([]int, 0, len(in.NodeInfo))
	for step := range Steps(in) {
		if step.IsLeaving {
			postorder = append(postorder, step.Node)
		} else {
			preorder = append(preorder, step.Node)
		}
	}
	return [][]int{preorder, postorder}
}

func (in Input) x(node int) int { return in.NodeInfo[node-1][0] }
func (in Input) y(node int) int { return in.NodeInfo[node-1][1] }

// byX lists the nodes from left to right, and any that share an x by number.
func (in Input) byX() []int {
	nodes := make([]int, len(in.NodeInfo))
	for i := range nodes {
		nodes[i] = i + 1
	}
	slices.SortFunc(nodes, func(a, b int) int { return cmp.Or(in.x(a)-in.x(b), a-b) })
	return nodes
}

type tree struct {
	in          Input
	root        int
	left, right []int // each node's children
}

// grow finds the highest point of every strip in one pass, where searching each strip would be quadratic.
// Its stack is the path down the right edge of the tree so far, the only place for a node further right.
func grow(in Input, byX []int) tree {
	t := tree{in: in, left: make([]int, len(byX)+1), right: make([]int, len(byX)+1)}
	var edge []int
	for _, node := range byX {
		for len(edge) > 0 && in.y(edge[len(edge)-1]) < in.y(node) {
			t.left[node] = edge[len(edge)-1]
			edge = edge[:len(edge)-1]
		}
		if len(edge) > 0 {
			t.right[edge[len(edge)-1]] = node
		}
		edge = append(edge, node)
	}
	t.root = edge[0]
	return t
}

func (t tree) trace(yield func(Step) bool) {
	t.traceFrom(Step{Node: t.root}, yield)
}

// traceFrom goes round one subtree, and reports whether more steps are wanted.
func (t tree) traceFrom(step Step, yield func(Step) bool) bool {
	node := step.Node
	if node == 0 {
		return true
	}
	step.X, step.Y = t.in.x(node), t.in.y(node)
	left := Step{
		Node: t.left[node], Parent: node, Depth: step.Depth + 1,
		LeftWall: step.LeftWall, RightWall: node,
	}
	right := Step{
		Node: t.right[node], Parent: node, Depth: step.Depth + 1,
		LeftWall: node, RightWall: step.RightWall,
	}
	if !yield(step) || !t.traceFrom(left, yield) || !t.traceFrom(right, yield) {
		return false
	}
	step.IsLeaving = true
	return yield(step)
}
