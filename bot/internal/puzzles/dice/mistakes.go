package dice

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/dice"
)

type variant = func(dice.Input) []int

func mistakes() []lesson.Mistake[dice.Input, []int] {
	return []lesson.Mistake[dice.Input, []int]{
		lesson.Wrong("highest_average", heaviest(1), heaviest(-1)),
		lesson.Wrong("draws_as_wins", rankedBy(func(c dice.Choice) int { return c.Wins + c.Draws })),
		lesson.Wrong("wins_minus_losses", rankedBy(func(c dice.Choice) int { return c.Wins - c.Losses })),
		lesson.Wrong("distinct_totals", func(in dice.Input) []int { return countedBy(in, distinctWins) }),
		lesson.Wrong("half_the_splits", firstHalfOnly, lastDieNever),
		lesson.Wrong("search_off_by_one", ifNoScore([]int{}), ifNoScore([]int{0}), crashesIfNoScore).Accepted(),
		lesson.Wrong("totals_sorted_as_text", searchesText(0), searchesText(1)),
	}
}

// heaviest takes the dice with the most pips. Of equals it takes the earlier if order is 1, and the later if -1.
func heaviest(order int) variant {
	return func(in dice.Input) []int {
		numbers := make([]int, len(in.Dice))
		for i := range numbers {
			numbers[i] = i + 1
		}
		slices.SortFunc(numbers, func(a, b int) int { return cmp.Or(pips(in, b)-pips(in, a), order*(a-b)) })
		return slices.Sorted(slices.Values(numbers[:len(numbers)/2]))
	}
}

// rankedBy takes the first choice with the highest score.
func rankedBy(score func(dice.Choice) int) variant {
	return func(in dice.Input) []int {
		best := slices.MaxFunc(dice.Choices(in), func(a, b dice.Choice) int { return score(a) - score(b) })
		return best.Dice
	}
}

// countedBy takes the first choice with the most wins, as it counts them from each side's rolls by total.
func countedBy(in dice.Input, wins func(ours, theirs []int) int) []int {
	var best []int
	most := -1
	consider := func(ours, theirs dice.Hand) {
		if count := wins(ours.Rolls, theirs.Rolls); count > most || count == most && slices.Compare(ours.Dice, best) < 0 {
			best = slices.Clone(ours.Dice)
			most = count
		}
	}
	for a, b := range dice.Splits(in) {
		consider(a, b)
		consider(b, a)
	}
	return best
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
func firstHalfOnly(in dice.Input) []int {
	choices := dice.Choices(in)
	return slices.MaxFunc(choices[:len(choices)/2], byWins).Dice
}

// lastDieNever goes through the lower half of the bit masks.
func lastDieNever(in dice.Input) []int {
	hasLast := func(c dice.Choice) bool { return slices.Contains(c.Dice, len(in.Dice)) }
	choices := slices.DeleteFunc(dice.Choices(in), hasLast)
	return slices.MaxFunc(choices, byWins).Dice
}

// hasNoScore reports whether no choice scores above 0, if each of A's rolls counts one win too few.
// That takes two dice: the best choice wins at least a twelfth of all rolls, which with more dice is enough.
func hasNoScore(in dice.Input) bool {
	return len(in.Dice) == dice.MinDice && slices.MaxFunc(dice.Choices(in), byWins).Wins <= dice.Faces
}

func ifNoScore(unchanged []int) variant {
	return func(in dice.Input) []int {
		if hasNoScore(in) {
			return unchanged
		}
		return dice.Solve(in)
	}
}

func crashesIfNoScore(in dice.Input) []int {
	lesson.CrashIf(hasNoScore(in))
	return dice.Solve(in)
}

// searchesText counts wins by a binary search in B's totals, sorted as text.
// lean is 1 if the search's upper end is the last index and not the length, which moves its middle down.
func searchesText(lean int) variant {
	var order []int
	for total := range dice.MaxFace*dice.MaxDice/2 + 1 {
		order = append(order, total)
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(strconv.Itoa(a), strconv.Itoa(b)) })
	return func(in dice.Input) []int {
		var list []int
		return countedBy(in, func(ours, theirs []int) (wins int) {
			list = list[:0]
			for _, total := range order {
				for i := 0; total < len(theirs) && i < theirs[total]; i++ {
					list = append(list, total)
				}
			}
			for total, rolls := range ours {
				wins += rolls * lowerBound(list, total, lean)
			}
			return wins
		})
	}
}

func lowerBound(list []int, total, lean int) int {
	low, high := 0, len(list)
	for low < high {
		if middle := (low + high - lean) / 2; list[middle] < total {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
