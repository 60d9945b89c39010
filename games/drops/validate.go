package drops

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxEdges  = 100
	MaxTarget = 100
)

// The faults of an input.
const (
	NotATree  games.Kind = "drops.not_a_tree" // the edge leads to node 1, to a node with a parent, or round a loop
	NotALeaf  games.Kind = "drops.not_a_leaf" // node Got has children, and a target above 0
	NoTargets games.Kind = "drops.no_targets" // every target is 0
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	nodes := len(in.Edges) + 1
	err := cmp.Or(
		limit.Of("edges").Entries(len(in.Edges), 1, MaxEdges),
		limit.Of("target").Entries(len(in.Target), nodes, nodes),
		limit.Of("target").Numbers(in.Target, 0, MaxTarget))
	if err != nil {
		return err
	}
	if err := checkTree(in.Edges); err != nil {
		return err
	}
	for _, edge := range in.Edges {
		if parent := edge[0]; in.Target[parent-1] > 0 {
			return limit.Of("target", parent-1).Broken(games.InputError{Kind: NotALeaf, Got: parent})
		}
	}
	if slices.Max(in.Target) == 0 {
		return limit.Of("target").Broken(games.InputError{Kind: NoTargets})
	}
	return nil
}

func checkTree(edges [][]int) error {
	nodes := len(edges) + 1
	parents := make([]int, nodes+1)
	for i, edge := range edges {
		err := cmp.Or(
			limit.Of("edges", i).Entries(len(edge), 2, 2),
			limit.Of("edges", i).Numbers(edge, 1, nodes))
		if err != nil {
			return err
		}
		parent, child := edge[0], edge[1]
		top := parent
		for parents[top] != 0 {
			top = parents[top]
		}
		if child == root || parents[child] != 0 || child == top {
			return limit.Of("edges", i).Broken(games.InputError{Kind: NotATree})
		}
		parents[child] = parent
	}
	return nil
}
