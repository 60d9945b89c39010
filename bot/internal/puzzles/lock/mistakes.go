package lock

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/lock"
)

func mistakes() []lesson.Mistake[lock.Input, bool] {
	return []lesson.Mistake[lock.Input, bool]{
		// Three turns miss the last clockwise, the last anticlockwise, or the key as it was given.
		lesson.Wrong("turn_missing", withoutTurn(3), withoutTurn(1), withoutTurn(0)),
		lesson.Wrong("no_overhang", accepting(opensFromInside)),
		lesson.Wrong("no_negative_shift", accepting(opensShiftedForward)),
		lesson.Wrong("teeth_may_clash", accepting(fillsEveryHole)),
		lesson.Wrong("mirrored_not_turned", mirrorsToTurn),
		lesson.Wrong("no_holes_false", needsAHole, crashesWithoutAHole),
	}
}

// accepting makes a solution that says true if any placement passes a test.
func accepting(passes func(lock.Input, lock.Step) bool) func(lock.Input) bool {
	return func(in lock.Input) bool {
		for step := range lock.Steps(in) {
			if passes(in, step) {
				return true
			}
		}
		return false
	}
}

func withoutTurn(turn int) func(lock.Input) bool {
	return accepting(func(_ lock.Input, step lock.Step) bool { return step.Turn != turn && step.Opens() })
}

func opensFromInside(in lock.Input, step lock.Step) bool { return step.Opens() && !overhangs(in, step) }

func opensShiftedForward(in lock.Input, step lock.Step) bool {
	return step.Opens() && min(step.Top, step.Left) >= in.Margin()
}

func fillsEveryHole(_ lock.Input, step lock.Step) bool { return step.Unfilled == 0 }

// mirrored swaps rows and columns.
func mirrored(grid [][]int) [][]int {
	turned := lock.Turned(grid)
	for _, row := range turned {
		slices.Reverse(row)
	}
	return turned
}

func mirrorsToTurn(in lock.Input) bool {
	opensUnturned := accepting(func(_ lock.Input, step lock.Step) bool { return step.Turn == 0 && step.Opens() })
	return opensUnturned(in) || opensUnturned(lock.Input{Key: mirrored(in.Key), Lock: in.Lock})
}

func needsAHole(in lock.Input) bool { return in.Holes() > 0 && lock.Solve(in) }

func crashesWithoutAHole(in lock.Input) bool {
	lesson.CrashIf(in.Holes() == 0)
	return lock.Solve(in)
}
