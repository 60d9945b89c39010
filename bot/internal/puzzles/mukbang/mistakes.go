package mukbang

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/mukbang"
)

func mistakes() []lesson.Mistake[mukbang.Input, int] {
	return []lesson.Mistake[mukbang.Input, int]{
		lesson.Wrong("layer_boundary", eater{keepsExactFit: true}.solve),
		lesson.Wrong("order_not_restored", eater{staysSorted: true}.solve),
		lesson.Wrong("layer_not_subtracted", eater{chargesFullTime: true}.solve),
		lesson.Wrong("exact_finish", crashesOnExactFinish, namesDishOnExactFinish),
		lesson.Wrong("empty_dish_named", namesNeighbour),
		lesson.Wrong("overflow_32", eater{wrapsCost: true}.solve, wrapsTotal).AtScale(),
	}
}

// eater is a way to take off the slabs, one dish at a time. The zero value is the right one.
type eater struct{ keepsExactFit, staysSorted, chargesFullTime, wrapsCost bool }

func (e eater) solve(in mukbang.Input) int {
	if totalOf(in) <= in.K {
		return mukbang.NothingLeft
	}
	left := make([]int, len(in.FoodTimes)) // the dishes' indexes
	for i := range left {
		left[i] = i
	}
	slices.SortFunc(left, func(a, b int) int { return cmp.Or(in.FoodTimes[a]-in.FoodTimes[b], a-b) })
	seconds := in.K
	for bottom := 0; len(left) > 0; left = left[1:] {
		top := in.FoodTimes[left[0]]
		cost := int64(top-bottom) * int64(len(left))
		if e.wrapsCost {
			cost = int64(int32(cost))
		}
		if cost > seconds || cost == seconds && e.keepsExactFit {
			break
		}
		seconds -= cost
		if !e.chargesFullTime {
			bottom = top
		}
	}
	lesson.CrashIf(len(left) == 0)
	if !e.staysSorted {
		slices.Sort(left)
	}
	return left[seconds%int64(len(left))] + 1
}

func totalOf(in mukbang.Input) int64 { return eatenIn(in.FoodTimes, mukbang.MaxTime) }

func crashesOnExactFinish(in mukbang.Input) int {
	lesson.CrashIf(totalOf(in) == in.K)
	return mukbang.Solve(in)
}

// namesDishOnExactFinish takes the last lap to be followed by another.
func namesDishOnExactFinish(in mukbang.Input) int {
	if totalOf(in) == in.K {
		return slices.Index(in.FoodTimes, slices.Max(in.FoodTimes)) + 1
	}
	return mukbang.Solve(in)
}

func namesNeighbour(in mukbang.Input) int {
	if totalOf(in) <= in.K {
		return mukbang.NothingLeft
	}
	in.K--
	return mukbang.Solve(in)%len(in.FoodTimes) + 1
}

func wrapsTotal(in mukbang.Input) int {
	if int64(int32(totalOf(in))) <= in.K {
		return mukbang.NothingLeft
	}
	return mukbang.Solve(in)
}
