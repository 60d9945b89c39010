package check

import (
	"context"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

const (
	// evidenceTime is how long a failure is looked into: once for more cases to judge by, and once for shrinking.
	evidenceTime = 3 * time.Second
	sampleSize   = 150
	// reruns is how often a failure has to come again, each time in a new process.
	reruns = 3
)

// report looks into a failure before it blames the solution for it.
func (s *Search) report(ctx context.Context) (Report, error) {
	if !s.failed || s.err != nil {
		return Report{Tried: s.tried, Slowest: s.slowest, Notes: s.Runner.Notes()}, s.err
	}
	// Only the size matters of an input that exhausts a solution, so shrinking it would teach nothing.
	isTooLarge := s.lastFine != nil && s.seen[len(s.seen)-1].Got.IsExhausted()
	if !isTooLarge {
		s.lookInto(ctx)
	}
	report := Judge(s.Puzzle, s.seen, isTooLarge)
	report.Run = s.failures[report.Failure.Case]
	report.Notes = s.Runner.Notes()
	switch obstacle := s.whateverTheInput(); {
	case s.err != nil:
	case obstacle != nil && report.Run.NoReturn:
		report.Failure = nil
		report.Mistakes = nil
	case obstacle != nil:
		s.err = obstacle
	case isTooLarge:
		report.LastFine = s.lastFine
	case !report.Failure.Got.IsExhausted() && !s.comesAgain(ctx, *report.Failure):
		report.IsFlaky = true
		report.Mistakes = nil
	}
	report.Tried = s.tried
	return report, s.err
}

// lookInto gathers what tells mistakes apart, and shrinks the failure.
// After a timeout it stops, since each further one costs as long, unless nothing has ended in time yet.
func (s *Search) lookInto(ctx context.Context) {
	var end time.Time
	mayGoOn := func() bool {
		last := s.seen[len(s.seen)-1].Got.Outcome
		return s.err == nil && last != coach.TimedOut && last != coach.OutOfMemory && s.Now().Before(end)
	}
	fails := func(c coach.Case) bool {
		s.seen = append(s.seen, s.try(ctx, c))
		return s.seen[len(s.seen)-1].IsWrong()
	}
	if example, err := puzzle.InputOf(s.Puzzle, s.Puzzle.Examples[0].Input); err == nil && len(s.seen) == 1 {
		fails(example)
	}
	end = s.Now().Add(evidenceTime)
	for _, next := range s.Puzzle.Coach.Sample(sampleSize) {
		if mayGoOn() {
			fails(next)
		}
	}
	end = s.Now().Add(evidenceTime)
	failure, _ := coach.Smallest(s.seen)
	coach.Shrink(failure.Case, mayGoOn, fails)
}

// whateverTheInput returns the obstacle if the solution gave no answer to any input, and failed alike on all.
func (s *Search) whateverTheInput() *runner.Error {
	first := s.seen[0]
	if slices.ContainsFunc(s.seen, func(o coach.Observation) bool { return o.Got != first.Got }) {
		return nil
	}
	switch _, isAnswer := s.Puzzle.Signature.Result.Read(string(first.Got.Answer)); {
	case first.Got.Outcome == coach.Crashed:
		return &runner.Error{Obstacle: runner.AlwaysCrashes, Detail: s.failures[first.Case].Crash}
	case first.Got.IsExhausted():
		return &runner.Error{Obstacle: runner.NeverEnds}
	case !isAnswer:
		return &runner.Error{Obstacle: runner.NeverAnswers, Detail: puzzle.Shorten(string(first.Got.Answer), longestCrash)}
	}
	return nil
}

func (s *Search) comesAgain(ctx context.Context, failure coach.Observation) bool {
	for range reruns {
		s.Runner.Restart()
		again := s.try(ctx, failure.Case)
		if !again.IsWrong() || again.Got.IsExhausted() {
			return again.IsWrong()
		}
	}
	return true
}
