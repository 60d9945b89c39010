package check

import (
	"strings"
	"unicode/utf8"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/learn/check/snippet"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// longestCrash is how much of a solution's last words is shown.
const longestCrash = 400

// Report is what a check found.
type Report struct {
	Tried    int
	Failure  *coach.Observation // the smallest
	Mistakes []coach.Mistake
	// IsPartial is set if the Mistakes give the answer to the Failure, but none gives every answer seen.
	IsPartial bool

	// The rest is known only where the solution ran on this machine.

	Crash    string // what the solution said, if the Failure is a crash
	NoReturn bool   // see runner.Result; if that happens on every input, there is no Failure
	IsFlaky  bool   // the Failure did not come again
	// InTime is set if the solution is right but too slow: it is of the last size that the solution got through.
	InTime coach.Case
	runner.Notes
}

// Passed reports whether nothing was found.
func (r Report) Passed() bool { return r.Failure == nil && !r.NoReturn }

// Judge picks the smallest failure, and names its mistake.
func Judge(p puzzle.Puzzle, seen []coach.Observation) Report {
	report := Report{Tried: len(seen)}
	failure, failed := coach.Smallest(seen)
	if !failed {
		return report
	}
	report.Failure, report.Mistakes = &failure, p.Coach.Diagnose(seen)
	if report.Mistakes == nil {
		report.Mistakes = p.Coach.DiagnoseOne(failure, seen)
		report.IsPartial = report.Mistakes != nil
	}
	return report
}

// failure shows the Failure in a message: its input, both answers, and the diagnosis.
func (r Report) failure(v *locale.Voice, p puzzle.Puzzle) string {
	const room = 600
	var lines []string
	for _, argument := range puzzle.ArgumentLines(p.Signature, r.Failure.Case) {
		lines = append(lines, chat.Code(puzzle.Shorten(argument, room)))
	}
	return chat.Paragraphs(chat.Lines(append(lines, r.answers(v, p))...), r.diagnosis(v))
}

// answers says what the Failure's answer is, and what the solution gave.
func (r Report) answers(v *locale.Voice, p puzzle.Puzzle) string {
	input, result := r.Failure.Case.(puzzle.Input), r.Failure.Got
	got := v.Say("check.got", "answer", puzzle.Quote(result.Answer))
	switch claim, err := p.ReadAnswer(string(result.Answer)); {
	case result.Outcome == coach.TimedOut:
		got = v.Say("check.got.timeout")
	case result.Outcome == coach.Crashed && (r.Crash == "" || r.NoReturn):
		got = v.Say("check.got.crash")
	case result.Outcome == coach.Crashed:
		words := strings.Join(strings.Fields(r.Crash), " ")
		got = v.Say("check.got.crash") + " " + chat.Code(puzzle.Shorten(words, longestCrash))
	case result.Answer == snippet.Unseen:
		got = v.Say("check.got.unseen")
	case err != nil || claim != result.Answer:
		got += " " + v.Say("check.got.misshapen")
	default:
		got += " " + input.Refute(v, claim)
	}
	return chat.Lines(v.Say("check.expected", "answer", puzzle.Quote(input.Answer())), got)
}

func (r Report) diagnosis(v *locale.Voice) string {
	switch {
	case r.NoReturn:
		return v.Say("check.no_return", "place", chat.Code(r.Crash))
	case r.IsFlaky:
		return v.Say("check.flaky")
	case r.IsPartial:
		return chat.Lines(v.Say("check.partly"), puzzle.Diagnosis(v, r.Mistakes))
	case r.Mistakes == nil && r.InTime == nil:
		return v.Say("check.no_mistake")
	}
	return puzzle.Diagnosis(v, r.Mistakes)
}

// measure says how large an input is: the length of each list and string, and each number.
func measure(v *locale.Voice, p puzzle.Puzzle, c coach.Case) string {
	var parts []string
	for i, argument := range c.Arguments() {
		name := p.Signature.Params[i].Name
		if text, isText := argument.Text(); isText {
			parts = append(parts, v.Say("check.size", "name", name, "length", utf8.RuneCountInString(text)))
		} else if entries := argument.Entries(); entries != nil {
			parts = append(parts, v.Say("check.size", "name", name, "length", len(entries)))
		} else {
			parts = append(parts, name+" = "+string(argument))
		}
	}
	return strings.Join(parts, ", ")
}
