package check

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/golden"
	"github.com/starshot/starshot/bot/internal/learn/check/line"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/learn/check/snippet"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/repaint"
)

type noRecords struct{ Records }

func (noRecords) Record(context.Context, *chat.Request, Outcome) (Recorded, error) {
	return Recorded{}, nil
}

// runOf is a check of the cache in a language, which has not been started.
func runOf(t *testing.T, language locale.Language) *run {
	t.Helper()
	p := named("cache")
	catalogue, err := locale.Load(p.Words)
	if err != nil {
		t.Fatal(err)
	}
	s := &Service{
		Records: noRecords{}, Refresh: func(...repaint.Request) {}, Log: slog.New(slog.DiscardHandler),
		Now: func() time.Time { return time.Time{} },
	}
	s.Runs = &Runs{Line: line.New(1, s.Now), CheckTime: checkTime}
	return &run{
		Service: s, r: &chat.Request{Voice: catalogue.In(language), CanAttach: true},
		submission: submission{choice: choice{Puzzle: p.Name, Language: runner.Python}, puzzle: p},
	}
}

// failing is the report of one result on an input of the cache with so many cities.
func failing(t *testing.T, count int, got coach.Result, isLarge bool) Report {
	t.Helper()
	p := named("cache")
	input, err := puzzle.InputOf(p, `1 [`+strings.Repeat(`"a",`, count)+`]`)
	if err != nil {
		t.Fatal(err)
	}
	report := Judge(p, []coach.Observation{{Case: input, Got: got}}, isLarge)
	if isLarge {
		report.LastFine = p.Coach.TrapCases()[0]
	}
	return report
}

// The reports that no test could get from a real solution quickly, as Discord, the terminal and --json word them.
func TestGoldenReports(t *testing.T) {
	t.Parallel()
	noted := failing(t, 1, coach.Crash(), false)
	noted.Run.Crash = "IndexError:\n  out of range"
	noted.Notes = runner.Notes{LeftOut: "8", OddType: "deque", LacksHeaders: true, Toolchain: "Python 3"}
	unreturned := failing(t, 1, coach.Crash(), false)
	unreturned.Run = runner.Result{NoReturn: true, Crash: "a.cpp:4"}
	flaky := failing(t, 1, coach.Returned(4), false)
	flaky.IsFlaky = true
	deep := failing(t, 8, coach.Result{Outcome: coach.TooDeep}, true)
	deep.Language = runner.Python
	deep.Run.Depth = 1000
	reports := []Report{
		{Tried: 9, Slowest: time.Second}, noted, unreturned, {Run: unreturned.Run}, flaky, deep,
		failing(t, 1, coach.Returned("5"), false), failing(t, 1, coach.Result{Answer: snippet.Unseen}, false),
		failing(t, 1, coach.Timeout(), false), failing(t, 8, coach.Timeout(), true),
		failing(t, 8, coach.Result{Outcome: coach.OutOfMemory}, true),
	}
	for _, language := range []locale.Language{locale.English, "ko"} {
		c := runOf(t, language)
		var said strings.Builder
		for _, report := range reports {
			message, end := c.conclude(t.Context(), report, nil)
			result, _ := json.Marshal(resultOf(report, time.Second, nil))
			fmt.Fprintf(&said, "## %s\n%s\n", end, message.Text)
			for _, button := range message.Rows[0].Buttons {
				fmt.Fprintln(&said, button.Label, button.Control, button.Primary)
			}
			terminal := Terminal{Timeout: time.Second}.verdict(c.r.Voice, c.puzzle, report)
			fmt.Fprintf(&said, "### bot check\n%s\n%s\n%s\n\n", terminal, notesText(c.r.Voice, report.Notes), result)
		}
		for _, err := range []error{errWaitedTooLong, errors.New("a fault")} {
			message, end := c.conclude(t.Context(), Report{}, err)
			fmt.Fprintf(&said, "## %s\n%s\n\n", end, message.Text)
		}
		golden.Text(t, "testdata/reports."+string(language)+".txt", said.String())
	}
}

func TestAFailureFitsAMessageAndItsInputIsNeverLost(t *testing.T) {
	t.Parallel()
	c := runOf(t, locale.English)
	const mostShown = 135 // the cities in 700 units
	for _, count := range []int{20, 60, mostShown, mostShown + 1} {
		report := failing(t, count, coach.Crash(), false)
		report.Run.Crash = strings.Repeat("x", longestCrash)
		message, _ := c.conclude(t.Context(), report, nil)
		isInFile := message.Files[0].Name == "cache-input.txt"
		if chat.Length(message.Text) > chat.MaxText || !strings.Contains(message.Text, "**hit**") ||
			isInFile != (count > mostShown) {
			t.Errorf("%d cities give %d files, and:\n%s", count, len(message.Files), message.Text)
		}
	}
}

// editor fails its first few edits, and keeps the texts of the others.
type editor struct {
	failures int
	texts    []string
}

func (e *editor) Edit(_ context.Context, _ chat.Address, m chat.Message) error {
	e.failures--
	if e.failures >= 0 {
		return errors.New("a 503")
	}
	e.texts = append(e.texts, m.Text)
	return nil
}

func TestAVerdictIsTriedSevenTimes(t *testing.T) {
	t.Parallel()
	c := runOf(t, locale.English)
	synctest.Test(t, func(t *testing.T) {
		for failures, want := range map[int]int{6: 1, 7: 0} {
			shown := &editor{failures: failures}
			c.Editor = shown
			c.deliver(t.Context(), chat.Address{}, chat.Message{Text: "the verdict"})
			if len(shown.texts) != want {
				t.Errorf("after %d failures it shows %q", failures, shown.texts)
			}
		}
	})
}

func TestProgressIsShownOnlyWhenItChanges(t *testing.T) {
	t.Parallel()
	c := runOf(t, locale.English)
	shown := &editor{failures: 1}
	c.Editor = shown
	c.Runs.ShowEvery = time.Second
	synctest.Test(t, func(t *testing.T) {
		c.ticket, _ = c.Runs.Line.Join("ann")
		if status := c.status(); status != c.r.Say("check.status.starting") {
			t.Errorf("it starts with %s", status)
		}
		stop := c.showProgress(t.Context(), chat.Address{})
		time.Sleep(1500 * time.Millisecond)
		c.stage.Store(2)
		c.tried.Store(40)
		time.Sleep(5 * time.Second)
		stop()
	})
	if len(shown.texts) != 1 || !strings.Contains(shown.texts[0], " ▰▰▱▱▱▱▱ ever larger inputs: 40 tried") {
		t.Errorf("it shows %q", shown.texts)
	}
}
