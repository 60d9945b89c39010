package traversal

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/traversal"
)

func mistakes() []lesson.Mistake[traversal.Input, [][]int] {
	return []lesson.Mistake[traversal.Input, [][]int]{
		lesson.Wrong("input_order", insertsInListOrder),
		lesson.Wrong("numbered_after_sorting",
			renumbered(func(a, b []int) int { return cmp.Or(b[1]-a[1], a[0]-b[0]) }),
			renumbered(func(a, b []int) int { return b[1] - a[1] }),
			renumbered(slices.Compare[[]int])),
		lesson.Wrong("nearest_parent", hangsOnNearest),
		lesson.Wrong("postorder_reversed", reversesPreorder),
		lesson.Wrong("zero_means_empty", losesZero),
	}
}

// tree has the left and the right child of each node, by number. 0 is none.
type tree struct {
	in       traversal.Input
	root     int
	children [][2]int
}

// sapling has only the root. It also returns the other nodes, highest first and then from the left.
func sapling(in traversal.Input) (t tree, others []int) {
	nodes := traversal.Solve(in)[0]
	slices.SortStableFunc(nodes, func(a, b int) int { return yOf(in, b) - yOf(in, a) })
	return tree{in: in, root: nodes[0], children: make([][2]int, len(nodes)+1)}, nodes[1:]
}

// slot is the child of a parent on the side where a node lies.
func (t tree) slot(parent, node int) *int {
	if xOf(t.in, node) < xOf(t.in, parent) {
		return &t.children[parent][0]
	}
	return &t.children[parent][1]
}

func (t tree) insert(nodes []int) {
	for _, node := range nodes {
		parent := t.root
		for *t.slot(parent, node) != 0 {
			parent = *t.slot(parent, node)
		}
		*t.slot(parent, node) = node
	}
}

func (t tree) orders() [][]int {
	var preorder, postorder []int
	var visit func(node int)
	visit = func(node int) {
		if node != 0 {
			preorder = append(preorder, node)
			visit(t.children[node][0])
			visit(t.children[node][1])
			postorder = append(postorder, node)
		}
	}
	visit(t.root)
	return [][]int{preorder, postorder}
}

func insertsInListOrder(in traversal.Input) [][]int {
	t, others := sapling(in)
	slices.Sort(others)
	t.insert(others)
	return t.orders()
}

func renumbered(compare func(a, b []int) int) func(traversal.Input) [][]int {
	return func(in traversal.Input) [][]int {
		in.NodeInfo = slices.SortedStableFunc(slices.Values(in.NodeInfo), compare)
		return traversal.Solve(in)
	}
}

// hangsOnNearest loses a node for which no slot one level up is free.
func hangsOnNearest(in traversal.Input) [][]int {
	t, others := sapling(in)
	var above []int
	level := []int{t.root}
	for _, node := range others {
		if yOf(in, node) < yOf(in, level[0]) {
			above = level
			level = nil
		}
		level = append(level, node)
		distance := func(parent int) int { return max(xOf(in, parent)-xOf(in, node), xOf(in, node)-xOf(in, parent)) }
		free := slices.DeleteFunc(slices.Clone(above), func(parent int) bool { return *t.slot(parent, node) != 0 })
		if len(free) > 0 {
			*t.slot(slices.MinFunc(free, func(a, b int) int { return distance(a) - distance(b) }), node) = node
		}
	}
	return t.orders()
}

func reversesPreorder(in traversal.Input) [][]int {
	orders := traversal.Solve(in)
	copy(orders[1], orders[0])
	slices.Reverse(orders[1])
	return orders
}

// losesZero keeps each child as its x, so that the slot of a child at 0 looks free.
func losesZero(in traversal.Input) [][]int {
	t, others := sapling(in)
	t.insert(slices.DeleteFunc(others, func(node int) bool { return xOf(in, node) == 0 }))
	return t.orders()
}
