package stages

import (
	"cmp"
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/stages"
)

func mistakes() []lesson.Mistake[stages.Input, []int] {
	return []lesson.Mistake[stages.Input, []int]{
		lesson.Wrong("divide_by_zero", crashesOnUnreached, rating(unreachedHighest)),
		lesson.Wrong("unreached_dropped", dropsUnreached, leavesZeros),
		lesson.Wrong("fixed_denominator", rating(stuckOnly)),
		lesson.Wrong("finishers_ignored", ignoresFinishers, crashesOnFinishers),
		lesson.Wrong("tie_high_first", higherStageFirst),
		lesson.Wrong("rounded_rate", rating(cutOff(100)), rating(nearestPercent), rating(cutOff(1))),
		lesson.Wrong("single_precision", rating(inFloat32)).AtScale(),
	}
}

// ranked lists some stages from the highest score, and leaves equals in their order.
func ranked(steps []stages.Step, score func(stages.Step) float64) []int {
	slices.SortStableFunc(steps, func(a, b stages.Step) int { return cmp.Compare(score(b), score(a)) })
	order := make([]int, len(steps))
	for i, step := range steps {
		order[i] = step.Stage
	}
	return order
}

func rating(score func(stages.Step) float64) func(stages.Input) []int {
	return func(in stages.Input) []int { return ranked(stages.Steps(in), score) }
}

func isUnreached(step stages.Step) bool { return step.Reached == 0 }

func crashesOnUnreached(in stages.Input) []int {
	lesson.CrashIf(slices.ContainsFunc(stages.Steps(in), isUnreached))
	return stages.Solve(in)
}

// unreachedHighest is how Java's Double.compare sorts the NaN of 0.0 / 0.
func unreachedHighest(step stages.Step) float64 {
	if isUnreached(step) {
		return math.Inf(1)
	}
	return rate(step)
}

func dropsUnreached(in stages.Input) []int {
	return ranked(slices.DeleteFunc(stages.Steps(in), isUnreached), rate)
}

// leavesZeros fills only a part of an array of N.
func leavesZeros(in stages.Input) []int {
	order := make([]int, in.N)
	copy(order, dropsUnreached(in))
	return order
}

func stuckOnly(step stages.Step) float64 { return float64(step.Stuck) }

func ignoresFinishers(in stages.Input) []int {
	in.Stages = slices.DeleteFunc(slices.Clone(in.Stages), func(stage int) bool { return stage > in.N })
	return stages.Solve(in)
}

// crashesOnFinishers counts in an array that has no place for them.
func crashesOnFinishers(in stages.Input) []int {
	lesson.CrashIf(slices.Contains(in.Stages, in.N+1))
	return stages.Solve(in)
}

func higherStageFirst(in stages.Input) []int {
	steps := stages.Steps(in)
	slices.Reverse(steps)
	return ranked(steps, rate)
}

// cutOff scales the rate, and divides as integers.
func cutOff(scale int) func(stages.Step) float64 {
	return func(step stages.Step) float64 { return float64(scale * step.Stuck / max(step.Reached, 1)) }
}

func nearestPercent(step stages.Step) float64 { return math.Round(100 * rate(step)) }

func inFloat32(step stages.Step) float64 { return float64(float32(rate(step))) }
