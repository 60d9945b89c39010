package traversal

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxNodes      = 10_000
	MaxCoordinate = 100_000
	MaxDepth      = 1000 // counted in edges, which is the wider of the statement's two readings
)

// The faults of a node.
const (
	RepeatedX   games.Kind = "traversal.repeated_x"   // an earlier node's x is Got too
	TiedTop     games.Kind = "traversal.tied_top"     // it shares the top of a strip, at y Got
	UnevenLevel games.Kind = "traversal.uneven_level" // its y is Got, and another's of its depth is Want
	TooDeep     games.Kind = "traversal.too_deep"     // its depth is Got, which is over Want
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := limit.Of("nodeinfo").Entries(len(in.NodeInfo), 1, MaxNodes)
	for i := 0; err == nil && i < len(in.NodeInfo); i++ {
		err = cmp.Or(
			limit.Of("nodeinfo", i).Entries(len(in.NodeInfo[i]), 2, 2),
			limit.Of("nodeinfo", i).Numbers(in.NodeInfo[i], 0, MaxCoordinate))
	}
	if err != nil {
		return err
	}
	byX := in.byX()
	for i, node := range byX[1:] {
		if in.x(node) == in.x(byX[i]) {
			return broken(node, games.InputError{Kind: RepeatedX, Got: in.x(node)})
		}
	}
	return grow(in, byX).checkLevels()
}

func (t tree) checkLevels() error {
	var levels []int // the y of each depth
	for step := range t.trace {
		if step.Depth == len(levels) {
			levels = append(levels, step.Y)
		}
		level := levels[step.Depth]
		switch {
		case step.Parent != 0 && step.Y == t.in.y(step.Parent):
			return broken(step.Node, games.InputError{Kind: TiedTop, Got: step.Y})
		case step.Y != level:
			return broken(step.Node, games.InputError{Kind: UnevenLevel, Got: step.Y, Want: level})
		case step.Depth > MaxDepth:
			return broken(step.Node, games.InputError{Kind: TooDeep, Got: step.Depth, Want: MaxDepth})
		}
	}
	return nil
}

func broken(node int, fault games.InputError) error {
	return limit.Of("nodeinfo", node-1).Broken(fault)
}
