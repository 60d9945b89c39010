package shrink

import (
	"iter"
	"slices"
)

// Recipe is what a generator made an input from.
type Recipe struct {
	Size  int
	Draws []int
}

// Recipes lists recipes that may make a smaller input, the boldest first. They keep what a generator guarantees,
// such as that some edges form a tree, which a cut of the input's values would break.
func Recipes(from Recipe) iter.Seq[Recipe] {
	return func(yield func(Recipe) bool) {
		_ = withLowerSize(from, yield) && withoutDraws(from, yield) && withLowerDraw(from, yield)
	}
}

func withLowerSize(from Recipe, yield func(Recipe) bool) bool {
	const nearby = 6 // since some generators take only even sizes, or multiples of six
	for less := from.Size - 1; less > 0; less = min(less-1, max(less/2, nearby)) {
		if !yield(Recipe{from.Size - less, from.Draws}) {
			return false
		}
	}
	return true
}

// withoutDraws takes out a stretch of draws, which is often one entry of a list, and so also tries one size less.
func withoutDraws(from Recipe, yield func(Recipe) bool) bool {
	const longestEntry, mostPlaces = 8, 200
	for length := longestEntry; length > 0; length-- {
		for at := min(len(from.Draws)-length, mostPlaces); at >= 0; at-- {
			rest := slices.Concat(from.Draws[:at], from.Draws[at+length:])
			if from.Size > 1 && !yield(Recipe{from.Size - 1, rest}) || !yield(Recipe{from.Size, rest}) {
				return false
			}
		}
	}
	return true
}

func withLowerDraw(from Recipe, yield func(Recipe) bool) bool {
	for at, draw := range from.Draws {
		for _, lower := range slices.Compact([]int{0, 1, draw / 2, draw - 1}) {
			if lower < 0 || lower >= draw {
				continue
			}
			draws := slices.Clone(from.Draws)
			draws[at] = lower
			if !yield(Recipe{from.Size, draws}) {
				return false
			}
		}
	}
	return true
}
