package check

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/console"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// Terminal is bot check: it runs a solution on this machine, and prints what it finds. See bot.CheckOptions.
type Terminal struct {
	Puzzle, File    string
	Command         []string
	Timeout, Budget time.Duration
	All, JSON       bool
	Locale          locale.Language
	Out, Progress   io.Writer
}

// Result is what --json prints.
type Result struct {
	Passed   bool     `json:"passed"`
	Tried    int      `json:"tried"`
	Input    string   `json:"input,omitempty"`
	Expected string   `json:"expected,omitempty"`
	Got      string   `json:"got,omitempty"`
	Mistakes []string `json:"mistakes,omitempty"`
	// Partial, Flaky and TooSlow are as in a Report.
	Partial   bool   `json:"partial,omitempty"`
	Flaky     bool   `json:"flaky,omitempty"`
	TooSlow   bool   `json:"too_slow,omitempty"`
	Toolchain string `json:"toolchain,omitempty"`
	LeftOut   string `json:"left_out,omitempty"`
	OddType   string `json:"odd_type,omitempty"`
	Error     string `json:"error,omitempty"`
}

// Run reports the smallest failing input that it finds. Its error, in the terminal's language, says why it could not.
func (t Terminal) Run(ctx context.Context, puzzles puzzle.List) (passed bool, err error) {
	catalogue, err := puzzles.Catalogue()
	if err != nil {
		return false, err
	}
	v := catalogue.In(t.Locale)
	p, err := puzzles.Named(v, t.Puzzle)
	var report Report
	if err == nil {
		report, err = t.search(ctx, v, p)
	}
	if obstacle, ok := errors.AsType[*runner.Error](err); ok {
		err = errors.New(v.Say("check.cannot."+string(obstacle.Obstacle), "detail", obstacle.Detail))
		if report.LeftOut != "" {
			err = errors.Join(err, errors.New(v.Say("check.left_out", "lines", report.LeftOut)))
		}
	} else if err != nil && ctx.Err() != nil {
		err = errors.New(v.Say("check.interrupted"))
	}
	passed = err == nil && report.Passed()
	if t.JSON {
		return passed, errors.Join(err, json.NewEncoder(t.Out).Encode(resultOf(report, t.Timeout, err)))
	} else if err != nil {
		return false, err
	}
	text := chat.Paragraphs(t.verdict(v, p, report), notesText(v, report.Notes))
	_, err = fmt.Fprintln(t.Out, console.Render(text, console.IsStyled(t.Out)))
	return passed, err
}

func (t Terminal) search(ctx context.Context, v *locale.Voice, p puzzle.Puzzle) (report Report, err error) {
	s := &Search{Puzzle: p, Budget: t.Budget, Now: time.Now, Progress: func(int, int) {}}
	switch {
	case t.All && p.Coach.All == nil:
		return report, errors.New(v.Say("check.too_many_inputs"))
	case t.File == "" && len(t.Command) > 0:
		s.Runner = runner.Command(t.Command, t.Timeout, p.Signature.Result)
	default:
		s.Runner, err = runner.File(ctx, t.File, p.Signature, t.Timeout)
		if err != nil {
			return report, err
		}
	}
	defer s.Runner.Close()
	if !t.All {
		if console.IsTerminal(t.Progress) {
			fmt.Fprintln(t.Progress, v.Say("check.running"))
		}
		return s.Chosen(ctx)
	}
	bar := console.NewBar(t.Progress)
	defer bar.End()
	s.Progress = bar.Show
	return s.All(ctx)
}

func resultOf(report Report, timeout time.Duration, err error) Result {
	result := Result{Tried: report.Tried, Toolchain: report.Toolchain, LeftOut: report.LeftOut, OddType: report.OddType}
	if err != nil {
		result.Error = err.Error()
		return result
	}
	result.Passed = report.Passed()
	result.Mistakes = coach.Names(report.Mistakes)
	result.Partial = report.IsPartial
	result.Flaky = report.IsFlaky
	if report.Run.NoReturn {
		result.Mistakes = []string{"no_return"}
		result.Partial = false
		result.Got = "crash: " + report.Run.Crash
	}
	if failure := report.Failure; failure != nil {
		result.TooSlow = report.LastFine != nil && failure.Got.Outcome == coach.TimedOut
		result.Input = failure.String()
		result.Expected = string(failure.Answer())
		result.Got = map[coach.Outcome]string{
			coach.Answered:    string(failure.Got.Answer),
			coach.Crashed:     "crash: " + report.Run.Crash,
			coach.TimedOut:    "timeout: over " + timeout.String(),
			coach.TooDeep:     "too deep",
			coach.OutOfMemory: "out of memory",
		}[failure.Got.Outcome]
	}
	return result
}

func (t Terminal) verdict(v *locale.Voice, p puzzle.Puzzle, report Report) string {
	if report.Passed() {
		return t.pass(v, p, report)
	} else if report.Failure == nil {
		return "❌ " + report.diagnosis(v)
	}
	limit := ""
	if report.Failure.Got.Outcome == coach.TimedOut {
		limit = v.Say("check.timeout", "limit", t.Timeout)
	}
	if report.LastFine != nil {
		return chat.Paragraphs(report.tooLarge(v, p), limit)
	}
	const longestInput, room = 2000, 4000
	input := chat.Block(puzzle.ArgumentLines(p.Signature, report.Failure.Case)...)
	if len(input) > longestInput {
		input = chat.Lines(measure(v, p, report.Failure.Case), savedInput(v, p, report))
	}
	working, _ := report.Failure.Case.(puzzle.Input).Explain(v).Text(room)
	return chat.Paragraphs(chat.Lines(v.Say("check.failed"), input, report.answers(v, p), limit),
		report.diagnosis(v), working)
}

// savedInput writes a failing input that is too long to show into a file, and says where that is.
func savedInput(v *locale.Voice, p puzzle.Puzzle, report Report) string {
	file, err := os.CreateTemp("", "starshot-"+p.Name+"-input-*.txt")
	if err == nil {
		_, err = file.Write(report.wholeInput(p))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return v.Say("check.input.unsaved")
	}
	return v.Say("check.input.saved", "path", chat.Code(file.Name()))
}

func (t Terminal) pass(v *locale.Voice, p puzzle.Puzzle, report Report) string {
	tried := chosenText(v, p)
	if t.All {
		tried = v.Say("check.passed.all")
	} else if p.Coach.All != nil {
		tried += " " + v.Say("check.passed.try_all", "count", p.Coach.Count)
	}
	return chat.Lines(v.Say("check.passed", "count", report.Tried), tried,
		v.Say("check.passed.line"), chat.Code(passLine(p, report.Tried)))
}
