package check_test

import (
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/effort"
	"github.com/starshot/starshot/bot/internal/learn/check/snippet"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func TestTheSnippetNeedsNoBuiltInName(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	code := solution(t, "languages/dart.py") + "\nlist = []\nlen = zip = print = 3"
	r.Has(pasteResult(r, runSnippet(r, t, "dart", "python", code)), "✅")
}

func TestTheSnippetNamesACaseThatNeverEnds(t *testing.T) {
	t.Parallel()
	effort.OnlyExhaustive(t)
	for _, c := range []struct{ language, file, loop string }{
		{"python", "cache.py", "while cacheSize == 0: pass\n    "},
		{"javascript", "cache.js", "while (cacheSize === 0); "},
		{"java", "cache.java", "while (cacheSize == 0) Thread.yield(); "},
		{"cpp", "cache.cpp", "for (volatile int size = cacheSize; size == 0;); "},
	} {
		t.Run(c.language, func(t *testing.T) {
			t.Parallel()
			r := bottest.NewRoom(t)
			code := solution(t, "languages/"+c.file, "return total", c.loop+"return total")
			r.Has(pasteResult(r, runSnippet(r, t, "cache", c.language, code)), "`cacheSize: 0`", "ran out of time", "never ends")
		})
	}
}

func TestAWholeLineCountsThoughACutOneFollows(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	line := resultLine(r, puzzles.All()[0], rightAnswer)
	r.Has(pasteResult(r, line+"\n"+line[:40]), "✅")
	r.Has(pasteResult(r, "정확성  테스트\n테스트 1 〉\t통과 (0.02ms, 10MB)\n테스트 11 〉\t실패 (0.03ms, 10MB)"),
		r.Say("check.line.submission"))
}

func TestNobodyTypesMoreThanSixCases(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Command("ann", "check", "newid", "language", "other"), "Case 6", "!Case 7")
}

func TestAGuessAboutOneAnswerIsNoHabit(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	cache, _ := puzzles.All().Find("cache")
	cases := snippet.New(cache).Cases
	last := cases[len(cases)-1].String()
	line := resultLine(r, cache, func(c coach.Case) coach.Result {
		if c.String() == last {
			return coach.Result{Answer: "-5"}
		}
		return cache.Coach.Mistakes[1].Variants[0](c)
	})
	r.Has(pasteResult(r, line), r.Say("check.partly", "names", r.Say("mistake.cache.case_sensitive.name")))
	if kept := r.Rows(t, "SELECT outcome, mistake FROM checks"); strings.Contains(kept, "cache.") || kept == "" {
		t.Errorf("the record has %q", kept)
	}
}

func TestSmallCasesAreNoPassWhereAPuzzleTurnsOnScale(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		r.Command("ann", "study", "dice, reports, delivery, cache")
		board := r.Board()
		r.Press("ann", r.Say("study.button.join"))
		for _, name := range []string{"dice", "reports", "delivery"} {
			r.Has(r.Check("ann", name, ""), "🟦", "!✅")
		}
		r.Has(r.Check("ann", "cache", ""), "✅")
		r.Has(board.Text, "🟦🟦🟦✅ ann")
		r.Has(r.Command("ann", "stats"), r.Say("study.stats", "passed", 1, "of", len(puzzles.All())))
	})
}
