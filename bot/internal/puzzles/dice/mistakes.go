package dice

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/dice"
)

type variant = func(dice.Input) coach.Result

func mistakes() []puzzle.Mistake[dice.Input] {
	return []puzzle.Mistake[dice.Input]{
		puzzle.Wrong("highest_average",
			func(in dice.Input) coach.Result { return coach.Returned(heaviest(in, 1)) },
			func(in dice.Input) coach.Result { return coach.Returned(heaviest(in, -1)) }),
		puzzle.Wrong("draws_as_wins", rankedBy(func(c dice.Choice) int { return c.Wins + c.Draws })),
		puzzle.Wrong("wins_minus_losses", rankedBy(func(c dice.Choice) int { return c.Wins - c.Losses })),
		puzzle.Wrong("distinct_totals", func(in dice.Input) coach.Result { return countedBy(in, distinctWins) }),
		puzzle.Wrong("half_the_splits", firstHalfOnly, lastDieNever),
		puzzle.Wrong("search_off_by_one",
			ifNoScore(coach.Returned([]int{})), ifNoScore(coach.Returned([]int{0})), ifNoScore(coach.Crash())).Accepted(),
		puzzle.Wrong("totals_sorted_as_text",
			func(in dice.Input) coach.Result { return countedBy(in, newTextSearch(0).wins) },
			func(in dice.Input) coach.Result { return countedBy(in, newTextSearch(1).wins) }),
		puzzle.Wrong("all_joint_rolls", func(in dice.Input) coach.Result { return coach.SlowIf(len(in.Dice) > 4) }).AtScale(),
	}
}

// heaviest takes the dice with the most pips. Of equals it takes the earlier if order is 1, and the later if -1.
func heaviest(in dice.Input, order int) []int {
	numbers := make([]int, len(in.Dice))
	for i := range numbers {
		numbers[i] = i + 1
	}
	slices.SortFunc(numbers, func(a, b int) int { return cmp.Or(pips(in, b)-pips(in, a), order*(a-b)) })
	return slices.Sorted(slices.Values(numbers[:len(numbers)/2]))
}

// rankedBy takes the first choice with the highest score.
func rankedBy(score func(dice.Choice) int) variant {
	return func(in dice.Input) coach.Result {
		best := slices.MaxFunc(dice.Choices(in), func(a, b dice.Choice) int { return score(a) - score(b) })
		return coach.Returned(best.Dice)
	}
}

// countedBy takes the first choice with the most wins, as it counts them from each side's rolls by total.
func countedBy(in dice.Input, wins func(ours, theirs []int) int) coach.Result {
	var best []int
	most := -1
	consider := func(ours, theirs dice.Hand) {
		if count := wins(ours.Rolls, theirs.Rolls); count > most || count == most && slices.Compare(ours.Dice, best) < 0 {
			best, most = slices.Clone(ours.Dice), count
		}
	}
	for a, b := range dice.Splits(in) {
		consider(a, b)
		consider(b, a)
	}
	return coach.Returned(best)
}

func distinctWins(ours, theirs []int) (wins int) {
	lower := 0
	for total, rolls := range ours {
		wins += min(rolls, 1) * lower
		lower += min(theirs[total], 1)
	}
	return wins
}

// firstHalfOnly goes through half of the combinations, which all hold die 1.
func firstHalfOnly(in dice.Input) coach.Result {
	choices := dice.Choices(in)
	return coach.Returned(slices.MaxFunc(choices[:len(choices)/2], byWins).Dice)
}

// lastDieNever goes through the lower half of the bit masks.
func lastDieNever(in dice.Input) coach.Result {
	hasLast := func(c dice.Choice) bool { return slices.Contains(c.Dice, len(in.Dice)) }
	choices := slices.DeleteFunc(dice.Choices(in), hasLast)
	return coach.Returned(slices.MaxFunc(choices, byWins).Dice)
}

// ifNoScore counts one win too few for each of A's rolls, and gives a result if no choice then scores above 0.
// That takes two dice: the best choice wins at least a twelfth of all rolls, which with more dice is enough.
func ifNoScore(result coach.Result) variant {
	return func(in dice.Input) coach.Result {
		if len(in.Dice) == dice.MinDice && slices.MaxFunc(dice.Choices(in), byWins).Wins <= dice.Faces {
			return result
		}
		return coach.Right()
	}
}
