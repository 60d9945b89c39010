package news

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	longest := strings.Repeat("a", 1000)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{" ~", "A0"}},
		{Input: Input{longest, longest}},
		{Input: Input{"a", "ab"}, Kind: games.TextLength, Where: "str1"},
		{Input: Input{"ab", "a"}, Kind: games.TextLength, Where: "str2"},
		{Input: Input{longest + "a", "ab"}, Kind: games.TextLength, Where: "str1"},
		{Input: Input{"ab", longest + "a"}, Kind: games.TextLength, Where: "str2"},
		{Input: Input{"a\x1f", "ab"}, Kind: NotASCII, Where: "str1"},
		{Input: Input{"ab", "a\x7f"}, Kind: NotASCII, Where: "str2"},
		{Input: Input{"뉴스", "ab"}, Kind: NotASCII, Where: "str1"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for in, want := range map[Input]int{
		{"FRANCE", "french"}:         16384,
		{"handshake", "shake hands"}: 65536,
		{"aa1+aa2", "AAAA12"}:        43690,
		{"E=M*C^2", "e=m*c^2"}:       65536,
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestWindowsThatTouchANonLetterAreNotKept(t *testing.T) {
	want := []Window{{"ab", true}, {"b_", false}, {"_c", false}}
	if got := slices.Collect(Windows("Ab_c")); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestStepsAddUpBothCounts(t *testing.T) {
	want := []Step{
		{Pair: "ab", Counts: [2]int{2, 1}, Smaller: 1, Larger: 2, Intersection: 1, Union: 2},
		{Pair: "ba", Counts: [2]int{1, 2}, Smaller: 1, Larger: 2, Intersection: 2, Union: 4},
	}
	if got := slices.Collect(Steps(Input{"abab", "BABA"})); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAgreesWithCrossingOffMatches(t *testing.T) {
	const characters = "aaAAzzZZ@[`{ 1"
	random := rand.New(rand.NewPCG(1, 1))
	draw := func() (text string, pairs []string) {
		for at := range 2 + random.IntN(10) {
			text += string(characters[random.IntN(len(characters))])
			if at > 0 && unicode.IsLetter(rune(text[at-1])) && unicode.IsLetter(rune(text[at])) {
				pairs = append(pairs, strings.ToUpper(text[at-1:]))
			}
		}
		return text, pairs
	}
	for range 2000 {
		first, pairs := draw()
		second, unmatched := draw()
		matches := 0
		for _, pair := range pairs {
			if at := slices.Index(unmatched, pair); at >= 0 {
				unmatched = slices.Delete(unmatched, at, at+1)
				matches++
			}
		}
		want := 65536
		if union := len(pairs) + len(unmatched); union > 0 {
			want = int(float64(matches) / float64(union) * 65536)
		}
		if got := Solve(Input{first, second}); got != want {
			t.Fatalf("%q and %q: got %d, want %d", first, second, got, want)
		}
	}
}
