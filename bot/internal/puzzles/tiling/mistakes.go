package tiling

import (
	"math"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/tiling"
)

func mistakes() []lesson.Mistake[tiling.Input, int] {
	return []lesson.Mistake[tiling.Input, int]{
		lesson.Wrong("shared_triangle_twice", func(in tiling.Input) int { return product(in, 3) }),
		lesson.Wrong("last_sum_unreduced", func(in tiling.Input) int {
			last := finalWays(in)
			return last.Free + last.Taken
		}),
		lesson.Wrong("reduced_only_at_end", wrapping[int64], wrapping[int32], inDoubles).AtScale(),
		lesson.Wrong("first_top_ignored", withFirstTop(0), withFirstTop(1)),
		lesson.Wrong("last_triangle_forgotten", func(in tiling.Input) int { return finalWays(in).Free }),
		lesson.Wrong("negative_remainder", bySubtraction),
	}
}

// product gives each downward triangle so many choices, and one more if it has a top.
func product(in tiling.Input, choices int) int {
	ways := 1
	for _, top := range in.Tops {
		ways = ways * (choices + top) % tiling.Modulus
	}
	return ways
}

func unreduced[Number int32 | int64 | float64](in tiling.Input) Number {
	var free, taken Number = 1, 0
	for _, top := range in.Tops {
		// The conversions round each product, which some processors would otherwise fuse with the sum.
		next := Number(free*Number(2+top)) + Number(taken*Number(1+top)) //nolint:unconvert // See above.
		taken += free
		free = next
	}
	return free + taken
}

func wrapping[Integer int32 | int64](in tiling.Input) int {
	return int(unreduced[Integer](in) % tiling.Modulus)
}

func inDoubles(in tiling.Input) int {
	ways := unreduced[float64](in)
	lesson.CrashIf(math.IsInf(ways, 0)) // its remainder is not a number
	return int(math.Mod(ways, tiling.Modulus))
}

func withFirstTop(top int) func(tiling.Input) int {
	return func(in tiling.Input) int {
		in.Tops = append([]int{top}, in.Tops[1:]...)
		return tiling.Solve(in)
	}
}

func bySubtraction(in tiling.Input) int {
	ways, before := 1, 0
	for _, top := range in.Tops {
		next := (ways*(3+top) - before) % tiling.Modulus
		before = ways
		ways = next
	}
	return ways
}
