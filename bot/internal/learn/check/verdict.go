package check

import (
	"context"
	"errors"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/learn/calc"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// conclude records what a check that was run has found, and words it.
func (c *run) conclude(ctx context.Context, report Report, err error) (chat.Message, ending) {
	obstacle, isObstacle := errors.AsType[*runner.Error](err)
	end := endedByFault
	switch {
	case isObstacle:
		return c.verdict(chat.Lines("❌ "+obstacleText(c.r.Voice, obstacle), c.subject()), report), endedBroken
	case err == nil && report.Passed():
		return c.passed(ctx, report), endedPassed
	case err == nil, errors.Is(err, context.DeadlineExceeded) && report.Failure != nil:
		return c.failed(ctx, report), endedFailed
	case errors.Is(err, context.DeadlineExceeded):
		text := c.r.Say("check.ended.out_of_time", "seconds", int(c.Runs.CheckTime.Seconds()), "count", report.Tried,
			"slowest", report.Slowest.Milliseconds())
		return c.verdict(chat.Lines(text, c.subject()), report), endedOutOfTime
	case errors.Is(err, errWaitedTooLong):
		end = endedUnstarted
	case errors.Is(err, context.Canceled):
		end = endedByShutdown
	default:
		c.Log.Error("a check could not be run", "error", err)
	}
	return c.unfinished(c.r.Say("check.ended." + string(end))), end
}

// obstacleText keeps what the solution or its compiler said short, and as text.
func obstacleText(v *locale.Voice, obstacle *runner.Error) string {
	const mostLines, longestLine = 8, 140
	lines := strings.Split(strings.TrimSpace(obstacle.Detail), "\n")
	lines = lines[:min(len(lines), mostLines)]
	for i, line := range lines {
		lines[i] = chat.Literal(puzzle.Shorten(line, longestLine))
	}
	detail := ""
	if len(lines) > 1 {
		detail = chat.SourceBlock("text", lines...)
	} else if lines[0] != "" {
		detail = chat.Code(lines[0])
	}
	return v.Say("check.cannot."+string(obstacle.Obstacle), "detail", detail)
}

// verdict adds to a text the runner's notes, the code, and Try again before any other buttons.
func (c *run) verdict(text string, report Report, buttons ...chat.Button) chat.Message {
	retry := choice{Puzzle: c.Puzzle, IsBorrowed: c.IsBorrowed} // the next may be in another language
	again := chat.Button{Control: chat.ControlOf(againRoute, retry), Label: c.r.Say("check.try_again"), Emoji: "✏️"}
	again.Primary = !report.Passed() || report.Tried == 0
	report.Toolchain = ""
	return c.withCode(chat.Message{
		Text: chat.Paragraphs(text, notesText(c.r.Voice, report.Notes)), Private: true,
		Rows: chat.InRows(append([]chat.Button{again}, buttons...)),
	})
}

// note records an outcome, unless the code is not the asker's. It returns a line that says which.
func (c *run) note(ctx context.Context, outcome Outcome) (mayShare bool, line string) {
	if c.IsBorrowed {
		return false, c.r.Say("check.borrowed")
	}
	outcome.Puzzle = c.Puzzle
	outcome.At = c.at
	done, trouble := c.keep(ctx, c.r, outcome)
	c.Refresh(done.Behind...)
	if outcome.Grade == Passed && trouble == "" {
		trouble = c.r.Say("check.recorded")
	}
	return !done.IsSecret && !c.r.IsForcedPrivate, trouble
}

func (c *run) passed(ctx context.Context, report Report) chat.Message {
	v := c.r.Voice
	mayShare, recorded := c.note(ctx, Outcome{Grade: Passed})
	speed := v.Say("check.passed.slowest", "milliseconds", max(report.Slowest.Milliseconds(), 1))
	if c.puzzle.Source.HasEfficiencyTest {
		speed += " " + v.Say("check.passed.efficiency")
	}
	text := chat.Lines(v.Say("check.passed", "count", report.Tried), chosenText(v, c.puzzle), speed,
		c.subject()+toolchainSuffix(report), chat.Small(recorded))
	if !mayShare || !c.r.CanAttach {
		return c.verdict(text, report)
	}
	share := chat.Button{Control: chat.NewControl(shareRoute, c.Puzzle), Label: v.Say("check.share"), Emoji: "📤"}
	return c.verdict(text, report, share)
}

func toolchainSuffix(report Report) string {
	if report.Toolchain == "" {
		return ""
	}
	return " · " + quoteNote(report.Toolchain)
}

func (c *run) failed(ctx context.Context, report Report) chat.Message {
	v, p := c.r.Voice, c.puzzle
	mayShare, recorded := c.note(ctx, Outcome{Mistake: report.habit()})
	footer := chat.Lines(c.subject(), chat.Small(recorded))
	buttons := []chat.Button{calc.HintButton(v, p)}
	if mayShare {
		buttons = append(buttons, askButtons(v, p, report, c.r.CanAttach)...)
	}
	switch {
	case report.Failure == nil:
		return c.verdict(chat.Lines("❌ "+report.diagnosis(v), footer), report, buttons...)
	case report.LastFine != nil:
		return c.verdict(chat.Lines(report.tooLarge(v, p), footer), report, buttons...)
	}
	failure, files := report.failure(v, p, c.r.CanAttach)
	text := chat.Lines(v.Say("check.failed"), failure)
	room := chat.MaxText - chat.Length(c.verdict(footer, report).Text+"\n")
	message := c.verdict(chat.Lines(report.withWorking(v, text, room), footer), report, buttons...)
	message.Files = append(files, message.Files...)
	return message
}
