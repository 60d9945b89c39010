package check_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/learn/check"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func TestTheJudgesReportIsDiagnosedInAnyLanguage(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		v := r.App.Router.Catalogue.In(r.Language)
		var unnamed []string
		for _, game := range puzzles.All() {
			r.Posts = nil
			cases := game.Coach.Decisive(6)
			handedOut := r.Command("ann", "check", game.Name, "language", "other")
			for _, file := range r.Posts[0].Files {
				handedOut += string(file.Data)
			}
			r.Has(handedOut, cases[len(cases)-1].Arguments()[0].Spaced())
			bottest.Within(t, game.Name+"'s report", bottest.JudgesReport(cases, rightAnswer), 1, chat.MaxForm)
			pass := map[bool]string{false: "✅", true: "🟦"}[game.Coach.TurnsOnScale() || game.Source.HasEfficiencyTest]
			r.Has(pasteResult(r, bottest.JudgesReport(cases, rightAnswer)), pass)
			if len(cases) > 1 {
				r.Has(pasteResult(r, bottest.JudgesReport(cases[1:], rightAnswer)), "!✅", "!❌")
			}
			for _, mistake := range game.Coach.Mistakes {
				if mistake.NeedsScale || mistake.Kind != "" {
					continue
				}
				verdict := pasteResult(r, bottest.JudgesReport(cases, mistake.Variants[0]))
				if !strings.Contains(verdict, puzzle.MistakeName(v, mistake.Name)) {
					unnamed = append(unnamed, mistake.Name)
				}
			}
		}
		// These puzzles have more mistakes than six of their traps can expose.
		if !slices.Equal(unnamed, []string{"newid.dot_left_after_cut", "cells.digits_mean_position"}) {
			t.Errorf("the report does not name %v", unnamed)
		}
	})
}

func TestAReportWithAnOddResultIsNoPass(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	game, _ := puzzles.All().Find("cache")
	right := bottest.JudgesReport(game.Coach.TrapCases(), rightAnswer) + "입력값 〉\t3, [\"a\", \"b\"]\n기댓값 〉\t10\n실행 결과 〉\t"
	r.Command("ann", "check", game.Name, "language", "other")
	for _, odd := range []string{"NaN", "undefined", "None", "true", "10.5"} {
		r.Has(pasteResult(r, right+"실행한 결괏값 "+odd+"이 기댓값 10과 다릅니다."), "❌", odd)
	}
	r.Has(pasteResult(r, right+"출력 크기 초과"), "❌", "crashed")
}

func TestAReportSaysHowManyCasesItLacks(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	p, _ := puzzles.All().Find("newid")
	r.Command("ann", "check", p.Name, "language", "other")
	r.Has(pasteResult(r, bottest.JudgesReport(p.Coach.Decisive(6)[2:], rightAnswer)), "right (4), but it lacks 2")
	r.Has(r.Check("ann", "cache", ""), r.Say("check.recorded"))
	r.Has(r.Check("ann", "dice", ""), r.Say("check.recorded.small"))
}

func TestAskTheGroupKeepsTheWorkingPrivate(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		v := r.App.Router.Catalogue.In(r.Language)
		for _, game := range puzzles.All() {
			r.Posts = nil
			mistake := game.Coach.Traps()[0].Mistake
			failure := r.Check("ann", game.Name, strings.TrimPrefix(mistake, game.Name+"."))
			r.Press("ann", r.Say("check.ask"))
			r.Fill("ann", "")
			r.Has(r.Board().Text, "ann", game.Link(v), puzzle.MistakeName(v, mistake))
			if strings.Contains(failure, r.Say("check.input.file")) {
				continue
			}
			r.Has(r.Board().Text, strings.Split(failure, "\n")[1])
			working := r.Press("bo", r.Say("check.working"))
			_, steps, _ := strings.Cut(working, "\n\n")
			r.Has(failure, steps[:min(len(steps), 20)])
			r.Has(r.Board().Text, "!"+steps)
			if r.Newest().Only == "" {
				t.Errorf("%s: the working is public", game.Name)
			}
		}
	})
}

func TestAVerdictNeedsNoDatabase(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.ExpectLogs = true
	_ = r.App.Store.Close()
	r.Has(r.Check("ann", "cache", ""), "✅", r.Say("check.not_recorded"))
	r.Has(r.Check("ann", "cache", "no_refresh"), "❌", r.Say("check.not_recorded"))
}

func TestThePassLineOfBotCheckCounts(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	terminal := check.Terminal{
		Puzzle: "dart", File: saved(t, "a.py", solution(t, "languages/dart.py")), Timeout: time.Minute, Out: &out,
	}
	if passed, err := terminal.Run(t.Context(), puzzles.All()); !passed || err != nil {
		t.Fatal(passed, err)
	}
	r := bottest.NewRoom(t)
	r.Command("ann", "check", "cache", "language", "python")
	r.Has(pasteResult(r, out.String()), "!✅")
	r.Command("ann", "check", "dart", "language", "python")
	r.Has(pasteResult(r, out.String()), "Passed `bot check`")
	r.Has(r.Command("ann", "stats"), "Puzzles passed: 1 of")
}
