// Package dice finds the half of some dice that most often rolls higher than the other half.
// It is Programmers problem 258709.
package dice

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinDice = 2
	MaxDice = 10
	Faces   = 6
	MaxFace = 100
)

// The faults that are this puzzle's own.
const (
	Odd   games.Kind = "dice.odd"   // there are Got dice
	Twins games.Kind = "dice.twins" // a die has the faces of the one at index Got, in some order
	Tied  games.Kind = "dice.tied"  // Got choices share the most wins, which are Want
)

// Input is the arguments of solution(…). Dice are numbered from 1.
type Input struct {
	Dice [][]int `json:"dice"`
}

// Validate returns a *games.InputError for the first limit or guarantee that is broken.
func (in Input) Validate() error {
	if err := limit.Of("dice").Entries(len(in.Dice), MinDice, MaxDice); err != nil {
		return err
	} else if len(in.Dice)%2 != 0 {
		return limit.Of("dice").Broken(games.InputError{Kind: Odd, Got: len(in.Dice)})
	}
	var seen [][Faces]int
	for i, die := range in.Dice {
		place := limit.Of("dice", i)
		if err := cmp.Or(place.Entries(len(die), Faces, Faces), place.Numbers(die, 1, MaxFace)); err != nil {
			return err
		}
		faces := [Faces]int(die)
		slices.Sort(faces[:])
		if twin := slices.Index(seen, faces); twin >= 0 {
			return place.Broken(games.InputError{Kind: Twins, Got: twin})
		}
		seen = append(seen, faces)
	}
	choices := Choices(in)
	most := slices.MaxFunc(choices, byWins).Wins
	if best := slices.DeleteFunc(choices, func(c Choice) bool { return c.Wins < most }); len(best) > 1 {
		return limit.Of("dice").Broken(games.InputError{Kind: Tied, Got: len(best), Want: most})
	}
	return nil
}

// Choice is half of the dice, and how its rolls against the other half end.
type Choice struct {
	Dice                []int
	Wins, Draws, Losses int
}

func byWins(a, b Choice) int { return a.Wins - b.Wins }

// Choices lists every choice of a valid input, in dictionary order.
func Choices(in Input) []Choice {
	var choices, opposites []Choice
	for a, b := range Splits(in) {
		var wins, draws, lower int
		theirs := b.Rolls[:len(a.Rolls)]
		for total, rolls := range a.Rolls {
			wins += rolls * lower
			draws += rolls * theirs[total]
			lower += theirs[total]
		}
		losses := lower*lower - wins - draws
		choices = append(choices, Choice{slices.Clone(a.Dice), wins, draws, losses})
		opposites = append(opposites, Choice{slices.Clone(b.Dice), losses, draws, wins})
	}
	slices.Reverse(opposites)
	return append(choices, opposites...)
}

// Solve returns the numbers of the dice that win most often in a valid input, in rising order.
func Solve(in Input) []int { return slices.MaxFunc(Choices(in), byWins).Dice }
