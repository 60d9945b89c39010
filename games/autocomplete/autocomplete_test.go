package autocomplete

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func words(list ...string) Input { return Input{list} }

func TestLimits(t *testing.T) {
	many := make([]string, 100_001)
	for i := range many {
		var word []byte
		for rest := i + 1; rest > 0; rest /= 26 {
			word = append(word, byte('a'+rest%26))
		}
		many[i] = string(word)
	}
	long := strings.Repeat("a", 999_999)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: words("a", "z")},
		{Input: words("", "az")},
		{Input: words(many[:100_000]...)},
		{Input: words(long, "b")},
		{Input: words("go"), Kind: games.ListLength, Where: "words"},
		{Input: words(many...), Kind: games.ListLength, Where: "words"},
		{Input: words("", "a"), Kind: LetterCount, Where: "words"},
		{Input: words(long, "bb"), Kind: LetterCount, Where: "words"},
		{Input: words("go", "Go"), Kind: games.BadCharacter, Where: "words[1]"},
		{Input: words("go1", "go"), Kind: games.BadCharacter, Where: "words[0]"},
		{Input: words("go", "gone", "go"), Kind: Repeated, Where: "words[2]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[int]Input{
		7:  words("go", "gone", "guild"),
		4:  words("abc", "def", "ghi", "jklm"),
		15: words("word", "war", "warrior", "world"),
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestStepsGoDownTheTrieUntilEachWordIsSettled(t *testing.T) {
	in := words("guild", "gone", "go")
	want := []Step{{"g", 3, "", 0}, {"go", 2, "go", 2}, {"gon", 1, "gone", 5}, {"gu", 1, "guild", 7}}
	if got := slices.Collect(Steps(in)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if !slices.Equal(in.Words, []string{"guild", "gone", "go"}) {
		t.Errorf("the input has become %q", in.Words)
	}
}

func countBeginningWith(list []string, typed string) (count int) {
	for _, word := range list {
		if strings.HasPrefix(word, typed) {
			count++
		}
	}
	return count
}

func TestAgreesWithTypingLetterByLetter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		var in Input
		for size := 2 + random.IntN(8); len(in.Words) < size; {
			word := ""
			for range random.IntN(6) {
				word += string("aabz"[random.IntN(4)])
			}
			if !slices.Contains(in.Words, word) {
				in.Words = append(in.Words, word)
			}
		}
		want := 0
		for _, word := range in.Words {
			typed := ""
			for typed != word && countBeginningWith(in.Words, typed) > 1 {
				typed = word[:len(typed)+1]
			}
			want += len(typed)
		}
		if got := Solve(in); got != want {
			t.Fatalf("%q: got %d, want %d", in, got, want)
		}
	}
}
