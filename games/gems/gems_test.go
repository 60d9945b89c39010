package gems

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	many := func(count int) Input { return Input{slices.Repeat([]string{"A"}, count)} }
	shelf := func(names ...string) Input { return Input{names} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: many(1)},
		{Input: many(100_000)},
		{Input: shelf("Z", "ABCDEFGHIJ")},
		{Input: many(0), Kind: games.ListLength, Where: "gems"},
		{Input: many(100_001), Kind: games.ListLength, Where: "gems"},
		{Input: shelf("A", ""), Kind: games.TextLength, Where: "gems[1]"},
		{Input: shelf("ABCDEFGHIJK"), Kind: games.TextLength, Where: "gems[0]"},
		{Input: shelf("Ruby"), Kind: games.BadCharacter, Where: "gems[0]"},
		{Input: shelf("@"), Kind: games.BadCharacter, Where: "gems[0]"},
		{Input: shelf("["), Kind: games.BadCharacter, Where: "gems[0]"},
	})
}

func byEveryStretch(shelf []string) []int {
	for length := 1; ; length++ {
		for start := 0; start+length <= len(shelf); start++ {
			isMissing := func(gem string) bool { return !slices.Contains(shelf[start:start+length], gem) }
			if !slices.ContainsFunc(shelf, isMissing) {
				return []int{start + 1, start + length}
			}
		}
	}
}

func TestAgreesWithTryingEveryStretch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	names := []string{"A", "B", "AB", "BA", "AA"}
	for range 3000 {
		var in Input
		kinds := 1 + random.IntN(len(names))
		for range 1 + random.IntN(14) {
			in.Gems = append(in.Gems, names[random.IntN(kinds)])
		}
		if got, want := Solve(in), byEveryStretch(in.Gems); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", in, got, want)
		}
	}
}
