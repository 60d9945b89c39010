package sheep

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinNodes    = 2
	MaxNodes    = 17
	MaxChildren = 2
)

// The faults of a tree.
const (
	WolfAtRoot games.Kind = "sheep.wolf_at_root"
	ThirdChild games.Kind = "sheep.third_child" // node Got has more than Want children
	NotATree   games.Kind = "sheep.not_a_tree"  // node Got is not reached from node 0 in exactly one way
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	nodes := len(in.Info)
	err := cmp.Or(
		limit.Of("info").Entries(nodes, MinNodes, MaxNodes),
		limit.Of("info").Numbers(in.Info, Sheep, Wolf),
		limit.Of("edges").Entries(len(in.Edges), nodes-1, nodes-1))
	if err == nil && in.Info[0] == Wolf {
		err = limit.Of("info", 0).Broken(games.InputError{Kind: WolfAtRoot})
	}
	for i := 0; err == nil && i < len(in.Edges); i++ {
		place := limit.Of("edges", i)
		err = cmp.Or(place.Entries(len(in.Edges[i]), 2, 2), place.Numbers(in.Edges[i], 0, nodes-1))
	}
	if err != nil {
		return err
	}
	return checkTree(in.Edges)
}

func checkTree(edges [][]int) error {
	var parents, children [MaxNodes]int
	var hasParent nodeSet
	for i, edge := range edges {
		parent, child := edge[0], edge[1]
		if child == 0 || hasParent.has(child) {
			return limit.Of("edges", i).Broken(games.InputError{Kind: NotATree, Got: child})
		}
		if children[parent] == MaxChildren {
			return limit.Of("edges", i).Broken(games.InputError{Kind: ThirdChild, Got: parent, Want: MaxChildren})
		}
		hasParent = hasParent.with(child)
		parents[child] = parent
		children[parent]++
	}
	// Each node but the root now has one parent, so only a cycle can keep it from the root.
	for i, edge := range edges {
		ancestor := edge[1]
		for range edges {
			ancestor = parents[ancestor]
		}
		if ancestor != 0 {
			return limit.Of("edges", i).Broken(games.InputError{Kind: NotATree, Got: edge[1]})
		}
	}
	return nil
}
