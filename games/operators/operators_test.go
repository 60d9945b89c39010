package operators

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	rows := []limittest.Row[Input]{
		{Input: Input{"0*0"}},
		{Input: Input{"999-010"}},
		{Input: Input{strings.Repeat("1+", 49) + "10"}},
	}
	for kind, texts := range map[games.Kind][]string{
		games.TextLength:   {"12", strings.Repeat("1+", 50) + "1"},
		games.BadCharacter: {"4/2", "1 + 2", "(1+2)", "1,2"},
		NoOperator:         {"123"},
		NoOperand:          {"-8+30", "8+30*", "8*-3"},
		TooLarge:           {"1+1000", "18446744073709551617+1"},
		Overflow:           {"512*512*512*512*512*512*512", "0-512*512*512*512*512*512*512", "999*999*999*999*999*999*999*0"},
	} {
		for _, text := range texts {
			rows = append(rows, limittest.Row[Input]{Input: Input{text}, Kind: kind, Where: "expression"})
		}
	}
	limittest.Run(t, rows)
}

// No short expression lands on the limit itself, since 2^63 - 1 has large prime factors.
func TestAValueMayReachTheLimitButNotPassIt(t *testing.T) {
	const most = math.MaxInt64
	for _, row := range []struct {
		a        int64
		operator rune
		b        int64
		fits     bool
	}{
		{most - 1, '+', 1, true}, {most, '+', 1, false}, {most, '+', -most, true},
		{1 - most, '-', 1, true}, {-most, '-', 1, false}, {most, '-', -1, false},
		{most / 7, '*', -7, true}, {1 << 62, '*', -2, false}, {1 << 32, '*', 1 << 32, false},
	} {
		if _, fits := apply(row.a, row.operator, row.b); fits != row.fits {
			t.Errorf("%d %c %d: fits is %t", row.a, row.operator, row.b, fits)
		}
	}
}

// split evaluates exactly, by splitting at the last operator of the lowest rank. It raises peak to each result.
func split(text, lowestFirst string, peak *big.Int) *big.Int {
	for _, kind := range lowestFirst {
		at := strings.LastIndex(text, string(kind))
		if at < 0 {
			continue
		}
		value := new(big.Int)
		operation := map[rune]func(a, b *big.Int) *big.Int{'+': value.Add, '-': value.Sub, '*': value.Mul}[kind]
		if operation(split(text[:at], lowestFirst, peak), split(text[at+1:], lowestFirst, peak)).CmpAbs(peak) > 0 {
			peak.Abs(value)
		}
		return value
	}
	value, _ := new(big.Int).SetString(text, 10)
	return value
}

func TestAgreesWithSplittingAtTheLowestRank(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		text := strconv.Itoa(random.IntN(1000))
		for range 1 + random.IntN(16) {
			text += string("+-**"[random.IntN(4)]) + strconv.Itoa(random.IntN(1000)>>random.IntN(4))
		}
		in, want, peak := Input{text}, new(big.Int), new(big.Int)
		for _, ranking := range []string{"+-*", "+*-", "-+*", "-*+", "*+-", "*-+"} {
			if value := split(text, ranking, peak); value.CmpAbs(want) > 0 {
				want.Abs(value)
			}
		}
		if err := in.Validate(); (err == nil) != peak.IsInt64() {
			t.Fatalf("%s reaches %s, and Validate gives %v", text, peak, err)
		} else if err != nil {
			continue
		}
		var highest int64
		for _, step := range Steps(in) {
			highest = max(highest, step.Peak)
		}
		if got := Solve(in); got != want.Int64() || highest != peak.Int64() {
			t.Fatalf("%s: got %d with a peak of %d, want %s and %s", text, got, highest, want, peak)
		}
	}
}
