// Package check looks for an input on which a learner's solution fails, and says why it does.
package check

import (
	"context"
	"iter"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

const (
	// Budget is the time that the stages share, which with compiling makes about ten seconds.
	Budget = 8 * time.Second
	// Even a slow solution gets fewestInStage inputs of every size, and a fast one moves on after mostInStage.
	fewestInStage, mostInStage = 4, 50_000
	// keptRight bounds the right answers of a quick stage that a diagnosis has to agree with.
	keptRight = 300
)

// Search is one check of one solution.
type Search struct {
	Puzzle puzzle.Puzzle
	Runner runner.Runner
	Budget time.Duration
	Now    func() time.Time
	// Progress is told before each case how many of all cases are done, or in Chosen how many stages are begun.
	Progress func(done, total int)

	tried int
	seen  []coach.Observation
	// failures has what the runner said of each case that failed.
	failures map[coach.Case]runner.Result
	// lastFine ends the last stage that the solution got through, once it is past the quick ones.
	lastFine    coach.Case
	slowest     time.Duration
	isExhausted bool // it has run out of time or memory twice on one case
	failed      bool
	err         error
}

// Chosen tries the traps, and then hard inputs from small to large.
func (s *Search) Chosen(ctx context.Context) (Report, error) {
	c := s.Puzzle.Coach
	s.tryTraps(ctx)
	end := s.Now().Add(s.Budget)
	for i, stage := range c.Stages {
		share := s.Now().Add(end.Sub(s.Now()) / time.Duration(len(c.Stages)-i))
		kept := keptRight
		if i >= c.Quick {
			kept = 1
		}
		s.tryUntilFailure(ctx, stage, kept, func(done int) bool {
			s.Progress(i+1, len(c.Stages))
			return done < fewestInStage || done < mostInStage && s.Now().Before(share)
		})
		if !s.failed && s.err == nil && i+1 >= c.Quick {
			s.lastFine = s.seen[len(s.seen)-1].Case
		}
	}
	return s.report(ctx)
}

// All tries every input, smallest first, after a quick look at the traps.
func (s *Search) All(ctx context.Context) (Report, error) {
	s.tryTraps(ctx)
	if !s.failed {
		s.tried = 0 // the traps come again
	}
	s.tryUntilFailure(ctx, s.Puzzle.Coach.All, keptRight, func(done int) bool {
		s.Progress(done, s.Puzzle.Coach.Count)
		return true
	})
	return s.report(ctx)
}

func (s *Search) tryTraps(ctx context.Context) {
	s.tryUntilFailure(ctx, slices.Values(s.Puzzle.Coach.TrapCases()), keptRight, func(int) bool { return true })
}

// tryUntilFailure remembers the first few right answers, and any wrong one.
func (s *Search) tryUntilFailure(
	ctx context.Context, cases iter.Seq[coach.Case], kept int, goesOn func(done int) bool,
) {
	if s.failed {
		return
	}
	done := 0
	for next := range cases {
		if s.failed || s.err != nil || !goesOn(done) {
			return
		}
		if seen := s.try(ctx, next); seen.IsWrong() || done < kept {
			s.seen = append(s.seen, seen)
		}
		done++
	}
}

func (s *Search) try(ctx context.Context, c coach.Case) coach.Observation {
	result, err := s.Runner.Run(ctx, c)
	// Garbage from earlier cases, or a stalled machine, can exhaust a right solution once.
	if outcome := result.Got.Outcome; (outcome == coach.TimedOut || outcome == coach.OutOfMemory) && !s.isExhausted {
		s.Runner.Restart()
		result, err = s.Runner.Run(ctx, c)
		s.isExhausted = result.Got.IsExhausted()
	}
	if strings.ContainsRune(string(result.Got.Answer), utf8.RuneError) {
		err = &runner.Error{Obstacle: runner.NotUTF8}
	}
	if err != nil {
		s.err = err
		return coach.Observation{Case: c, Got: coach.Result{Answer: c.Answer()}}
	}
	seen := coach.Observation{Case: c, Got: result.Got}
	s.tried++
	s.slowest = max(s.slowest, result.CPU)
	if seen.IsWrong() {
		if !s.failed {
			s.failures = map[coach.Case]runner.Result{}
		}
		s.failed = true
		s.failures[c] = result
	}
	return seen
}
