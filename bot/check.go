package bot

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
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// CheckOptions says which solution Check runs, and how.
type CheckOptions struct {
	Game string
	// File holds solution(…) in Python, JavaScript, Java or C++. If it is empty, Command is run for each case.
	File    string
	Command []string
	// Timeout is the time for one case.
	Timeout time.Duration
	// All tries every input, in a game that has few enough.
	All  bool
	JSON bool
	// Locale is the terminal's, such as ko_KR.UTF-8.
	Locale string

	budget time.Duration // for tests; 0 is the usual
}

// checkResult is what --json prints.
type checkResult struct {
	Passed   bool     `json:"passed"`
	Tried    int      `json:"tried"`
	Input    string   `json:"input,omitempty"`
	Expected string   `json:"expected,omitempty"`
	Got      string   `json:"got,omitempty"`
	Mistakes []string `json:"mistakes,omitempty"`
	Error    string   `json:"error,omitempty"`
}

// Check runs a solution on this machine, and reports the smallest input that it finds it failing on.
// Its error, in the terminal's language, says why it could not run. When ctx ends it stops, and leaves nothing behind.
func Check(ctx context.Context, options CheckOptions, streams Streams) (passed bool, err error) {
	catalogue, err := puzzles.All().Catalogue()
	if err != nil {
		return false, err
	}
	v := catalogue.In(locale.Language(options.Locale))
	game, err := findGame(puzzles.All().Coached(), options.Game)
	var report check.Report
	if err == nil {
		report, err = search(ctx, v, game.Coach, options, streams.Err)
	}
	if obstacle, ok := errors.AsType[*runner.Error](err); ok {
		err = errors.New(v.Say("check.cannot."+string(obstacle.Obstacle), "detail", obstacle.Detail))
	} else if err != nil && ctx.Err() != nil {
		err = errors.New(v.Say("check.interrupted"))
	}
	passed = err == nil && report.Failure == nil
	if options.JSON {
		return passed, errors.Join(err, json.NewEncoder(streams.Out).Encode(resultOf(report, options.Timeout, err)))
	} else if err != nil {
		return false, err
	}
	text, err := reportText(v, game, report, options)
	if err == nil {
		_, err = fmt.Fprintln(streams.Out, console.Render(text, isStyled(streams.Out)))
	}
	return passed, err
}

func isStyled(out io.Writer) bool { return console.IsTerminal(out) && os.Getenv("NO_COLOR") == "" }

func search(ctx context.Context, v *locale.Voice, c *coach.Coach, options CheckOptions, progress io.Writer) (report check.Report, err error) {
	s := &check.Search{Coach: c, Budget: check.Budget, Now: time.Now}
	if options.budget > 0 {
		s.Budget = options.budget
	}
	switch {
	case options.All && c.All == nil:
		return report, errors.New(v.Say("check.too_many_inputs"))
	case options.File == "" && len(options.Command) > 0:
		s.Runner = runner.Command(options.Command, options.Timeout, c.HasListAnswers)
	default:
		if s.Runner, err = runner.File(ctx, options.File, c.Traps[0], options.Timeout); err != nil {
			return report, err
		}
	}
	defer s.Runner.Close()
	if !options.All {
		if console.IsTerminal(progress) {
			fmt.Fprintln(progress, v.Say("check.running"))
		}
		return s.Chosen(ctx)
	}
	bar := console.NewBar(progress)
	defer bar.End()
	s.Progress = bar.Show
	return s.All(ctx)
}

func resultOf(report check.Report, timeout time.Duration, err error) checkResult {
	result := checkResult{Tried: report.Tried}
	switch failure := report.Failure; {
	case err != nil:
		result.Error = err.Error()
	case failure == nil:
		result.Passed = true
	default:
		result.Input, result.Expected, result.Got, result.Mistakes = failure.String(), string(failure.Answer()), string(failure.Got), report.Mistakes
		switch failure.Got {
		case coach.Crash:
			result.Got += ": " + report.Crash
		case coach.Timeout:
			result.Got += ": over " + timeout.String()
		}
	}
	return result
}

func reportText(v *locale.Voice, game puzzle.Puzzle, report check.Report, options CheckOptions) (string, error) {
	switch c := game.Coach; {
	case report.Failure != nil:
	case options.All:
		return chat.Lines(v.Say("check.passed", "count", report.Tried), v.Say("check.passed.all")), nil
	default:
		tried := v.Say("check.passed.chosen", "traps", len(c.TrapCases()), "hard", v.Say(game.Name+".hard_inputs"))
		if c.All != nil {
			tried += " " + v.Say("check.passed.try_all", "count", c.Count)
		}
		return chat.Lines(v.Say("check.passed", "count", report.Tried), tried), nil
	}
	words, err := check.Describe(v, game, report, false)
	if report.Failure.Got == coach.Timeout {
		words.Answers += " " + v.Say("check.timeout", "limit", options.Timeout)
	}
	return chat.Paragraphs(chat.Lines(v.Say("check.failed"), chat.Block(words.Arguments...), words.Answers), words.Diagnosis, words.Steps.Steps), err
}
