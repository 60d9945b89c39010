package brackets

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	longest := strings.Repeat(")(", 500)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{"()"}},
		{Input: Input{longest}},
		{Input: Input{""}, Kind: games.TextLength, Where: "p"},
		{Input: Input{"("}, Kind: games.TextLength, Where: "p"},
		{Input: Input{longest + "("}, Kind: games.TextLength, Where: "p"},
		{Input: Input{"(  )"}, Kind: games.BadCharacter, Where: "p"},
		{Input: Input{"[]"}, Kind: games.BadCharacter, Where: "p"},
		{Input: Input{"())"}, Kind: Unbalanced, Where: "p"},
		{Input: Input{"(("}, Kind: Unbalanced, Where: "p"},
	})
}

func TestPublishedExamples(t *testing.T) {
	examples := map[string]string{"(()())()": "(()())()", ")(": "()", "()))((()": "()(())()"}
	for p, want := range examples {
		if got := Solve(Input{p}); got != want {
			t.Errorf("%s: got %s, want %s", p, got, want)
		}
	}
}

func TestStepsHoldBothEndsOfTheResult(t *testing.T) {
	want := []Step{
		{Piece: "()", Rest: "))(()(", IsHill: true, Front: "()"},
		{Piece: "))((", Rest: ")(", Flipped: "()", Front: "()(", Tails: []string{")()"}},
		{Piece: ")(", Front: "()((", Tails: []string{")()", ")"}},
	}
	if got := slices.Collect(Steps(Input{"()))(()("})); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func convertRecursively(p string) string {
	if p == "" {
		return ""
	}
	end := 2
	for 2*strings.Count(p[:end], "(") != end {
		end += 2
	}
	u, v := p[:end], p[end:]
	unmatched := u
	for strings.Contains(unmatched, "()") {
		unmatched = strings.ReplaceAll(unmatched, "()", "")
	}
	if unmatched == "" {
		return u + convertRecursively(v)
	}
	return "(" + convertRecursively(v) + ")" + strings.NewReplacer("(", ")", ")", "(").Replace(u[1:end-1])
}

func TestAgreesWithTheRecursiveProcedure(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		p := []byte(strings.Repeat("()", 1+random.IntN(12)))
		random.Shuffle(len(p), reflect.Swapper(p))
		if got, want := Solve(Input{string(p)}), convertRecursively(string(p)); got != want {
			t.Fatalf("%s: got %s, want %s", p, got, want)
		}
	}
}
