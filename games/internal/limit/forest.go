package limit

// Forest checks links from parent to child, one at a time. Its nodes count from 0.
// If it accepts one link fewer than it has nodes, they form a single tree.
type Forest struct {
	above []int32 // an ancestor of each node, or the node itself if it has no parent
}

// NewForest returns some nodes with no links.
func NewForest(nodes int) Forest {
	above := make([]int32, nodes)
	for node := range above {
		above[node] = int32(node)
	}
	return Forest{above}
}

// Adopt adds a link, and says whether it could: the child must have no parent yet, and no loop may close.
func (f Forest) Adopt(parent, child int) bool {
	root := int32(parent)
	for f.above[root] != root {
		// Skipping a generation keeps later climbs short.
		f.above[root] = f.above[f.above[root]]
		root = f.above[root]
	}
	if f.above[child] != int32(child) || root == int32(child) {
		return false
	}
	f.above[child] = root
	return true
}
