package bottest

import (
	"fmt"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// JudgesReport is what the judge's editor shows after a run.
func JudgesReport(cases []coach.Case, solve coach.Variant) string {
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

// Check takes somebody through /check with a solution that has a mistake, or with a right one if that is "".
func (r *Room) Check(who, name, mistake string) string {
	game, _ := puzzles.All().Find(name)
	solve := func(c coach.Case) coach.Result { return coach.Result{Answer: c.Answer()} }
	for _, known := range game.Coach.Mistakes {
		if known.Name == name+"."+mistake {
			solve = known.Variants[0]
		}
	}
	r.Command(who, "check", name, "language", "other")
	r.Press(who, r.Say("check.paste"))
	return r.Fill(who, JudgesReport(game.Coach.TrapCases(), solve))
}
