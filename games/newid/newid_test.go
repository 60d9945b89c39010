package newid

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	rows := []limittest.Row[Input]{
		{Input: Input{"a"}},
		{Input: Input{strings.Repeat("a", 1000)}},
		{Input: Input{"AZaz09-_.~!@#$%^&*()=+[{]}:?,<>/"}},
		{Input: Input{""}, Kind: games.TextLength, Where: "new_id"},
		{Input: Input{strings.Repeat("a", 1001)}, Kind: games.TextLength, Where: "new_id"},
	}
	for _, stranger := range " \"'`\\;|네" {
		rows = append(rows, limittest.Row[Input]{Input: Input{string(stranger)}, Kind: games.BadCharacter, Where: "new_id"})
	}
	limittest.Run(t, rows)
}

func TestEachStepAgreesWithARegularExpression(t *testing.T) {
	rules := []struct {
		pattern *regexp.Regexp
		with    string
	}{
		{regexp.MustCompile(`Z`), "z"},
		{regexp.MustCompile(`[^a-z0-9_.-]`), ""},
		{regexp.MustCompile(`\.+`), "."},
		{regexp.MustCompile(`^\.|\.$`), ""},
		{regexp.MustCompile(`^$`), "a"},
		{regexp.MustCompile(`^(.{14})\..*|^(.{15}).*`), "$1$2"},
		{regexp.MustCompile(`^(.)$|^(.)(.)$`), "$1$1$1$2$3$3"},
	}
	characters := strings.Repeat("Zb7-_...", 8) + Banned
	random := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		var in Input
		for range 1 + random.IntN(35) {
			in.NewID += string(characters[random.IntN(len(characters))])
		}
		var want []Step
		id := in.NewID
		for i, rule := range rules {
			after := rule.pattern.ReplaceAllString(id, rule.with)
			want, id = append(want, Step{Rule(i + 1), id, after}), after
		}
		if got := Steps(in); !slices.Equal(got, want) || Solve(in) != id {
			t.Fatalf("%v: got %v, want %v", in, got, want)
		}
	}
}
