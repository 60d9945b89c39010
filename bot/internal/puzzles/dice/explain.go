package dice

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/dice"
)

func explain(v *locale.Voice, in dice.Input) puzzle.Working {
	const mostRanked = 3
	choices := dice.Choices(in)
	slices.SortStableFunc(choices, func(a, b dice.Choice) int { return byWins(b, a) })
	best := choices[0]
	rolls := best.Wins + best.Draws + best.Losses
	opening := []string{v.Say("dice.opening", "choices", len(choices), "rolls", rolls)}
	for _, c := range choices[:min(mostRanked, len(choices))] {
		opening = append(opening, v.Say("dice.choice", "dice", named(c), "wins", c.Wins, "draws", c.Draws))
	}
	why := v.Say("dice.why", "dice", named(best), "wins", best.Wins, "rolls", rolls, "next", choices[1].Wins)
	heaviest := slices.MaxFunc(choices, func(a, b dice.Choice) int { return pips(in, a.Dice...) - pips(in, b.Dice...) })
	if !slices.Equal(heaviest.Dice, best.Dice) {
		why += " " + v.Say("dice.why.average", "dice", named(heaviest), "wins", heaviest.Wins)
	}
	return puzzle.Working{
		Opening: chat.Lines(append(opening, v.Say("dice.table", "dice", named(best)))...),
		Steps:   table(in, best), IsTable: true, Why: why,
	}
}

func named(c dice.Choice) string { return chat.Code("[" + format.Numbers(c.Dice, ",") + "]") }

// pips adds up all the faces of the dice with some numbers.
func pips(in dice.Input, numbers ...int) (sum int) {
	for _, number := range numbers {
		for _, face := range in.Dice[number-1] {
			sum += face
		}
	}
	return sum
}

// rollsOf counts the rolls that give each total, for some dice and for the rest.
func rollsOf(in dice.Input, chosen []int) (ours, theirs []int) {
	// With the chosen dice in front, theirs is the first split.
	var front, back [][]int
	for i, die := range in.Dice {
		if slices.Contains(chosen, i+1) {
			front = append(front, die)
		} else {
			back = append(back, die)
		}
	}
	for a, b := range dice.Splits(dice.Input{Dice: append(front, back...)}) {
		ours, theirs = a.Rolls, b.Rolls
		break
	}
	return ours, theirs
}

// table counts a choice's wins, with a row for each total that either side can roll.
func table(in dice.Input, choice dice.Choice) iter.Seq[string] {
	ours, theirs := rollsOf(in, choice.Dice)
	width := max(len("A×B<"), len(strconv.Itoa(choice.Wins)))
	return func(yield func(string) bool) {
		more, lower := yield(fmt.Sprintf("%3s %4s %4s %4s %*s", "=", "A", "B", "B<", width, "A×B<")), 0
		for total := 0; more && total < len(ours); total++ {
			if ours[total] > 0 {
				more = yield(fmt.Sprintf("%3d %4d %4s %4d %*d",
					total, ours[total], orDot(theirs[total]), lower, width, ours[total]*lower))
			} else if theirs[total] > 0 {
				more = yield(fmt.Sprintf("%3d %4s %4d", total, orDot(0), theirs[total]))
			}
			lower += theirs[total]
		}
	}
}

func orDot(count int) string {
	if count == 0 {
		return "."
	}
	return strconv.Itoa(count)
}
