package bottest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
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

// WithRuns has the bot run solutions directly, as the local chat does, with the fewest cases of each size.
func WithRuns(o *app.Options) {
	o.Runs = check.NewRuns(runner.Direct{}, 1, o.Now)
	o.Runs.Budget = 0
	o.Runs.ShowEvery = 0
}

// Upload gives a file to /check, with pairs of other options and values. It returns the answer as it was last edited.
func (r *Room) Upload(who, name, code string, options ...string) string {
	request := chat.Request{Kind: chat.Typed, Command: "check", Options: map[string]string{}}
	request.Files = chat.UploadsOf([]chat.File{{Name: name, Data: []byte(code)}})
	for pair := range slices.Chunk(options, 2) {
		request.Options[pair[0]] = pair[1]
	}
	r.Note("%s: /check %s", who, strings.Join(append(options, "code:"+name), " "))
	r.Deliver(r.App, Pending{Request: r.Request(who, request)})
	return r.Newest().Text
}

// Newest is the last message that was posted, public or not.
func (r *Room) Newest() *Post { return r.Posts[len(r.Posts)-1] }
