package cache

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	many := func(count int) []string { return slices.Repeat([]string{"a"}, count) }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{0, nil}},
		{Input: Input{30, many(100_000)}},
		{Input: Input{1, []string{"", "AZaz" + strings.Repeat("x", 16)}}},
		{Input: Input{-1, nil}, Kind: games.OutOfRange, Where: "cacheSize"},
		{Input: Input{31, nil}, Kind: games.OutOfRange, Where: "cacheSize"},
		{Input: Input{1, many(100_001)}, Kind: games.ListLength, Where: "cities"},
		{Input: Input{1, []string{"a", strings.Repeat("x", 21)}}, Kind: games.TextLength, Where: "cities[1]"},
		{Input: Input{1, []string{"New York"}}, Kind: games.BadCharacter, Where: "cities[0]"},
		{Input: Input{1, []string{"a-z"}}, Kind: games.BadCharacter, Where: "cities[0]"},
	})
}

// A request hits if fewer than CacheSize other names have come since that name last did.
func TestAgreesWithCountingTheNamesInBetween(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		in, want := Input{CacheSize: random.IntN(5)}, 0
		for range random.IntN(12) {
			city, cost, between := string("abcdeABC"[random.IntN(8)]), 5, map[string]bool{}
			for _, earlier := range slices.Backward(in.Cities) {
				if strings.EqualFold(earlier, city) && len(between) < in.CacheSize {
					cost = 1
				}
				between[strings.ToLower(earlier)] = true
			}
			in.Cities, want = append(in.Cities, city), want+cost
		}
		if got := Solve(in); got != want {
			t.Fatalf("%v: got %d, want %d", in, got, want)
		}
	}
}
