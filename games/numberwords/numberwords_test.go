package numberwords

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{"1"}},
		{Input: Input{"two000000000"}},
		{Input: Input{"one" + strings.Repeat("seven", 9)}},
		{Input: Input{""}, Kind: games.TextLength, Where: "s"},
		// No valid number is spelled with 50 characters, but it is not their count that is at fault.
		{Input: Input{strings.Repeat("1", 50)}, Kind: TooLarge, Where: "s"},
		{Input: Input{strings.Repeat("1", 51)}, Kind: games.TextLength, Where: "s"},
		{Input: Input{"two00000000one"}, Kind: TooLarge, Where: "s"},
		{Input: Input{"0"}, Kind: LeadingZero, Where: "s"},
		{Input: Input{"zero1"}, Kind: LeadingZero, Where: "s"},
		{Input: Input{"oneight"}, Kind: NoName, Where: "s"},
		{Input: Input{"ten"}, Kind: NoName, Where: "s"},
		{Input: Input{"One"}, Kind: games.BadCharacter, Where: "s"},
		{Input: Input{"-1"}, Kind: games.BadCharacter, Where: "s"},
	})
}

func TestReadsBackAnySpellingOfANumber(t *testing.T) {
	names := strings.Fields("zero one two three four five six seven eight nine")
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		var in Input
		want := 1 + random.IntN(MaxNumber>>random.IntN(30))
		for _, digit := range strconv.Itoa(want) {
			in.S += []string{string(digit), names[digit-'0']}[random.IntN(2)]
		}
		if got, err := Solve(in), in.Validate(); got != want || err != nil {
			t.Fatalf("%v: got %d and %v, want %d", in, got, err, want)
		}
	}
}
