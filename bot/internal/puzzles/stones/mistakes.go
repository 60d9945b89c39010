package stones

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/stones"
)

func mistakes() []lesson.Mistake[stones.Input, int] {
	return []lesson.Mistake[stones.Input, int]{
		lesson.Wrong("gap_off_by_one", jumpsFurther, func(in stones.Input) int {
			if in.K == len(in.Stones) {
				return stones.MaxValue // No guess fails, so a search ends at its upper bound.
			}
			return jumpsFurther(in)
		}),
		lesson.Wrong("one_friend_short", func(in stones.Input) int { return stones.Solve(in) - 1 }),
		lesson.Wrong("top_never_tried", func(in stones.Input) int {
			return min(stones.Solve(in), max(slices.Max(in.Stones)-1, 1))
		}).Accepted(),
		lesson.Wrong("run_not_reset", func(in stones.Input) int { return slices.Sorted(slices.Values(in.Stones))[in.K-1] }),
		lesson.Wrong("last_window_missed", missesLastWindow, func(in stones.Input) int {
			lesson.CrashIf(in.K == len(in.Stones))
			return missesLastWindow(in)
		}),
	}
}

func jumpsFurther(in stones.Input) int {
	in.K = min(in.K+1, len(in.Stones))
	return stones.Solve(in)
}

func missesLastWindow(in stones.Input) int {
	in.Stones = in.Stones[:max(len(in.Stones)-1, in.K)]
	return stones.Solve(in)
}
