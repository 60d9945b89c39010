package gen

// Edge joins two nodes, which count from 0. In a tree, From is the parent.
type Edge struct{ From, To int }

// Tree makes the edges of a tree with the root 0, in which each node has a higher number than its parent.
// It is by turns a bush, a vine and a single path. No node has more than mostChildren.
func (g *Gen) Tree(nodes, mostChildren int) []Edge {
	reach := OneOf(g, nodes, nodes, 3, 1) // among how many of the newest nodes a parent is found
	children := make([]int, nodes)
	open := []int{0}
	edges := make([]Edge, 0, nodes)
	for node := 1; node < nodes; node++ {
		at := len(open) - 1 - g.Below(min(reach, len(open)))
		parent := open[at]
		edges = append(edges, Edge{parent, node})
		children[parent]++
		if children[parent] == mostChildren {
			open[at] = open[len(open)-1]
			open = open[:len(open)-1]
		}
		open = append(open, node)
	}
	return edges
}

// Connected makes a connected graph with about so many edges, no loop, and no pair of nodes joined twice.
func (g *Gen) Connected(nodes, count int) []Edge {
	edges := g.Tree(nodes, nodes)
	isJoined := make(map[Edge]bool, count)
	for _, edge := range edges {
		isJoined[edge] = true
	}
	for tries := 2 * (count - len(edges)); tries > 0 && len(edges) < count; tries-- {
		one := g.Below(nodes)
		other := g.Below(nodes)
		if edge := (Edge{min(one, other), max(one, other)}); one != other && !isJoined[edge] {
			isJoined[edge] = true
			edges = append(edges, edge)
		}
	}
	return edges
}

// Scrambled writes edges as rows [from, to] in any order. Node 0 gets the number first, and the others
// get the numbers after it in any order, so that no solution can lean on a parent's being the lower.
func (g *Gen) Scrambled(edges []Edge, nodes, first int) [][]int {
	numbers := append([]int{first}, g.Permutation(nodes-1, first+1)...)
	rows := make([][]int, len(edges))
	for i, edge := range edges {
		rows[i] = []int{numbers[edge.From], numbers[edge.To]}
	}
	return Shuffled(g, rows)
}
