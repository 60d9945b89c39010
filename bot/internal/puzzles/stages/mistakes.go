package stages

import (
	"cmp"
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/stages"
)

func mistakes() []puzzle.Mistake[stages.Input] {
	return []puzzle.Mistake[stages.Input]{
		puzzle.Wrong("divide_by_zero", crashesOnUnreached, rating(unreachedHighest)),
		puzzle.Wrong("unreached_dropped", dropsUnreached, leavesZeros),
		puzzle.Wrong("fixed_denominator", rating(stuckOnly)),
		puzzle.Wrong("finishers_ignored", ignoresFinishers, crashesOnFinishers),
		puzzle.Wrong("tie_high_first", higherStageFirst),
		puzzle.Wrong("rounded_rate", rating(cutOff(100)), rating(nearestPercent), rating(cutOff(1))),
		puzzle.Wrong("single_precision", rating(inFloat32)).AtScale(),
		puzzle.Wrong("too_slow", recounts).AtScale(),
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

func rating(score func(stages.Step) float64) func(stages.Input) coach.Result {
	return func(in stages.Input) coach.Result { return coach.Returned(ranked(stages.Steps(in), score)) }
}

func isUnreached(step stages.Step) bool { return step.Reached == 0 }

func crashesOnUnreached(in stages.Input) coach.Result {
	if slices.ContainsFunc(stages.Steps(in), isUnreached) {
		return coach.Crash()
	}
	return coach.Right()
}

// unreachedHighest is how Java's Double.compare sorts the NaN of 0.0 / 0.
func unreachedHighest(step stages.Step) float64 {
	if isUnreached(step) {
		return math.Inf(1)
	}
	return rate(step)
}

func rankedIfReached(in stages.Input) []int {
	return ranked(slices.DeleteFunc(stages.Steps(in), isUnreached), rate)
}

func dropsUnreached(in stages.Input) coach.Result { return coach.Returned(rankedIfReached(in)) }

// leavesZeros fills only a part of an array of N.
func leavesZeros(in stages.Input) coach.Result {
	order := make([]int, in.N)
	copy(order, rankedIfReached(in))
	return coach.Returned(order)
}

func stuckOnly(step stages.Step) float64 { return float64(step.Stuck) }

func ignoresFinishers(in stages.Input) coach.Result {
	in.Stages = slices.DeleteFunc(slices.Clone(in.Stages), func(stage int) bool { return stage > in.N })
	return coach.Returned(stages.Solve(in))
}

// crashesOnFinishers counts in an array that has no place for them.
func crashesOnFinishers(in stages.Input) coach.Result {
	if slices.Contains(in.Stages, in.N+1) {
		return coach.Crash()
	}
	return coach.Right()
}

func higherStageFirst(in stages.Input) coach.Result {
	steps := stages.Steps(in)
	slices.Reverse(steps)
	return coach.Returned(ranked(steps, rate))
}

// cutOff scales the rate, and divides as integers.
func cutOff(scale int) func(stages.Step) float64 {
	return func(step stages.Step) float64 { return float64(scale * step.Stuck / max(step.Reached, 1)) }
}

func nearestPercent(step stages.Step) float64 { return math.Round(100 * rate(step)) }

func inFloat32(step stages.Step) float64 { return float64(float32(rate(step))) }

func recounts(in stages.Input) coach.Result { return coach.SlowIf(in.N*len(in.Stages) >= 5_000_000) }
