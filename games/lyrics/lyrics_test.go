package lyrics

import (
	"math/rand/v2"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

// differentWords spells the numbers below count in base 26.
func differentWords(count, length int) []string {
	words := make([]string, count)
	for number := range words {
		letters := []byte(strings.Repeat("a", length))
		for i, rest := 0, number; rest > 0; i++ {
			letters[i] += byte(rest % 26)
			rest /= 26
		}
		words[number] = string(letters)
	}
	return words
}

func TestLimits(t *testing.T) {
	words := func(words ...string) Input { return Input{words, []string{"?", "?"}} }
	queries := func(queries ...string) Input { return Input{[]string{"a", "z"}, queries} }
	blanks := func(count, length int) []string {
		return slices.Repeat([]string{strings.Repeat("?", length)}, count)
	}
	many := differentWords(100_001, 4)
	long := differentWords(100, 10_000)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: queries("az?", "??az")},
		{Input: Input{many[:100_000], blanks(100_000, 1)}},
		{Input: Input{long, blanks(100, 10_000)}},
		{Input: words("a"), Kind: games.ListLength, Where: "words"},
		{Input: words(many...), Kind: games.ListLength, Where: "words"},
		{Input: words("a", ""), Kind: games.TextLength, Where: "words[1]"},
		{Input: words("a", long[0]+"a"), Kind: games.TextLength, Where: "words[1]"},
		{Input: words("a", "b?"), Kind: games.BadCharacter, Where: "words[1]"},
		{Input: words(append(long, "a")...), Kind: TotalLength, Where: "words"},
		{Input: words("a", "b", "a"), Kind: RepeatedWord, Where: "words[2]"},
		{Input: queries("?"), Kind: games.ListLength, Where: "queries"},
		{Input: queries(blanks(100_001, 1)...), Kind: games.ListLength, Where: "queries"},
		{Input: queries("?", ""), Kind: games.TextLength, Where: "queries[1]"},
		{Input: queries(blanks(2, 10_001)...), Kind: games.TextLength, Where: "queries[0]"},
		{Input: queries("?", "A?"), Kind: games.BadCharacter, Where: "queries[1]"},
		{Input: queries(append(blanks(100, 10_000), "?")...), Kind: TotalLength, Where: "queries"},
		{Input: queries("?", "a"), Kind: BadWildcards, Where: "queries[1]"},
		{Input: queries("?", "a?a"), Kind: BadWildcards, Where: "queries[1]"},
		{Input: queries("?", "?a?"), Kind: BadWildcards, Where: "queries[1]"},
		{Input: queries("?", "?a?a"), Kind: BadWildcards, Where: "queries[1]"},
	})
}

func TestPublishedExample(t *testing.T) {
	in := Input{
		Words:   []string{"frodo", "front", "frost", "frozen", "frame", "kakao"},
		Queries: []string{"fro??", "????o", "fr???", "fro???", "pro?"},
	}
	if got, want := Solve(in), []int{3, 2, 4, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestStepsBracketTheBlockOnItsShelf(t *testing.T) {
	in := Input{[]string{"top", "tip", "at", "toy"}, []string{"to?", "??p"}}
	want := []Step{
		{"to?", false, []string{"tip", "top", "toy"}, "toa", "toz", 1, 3},
		{"??p", true, []string{"pit", "pot", "yot"}, "paa", "pzz", 0, 2},
	}
	if got := slices.Collect(Steps(in)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAgreesWithMatchingEachWord(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	spell := func(length int) (text string) {
		for range length {
			text += string("amz"[random.IntN(3)])
		}
		return text
	}
	for range 500 {
		var in Input
		for len(in.Words) < 15 {
			if word := spell(1 + random.IntN(4)); !slices.Contains(in.Words, word) {
				in.Words = append(in.Words, word)
			}
		}
		want := make([]int, 8)
		for i := range want {
			parts := []string{spell(random.IntN(3)), strings.Repeat("?", 1+random.IntN(3))}
			random.Shuffle(2, reflect.Swapper(parts))
			in.Queries = append(in.Queries, parts[0]+parts[1])
			for _, word := range in.Words {
				if isMatch, _ := path.Match(in.Queries[i], word); isMatch {
					want[i]++
				}
			}
		}
		if got := Solve(in); in.Validate() != nil || !slices.Equal(got, want) {
			t.Fatalf("%v: got %v and %v, want %v", in, got, in.Validate(), want)
		}
	}
}
