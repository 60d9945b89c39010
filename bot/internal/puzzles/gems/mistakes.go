package gems

import (
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/gems"
)

func mistakes() []lesson.Mistake[gems.Input, []int] {
	return []lesson.Mistake[gems.Input, []int]{
		lesson.Wrong("last_tie_wins", lastOfTheShortest),
		lesson.Wrong("first_window_only", firstWindow, firstWindowUntrimmed),
		lesson.Wrong("counted_from_zero", lowered(1, 1), lowered(1, 0)),
		lesson.Wrong("last_gem_missed", withoutLastGem, findsNothingWithoutLastGem),
		lesson.Wrong("shrinks_once", shrinkingOnce(true), shrinkingOnce(false)),
	}
}

func answerOf(s gems.Stretch) []int { return []int{s.Start, s.End} }

func wholeShelf(in gems.Input) gems.Stretch { return gems.Stretch{Start: 1, End: len(in.Gems)} }

func lastOfTheShortest(in gems.Input) []int {
	best := wholeShelf(in)
	for _, window := range tightWindows(in) {
		if window.Length() <= best.Length() {
			best = window
		}
	}
	return answerOf(best)
}

func firstWindow(in gems.Input) []int { return answerOf(tightWindows(in)[0]) }

func firstWindowUntrimmed(in gems.Input) []int { return []int{1, tightWindows(in)[0].End} }

func lowered(start, end int) func(gems.Input) []int {
	return func(in gems.Input) []int {
		right := gems.Solve(in)
		return []int{right[0] - start, right[1] - end}
	}
}

// withoutLastGem starts from the whole shelf, which hides the mistake if that is the answer.
func withoutLastGem(in gems.Input) []int {
	best := wholeShelf(in)
	for step := range gems.Steps(in) {
		if step.IsFull && step.Window.End < len(in.Gems) {
			best = step.Best
		}
	}
	return answerOf(best)
}

func findsNothingWithoutLastGem(in gems.Input) []int {
	lesson.CrashIf(tightWindows(in)[0].End == len(in.Gems))
	return withoutLastGem(in)
}

// shrinkingOnce may have its tail wait until every kind is inside, or drop a twin from the start.
func shrinkingOnce(waits bool) func(gems.Input) []int {
	return func(in gems.Input) []int {
		kinds := len(gems.Kinds(in.Gems))
		tally := map[string]int{}
		best := wholeShelf(in)
		window := gems.Stretch{Start: 1}
		for _, gem := range in.Gems {
			window.End++
			tally[gem]++
			isFull := len(tally) == kinds
			if last := in.Gems[window.Start-1]; tally[last] > 1 && (isFull || !waits) {
				tally[last]--
				window.Start++
			}
			if isFull && window.Length() < best.Length() {
				best = window
			}
		}
		return answerOf(best)
	}
}
