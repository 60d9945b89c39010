package check

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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
	Error    string   `json:"error,omitempty"`
}

// Run reports the smallest failing input that it finds. Its error, in the terminal's language, says why it could not.
func (t Terminal) Run(ctx context.Context, puzzles puzzle.List) (passed bool, err error) {
	catalogue, err := puzzles.Catalogue()
	if err != nil {
		return false, err
	}
	v := catalogue.In(t.Locale)
	game, err := puzzles.Coached().Named(t.Puzzle)
	var report Report
	if err == nil {
		report, err = t.search(ctx, v, game.Coach)
	}
	if obstacle, ok := errors.AsType[*runner.Error](err); ok {
		err = errors.New(v.Say("check.cannot."+string(obstacle.Obstacle), "detail", obstacle.Detail))
	} else if err != nil && ctx.Err() != nil {
		err = errors.New(v.Say("check.interrupted"))
	}
	passed = err == nil && report.Failure == nil
	if t.JSON {
		return passed, errors.Join(err, json.NewEncoder(t.Out).Encode(resultOf(report, t.Timeout, err)))
	} else if err != nil {
		return false, err
	}
	text, err := t.reportText(v, game, report)
	if err == nil {
		_, err = fmt.Fprintln(t.Out, console.Render(text, console.IsStyled(t.Out)))
	}
	return passed, err
}

func (t Terminal) search(ctx context.Context, v *locale.Voice, c *coach.Coach) (report Report, err error) {
	s := &Search{Coach: c, Budget: t.Budget, Now: time.Now}
	switch {
	case t.All && c.All == nil:
		return report, errors.New(v.Say("check.too_many_inputs"))
	case t.File == "" && len(t.Command) > 0:
		s.Runner = runner.Command(t.Command, t.Timeout, c.HasListAnswers)
	default:
		s.Runner, err = runner.File(ctx, t.File, c.Traps[0], t.Timeout)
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
	result := Result{Tried: report.Tried}
	switch failure := report.Failure; {
	case err != nil:
		result.Error = err.Error()
	case failure == nil:
		result.Passed = true
	default:
		result.Input, result.Expected, result.Got, result.Mistakes = failure.String(),
			string(failure.Answer()), string(failure.Got), report.Mistakes
		switch failure.Got {
		case coach.Crash:
			result.Got += ": " + report.Crash
		case coach.Timeout:
			result.Got += ": over " + timeout.String()
		}
	}
	return result
}

func (t Terminal) reportText(v *locale.Voice, game puzzle.Puzzle, report Report) (string, error) {
	switch c := game.Coach; {
	case report.Failure != nil:
	case t.All:
		return chat.Lines(v.Say("check.passed", "count", report.Tried), v.Say("check.passed.all")), nil
	default:
		tried := v.Say("check.passed.chosen", "traps", len(c.TrapCases()), "hard", v.Say(game.Name+".hard_inputs"))
		if c.All != nil {
			tried += " " + v.Say("check.passed.try_all", "count", c.Count)
		}
		return chat.Lines(v.Say("check.passed", "count", report.Tried), tried), nil
	}
	words, err := Describe(v, game, report, false)
	if report.Failure.Got == coach.Timeout {
		words.Answers += " " + v.Say("check.timeout", "limit", t.Timeout)
	}
	return chat.Paragraphs(chat.Lines(v.Say("check.failed"), chat.Block(words.Arguments...), words.Answers),
		words.Diagnosis, words.Steps.Steps), err
}
