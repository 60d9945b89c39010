package check_test

import (
	"slices"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/effort"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/learn/check/snippet"
)

// Compiling all of these takes minutes.
func TestEveryLanguageTellsRightFromWrong(t *testing.T) {
	t.Parallel()
	effort.OnlyExhaustive(t)
	for _, c := range []struct {
		mistake, game string
		breaking      []string // pairs of replacements, for whichever language has the text
	}{
		{"cache.case_sensitive", "cache", []string{".lower()", "", ".toLowerCase()", "", "c |= 32", "c = c"}},
		{"crane.counts_pairs", "crane", []string{"gone += 2", "gone += 1"}},
		{"archery.empty_ring", "archery", []string{"info[i] > 0", "info[i] >= 0"}},
		{"cards.last_round", "cards", []string{"return last", "return last - 1"}},
		{"dart.oops_ignored", "dart", []string{" -1", " 1"}},
	} {
		for _, language := range snippet.Languages() {
			name := c.game + "." + language.Extension
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				right, wrong := solution(t, "languages/"+name), solution(t, "languages/"+name, c.breaking...)
				if result := checked(t, check.Terminal{Puzzle: c.game, File: saved(t, name, right)}); !result.Passed {
					t.Errorf("the right one gets %+v", result)
				}
				result := checked(t, check.Terminal{Puzzle: c.game, File: saved(t, name, wrong)})
				if !slices.Equal(result.Mistakes, []string{c.mistake}) {
					t.Errorf("the wrong one gets %+v", result)
				}
				r := bottest.NewRoom(t)
				pass := "✅"
				if c.game == "cards" { // it turns on scale
					pass = "🟦"
				}
				r.Has(pasteResult(r, runSnippet(r, t, c.game, language.Name, right)), pass)
				r.Has(pasteResult(r, runSnippet(r, t, c.game, language.Name, wrong)), "❌", r.Say("mistake."+c.mistake+".remedy"))
			})
		}
	}
}

func TestTheJavaSnippetTakesNoTextForANumber(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	code := solution(t, "languages/dart.java", "public int", "public String", "return points[1] + points[2] + points[3]",
		`return "" + (points[1] + points[2] + points[3])`)
	r.Has(pasteResult(r, runSnippet(r, t, "dart", "java", code)), "❌", r.Say("check.got.misshapen"))
}
