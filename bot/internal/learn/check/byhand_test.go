package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// judgesReport is what the judge's editor shows after a run.
func judgesReport(cases []coach.Case, solve coach.Variant) string {
	var report strings.Builder
	for i, c := range cases {
		var arguments []string
		for _, argument := range c.Arguments() {
			arguments = append(arguments, argument.Spaced())
		}
		got := solve(c)
		outcome := fmt.Sprintf("실행한 결괏값 %s이 기댓값 %s과 다릅니다.", got.Answer, c.Answer())
		switch {
		case got.Outcome == coach.Crashed:
			outcome = "실행 중단"
		case got.Outcome == coach.TimedOut:
			outcome = "실행 시간이 10.0초를 초과하여 실행이 중단되었습니다."
		case got.Answer == c.Answer():
			outcome = "테스트를 통과하였습니다."
		}
		fmt.Fprintf(&report, "테스트 %d\n입력값 〉\t%s\n기댓값 〉\t%s\n실행 결과 〉\t%s\n",
			i+1, strings.Join(arguments, ", "), c.Answer().Spaced(), outcome)
	}
	return report.String()
}

func TestTheJudgesReportIsDiagnosedInAnyLanguage(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		v := r.App.Router.Catalogue.In(r.Language)
		for _, game := range puzzles.All() {
			r.Posts = nil
			cases := game.Coach.Telling(6)
			handedOut := r.Command("ann", "check", game.Name, "language", "other")
			for _, file := range r.Posts[0].Files {
				handedOut += string(file.Data)
			}
			r.Has(handedOut, cases[len(cases)-1].Arguments()[0].Spaced())
			bottest.Within(t, game.Name+"'s report", judgesReport(cases, rightAnswer), 1, chat.MaxForm)
			r.Has(pasteResult(r, judgesReport(cases, rightAnswer)), "✅")
			if len(cases) > 1 {
				r.Has(pasteResult(r, judgesReport(cases[1:], rightAnswer)), "!✅", "!❌")
			}
			for _, mistake := range game.Coach.Mistakes {
				if !mistake.NeedsScale {
					r.Has(pasteResult(r, judgesReport(cases, mistake.Variants[0])), "❌", puzzle.MistakeName(v, mistake.Name))
				}
			}
		}
	})
}
