package dice

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

// rising makes dice of consecutive faces, each one higher than the last.
func rising(count int) (in Input) {
	for i := range count {
		in.Dice = append(in.Dice, []int{i + 1, i + 2, i + 3, i + 4, i + 5, i + 6})
	}
	return in
}

func TestLimits(t *testing.T) {
	against := func(faces ...int) Input { return Input{[][]int{{1, 1, 1, 4, 4, 4}, faces}} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: rising(2)},
		{Input: rising(10)},
		{Input: against(1, 100, 100, 100, 100, 100)},
		{Input: rising(0), Kind: games.ListLength, Where: "dice"},
		{Input: rising(1), Kind: games.ListLength, Where: "dice"},
		{Input: rising(11), Kind: games.ListLength, Where: "dice"},
		{Input: rising(12), Kind: games.ListLength, Where: "dice"},
		{Input: rising(3), Kind: Odd, Where: "dice"},
		{Input: against(9, 9, 9, 9, 9), Kind: games.ListLength, Where: "dice[1]"},
		{Input: against(9, 9, 9, 9, 9, 9, 9), Kind: games.ListLength, Where: "dice[1]"},
		{Input: against(0, 9, 9, 9, 9, 9), Kind: games.OutOfRange, Where: "dice[1][0]"},
		{Input: against(9, 9, 9, 9, 9, 101), Kind: games.OutOfRange, Where: "dice[1][5]"},
		{Input: against(4, 1, 4, 1, 4, 1), Kind: Twins, Where: "dice[1]"},
		{Input: against(2, 2, 2, 3, 3, 3), Kind: Tied, Where: "dice"},
	})
}

func TestAgreesWithRollingEveryDie(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 90 {
		in, top := rising(2+2*(i%3)), []int{3, 10, MaxFace}[random.IntN(3)]
		for _, die := range in.Dice {
			for face := range die {
				die[face] = 1 + random.IntN(top)
			}
		}
		if got, want := Choices(in), choicesAfter(in, nil, 1); !reflect.DeepEqual(got, want) {
			t.Fatalf("%v: got %v, want %v", in, got, want)
		}
	}
}

// The higher half of these leads by 25 before the rolls. Those can at best make that up, and in only one way.
func TestTheMostDice(t *testing.T) {
	in, want := rising(MaxDice), Choice{Dice: []int{6, 7, 8, 9, 10}, Wins: 60_466_175, Draws: 1}
	choices := Choices(in)
	if len(choices) != 252 || !reflect.DeepEqual(choices[251], want) || !slices.Equal(Solve(in), want.Dice) {
		t.Errorf("got %d choices, and the last is %v", len(choices), choices[len(choices)-1])
	}
}

// choicesAfter plays out the choices that add to some dice, from the number next up.
func choicesAfter(in Input, chosen []int, next int) (choices []Choice) {
	if len(chosen) == len(in.Dice)/2 {
		choice := Choice{Dice: slices.Clone(chosen)}
		roll(in, &choice, 0, 0)
		return []Choice{choice}
	}
	for ; next <= len(in.Dice); next++ {
		choices = append(choices, choicesAfter(in, append(chosen, next), next+1)...)
	}
	return choices
}

func roll(in Input, choice *Choice, rolled, lead int) {
	switch {
	case rolled < len(in.Dice):
		for _, face := range in.Dice[rolled] {
			if !slices.Contains(choice.Dice, rolled+1) {
				face = -face
			}
			roll(in, choice, rolled+1, lead+face)
		}
	case lead > 0:
		choice.Wins++
	case lead == 0:
		choice.Draws++
	default:
		choice.Losses++
	}
}
