package primes

import (
	"math/big"
	"strconv"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{1, 3}},
		{Input: Input{1_000_000, 10}},
		{Input: Input{0, 3}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{1_000_001, 3}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{1, 2}, Kind: games.OutOfRange, Where: "k"},
		{Input: Input{1, 11}, Kind: games.OutOfRange, Where: "k"},
	})
}

func TestLeastFactor(t *testing.T) {
	factors := map[int64]int64{-3: 0, 0: 0, 1: 0, 2: 2, 4: 2, 105: 3, 121: 11, 1_000_006_000_009: 1_000_003}
	for number, want := range factors {
		if got := LeastFactor(number); got != want {
			t.Errorf("%d: got %d, want %d", number, got, want)
		}
	}
}

func TestAgreesWithTryingEveryStretch(t *testing.T) {
	for base := MinBase; base <= MaxBase; base++ {
		for _, first := range []int{1, 996_500, MaxNumber - 999} {
			for number := first; number < first+1000; number++ {
				in := Input{number, base}
				if got, want := Solve(in), walledPrimes(in); got != want {
					t.Fatalf("%v: got %d, want %d", in, got, want)
				}
			}
		}
	}
}

func walledPrimes(in Input) (count int) {
	text := "0" + strconv.FormatInt(int64(in.Number), in.Base) + "0"
	for from := 1; from < len(text); from++ {
		for to := from + 1; to < len(text) && text[to-1] != '0'; to++ {
			value, _ := new(big.Int).SetString(text[from:to], 10)
			if text[from-1] == '0' && text[to] == '0' && value.ProbablyPrime(0) { // exact below 2⁶⁴
				count++
			}
		}
	}
	return count
}
