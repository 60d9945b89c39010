package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/learn/calc"
	"github.com/starshot/starshot/bot/internal/learn/check/snippet"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// passLine is what bot check prints on a pass. It proves nothing, since anybody can type it.
func passLine(p puzzle.Puzzle, tried int) string {
	return fmt.Sprintf("starshot/%s/passed/%d/end", p.Name, tried)
}

var passLinePattern = regexp.MustCompile(`starshot/(\w+)/passed/(\d{1,9})/end`)

// judge answers a pasted line or report.
func (s *Service) judge(ctx context.Context, r *chat.Request, p puzzle.Puzzle) (chat.Reply, error) {
	again := chat.Buttons(pasteButton(r.Voice, p))
	if line := passLinePattern.FindStringSubmatch(r.Value); line != nil && line[1] == p.Name {
		return s.pass(ctx, r, p, Passed, r.Say("check.passed.terminal", "tried", line[2])), nil
	}
	line, lacking, err := s.handoutOf(p).read(p, r.Value)
	report := Judge(p, line.Seen, false)
	report.OddType = line.OddType
	notes := notesText(r.Voice, report.Notes)
	switch {
	case line.Seen == nil:
		return chat.Private(r.Say(refusal(err, r.Value)), again), nil
	case !report.Passed():
		return s.fail(ctx, r, p, report, line.Seen), nil
	case lacking > 0:
		return chat.Private(r.Say("check.by_hand.lacking", "seen", report.Tried, "count", lacking), again), nil
	case p.Coach.TurnsOnScale(), p.Source.HasEfficiencyTest:
		return s.pass(ctx, r, p, RightWhenSmall, chat.Lines(r.Say("check.passed.small", "count", report.Tried), notes)), nil
	}
	verdict := chat.Lines(r.Say("check.passed", "count", report.Tried), r.Say("check.passed.snippet"), notes)
	return s.pass(ctx, r, p, Passed, verdict), nil
}

// read takes a snippet's line, or else the judge's report, which may lack some of the cases.
func (h handout) read(p puzzle.Puzzle, text string) (line snippet.Line, lacking int, err error) {
	line, err = h.snippet().Read(text)
	if !errors.Is(err, snippet.ErrNoLine) {
		return line, 0, err
	}
	line.Seen = readReport(p, text)
	for _, c := range h.byHand() {
		if !slices.ContainsFunc(line.Seen, func(o coach.Observation) bool { return o.String() == c.String() }) {
			lacking++
		}
	}
	return line, lacking, err
}

func (s *Service) pass(
	ctx context.Context, r *chat.Request, p puzzle.Puzzle, grade Grade, verdict string,
) chat.Reply {
	done, trouble := s.keep(ctx, r, Outcome{Puzzle: p.Name, Grade: grade})
	recorded := "check.recorded"
	if grade == RightWhenSmall {
		recorded = "check.recorded.small"
	}
	reply := chat.Private(chat.Lines(verdict, chat.Small(cmp.Or(trouble, r.Say(recorded)))))
	reply.Refresh = done.Behind
	return reply
}

func (s *Service) fail(
	ctx context.Context, r *chat.Request, p puzzle.Puzzle, report Report, seen []coach.Observation,
) chat.Reply {
	done, trouble := s.keep(ctx, r, Outcome{Puzzle: p.Name, Mistake: report.habit()})
	wrong := len(slices.DeleteFunc(slices.Clone(seen), func(o coach.Observation) bool { return !o.IsWrong() }))
	failure, files := report.failure(r.Voice, p, r.CanAttach)
	text := chat.Lines(r.Say("check.failed.snippet", "wrong", wrong, "count", len(seen)), failure)
	buttons := []chat.Button{pasteButton(r.Voice, p), calc.HintButton(r.Voice, p)}
	if !done.IsSecret && !r.IsForcedPrivate {
		buttons = append(buttons, askButtons(r.Voice, p, report, false)...)
	}
	reply := chat.Private(report.withWorking(r.Voice, text, chat.MaxText), chat.Buttons(buttons...))
	reply.Message.Files = files
	reply.Notice = trouble
	reply.Refresh = done.Behind
	return reply
}

// submissionPattern matches a line of the report that Submit gives, which shows no input.
var submissionPattern = regexp.MustCompile(`테스트\s*\d+\s*[〉>]\s*(?:통과|실패)`)

func refusal(err error, pasted string) string {
	switch {
	case submissionPattern.MatchString(pasted):
		return "check.line.submission"
	case errors.Is(err, snippet.ErrCut):
		return "check.line.cut"
	case errors.Is(err, snippet.ErrOtherPuzzle):
		return "check.line.other_puzzle"
	case errors.Is(err, snippet.ErrStale):
		return "check.line.stale"
	case errors.Is(err, snippet.ErrKeepsState):
		return "check.line.state"
	}
	return "check.line.missing"
}
