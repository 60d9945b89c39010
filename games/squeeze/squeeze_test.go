package squeeze

import (
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{"a"}},
		{Input: Input{strings.Repeat("z", 1000)}},
		{Input: Input{""}, Kind: games.TextLength, Where: "s"},
		{Input: Input{strings.Repeat("z", 1001)}, Kind: games.TextLength, Where: "s"},
		{Input: Input{"aA"}, Kind: games.BadCharacter, Where: "s"},
		{Input: Input{"a1"}, Kind: games.BadCharacter, Where: "s"},
	})
}

func TestACountTakesACharacterForEachDigit(t *testing.T) {
	for count, want := range map[int]string{1: "a", 2: "2a", 9: "9a", 10: "10a", 99: "99a", 100: "100a", 1000: "1000a"} {
		if got := Best(Input{strings.Repeat("a", count)}); got.Text != want {
			t.Errorf("%d letters give %s, want %s", count, got.Text, want)
		}
	}
}

func TestAgreesWithTryingEverySizeOnEveryShortString(t *testing.T) {
	letters := strings.NewReplacer("0", "a", "1", "b")
	for bits := int64(2); bits < 1<<14; bits++ {
		s := letters.Replace(strconv.FormatInt(bits, 2)[1:])
		want := len(s)
		for size := 1; size <= len(s); size++ {
			want = min(want, len(compress(s, size)))
		}
		if got := Solve(Input{s}); got != want {
			t.Fatalf("%s: got %d, want %d", s, got, want)
		}
	}
}

func compress(s string, size int) string {
	if len(s) < size {
		return s
	}
	count := 1
	for strings.HasPrefix(s, strings.Repeat(s[:size], count+1)) {
		count++
	}
	written := s[:size] + compress(s[count*size:], size)
	if count > 1 {
		return strconv.Itoa(count) + written
	}
	return written
}
