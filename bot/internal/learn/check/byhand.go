package check

import (
	"regexp"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/paste"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// otherLanguage has no snippet. Its learner types a few cases into the judge, and pastes the judge's report.
const otherLanguage runner.Language = "other"

func handOutCases(r *chat.Request, p puzzle.Puzzle, cases []coach.Case) (chat.Reply, error) {
	var list string
	for i, c := range cases {
		lines := []string{r.Say("check.by_hand.case", "number", i+1)}
		for k, argument := range c.Arguments() {
			lines = append(lines, p.Signature.Params[k].Name+" "+chat.Code(argument.Spaced()))
		}
		list = chat.Lines(list, chat.Lines(lines...), "Return "+chat.Code(c.Answer().Spaced()))
	}
	steps := chat.Lines(puzzle.Heading(r.Voice, p.Name), r.Say("check.by_hand", "count", len(cases)),
		chat.Small(r.Say("check.stored")))
	reply := chat.Private(chat.Paragraphs(steps, list), chat.Buttons(pasteButton(r.Voice, p)))
	if chat.Length(reply.Message.Text) <= chat.MaxText {
		return reply, nil
	} else if !r.CanAttach {
		return chat.Reply{}, chat.Refuse("check.no_file")
	}
	reply.Message.Text = steps
	reply.Message.Files = []chat.File{chat.TextFile(p.Name+".txt", r.Say("check.by_hand.file_alt"), list)}
	return reply, nil
}

// readReport returns what the judge's report says that a solution did, with each valid input in it.
func readReport(p puzzle.Puzzle, text string) (seen []coach.Observation) {
	cases, _ := paste.New(text).Find(p.Signature)
	for _, c := range cases {
		if c.Report == "" || c.Err != nil {
			continue
		}
		input, err := puzzle.InputOf(p, signature.Join(c.Input, " "))
		if got, isKnown := resultIn(c, p.Signature.Result); isKnown && err == nil {
			seen = append(seen, coach.Observation{Case: input, Got: got})
		}
	}
	return seen
}

var returnedPattern = regexp.MustCompile(`(?s)결괏값\s*(.*?)\s*(?:이\(가\)|이|가)\s+기댓값`)

// resultIn goes by the judge's own phrases, and reports false if the report stops before any.
func resultIn(c paste.Case, result signature.Type) (coach.Result, bool) {
	_, outcome, _ := strings.Cut(c.Report, "실행 결과")
	outcome, _, _ = strings.Cut(outcome, "출력 〉") // what the solution printed could say anything
	outcome = submissionPattern.Split(outcome, 2)[0]
	says := func(phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(outcome, phrase) })
	}
	switch {
	case says("결괏값") && c.Answer != "":
		return coach.ReadReturned(c.Answer, result), true
	case says("결괏값"): // no literal of the puzzle's, such as NaN or undefined
		returned := returnedPattern.FindStringSubmatch(outcome)
		if returned == nil {
			return coach.Result{}, false
		}
		return coach.ReadReturned(returned[1], result), true
	case says("테스트를 통과"):
		return coach.ReadReturned(c.Judged, result), c.Judged != ""
	case says("초과") && says("시간"):
		return coach.Timeout(), true
	}
	return coach.Crash(), says("중단", "초과", "에러", "Error", "Exception", "signal", "panic")
}
