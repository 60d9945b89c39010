// Package check looks for an input on which a learner's solution fails, and says why it does.
package check

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/learn/check/runner"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

const (
	// Budget is the time that the stages share, which with compiling makes about ten seconds.
	Budget = 8 * time.Second
	// Even a slow solution gets fewestInStage inputs of every size, and a fast one moves on after mostInStage.
	fewestInStage, mostInStage = 2, 50_000
	// evidenceTime is how long a failure is looked into: once for more cases to judge by, and once for shrinking.
	evidenceTime = 3 * time.Second
	// keptRight bounds the right answers that a diagnosis has to agree with.
	keptRight  = 1500
	sampleSize = 150
)

// Search is one check of one solution.
type Search struct {
	Coach  *coach.Coach
	Runner runner.Runner
	Budget time.Duration
	Now    func() time.Time
	// Progress is told of each case that All tries.
	Progress func(done, total int)

	tried   int
	seen    []coach.Observation
	crashes map[string]string // by input
	failed  bool
	err     error
}

// Report is what a search found.
type Report struct {
	Tried    int
	Failure  *coach.Observation // the smallest; nil if the solution passed
	Crash    string             // what the solution said, if that was a crash
	Mistakes []string           // those that give every answer seen
}

// Chosen tries the traps, and then hard inputs from small to large.
func (s *Search) Chosen(ctx context.Context) (Report, error) {
	s.tryUntilFailure(ctx, slices.Values(s.Coach.TrapCases()), func(int) bool { return true })
	end := s.Now().Add(s.Budget)
	for i, stage := range s.Coach.Stages {
		share := s.Now().Add(end.Sub(s.Now()) / time.Duration(len(s.Coach.Stages)-i))
		s.tryUntilFailure(ctx, stage, func(done int) bool {
			return done < fewestInStage || done < mostInStage && s.Now().Before(share)
		})
	}
	return s.report(ctx)
}

// All tries every input, smallest first, after a quick look at the traps.
func (s *Search) All(ctx context.Context) (Report, error) {
	s.tryUntilFailure(ctx, slices.Values(s.Coach.TrapCases()), func(int) bool { return true })
	if !s.failed {
		s.tried = 0 // the traps come again
	}
	s.tryUntilFailure(ctx, s.Coach.All, func(done int) bool {
		s.Progress(done, s.Coach.Count)
		return true
	})
	return s.report(ctx)
}

func (s *Search) tryUntilFailure(ctx context.Context, cases iter.Seq[coach.Case], goesOn func(done int) bool) {
	done := 0
	for next := range cases {
		if s.failed || s.err != nil || !goesOn(done) {
			return
		}
		s.try(ctx, next)
		done++
	}
}

func (s *Search) try(ctx context.Context, c coach.Case) coach.Observation {
	result, err := s.Runner.Run(ctx, c)
	if err != nil {
		s.err = err
		return coach.Observation{Case: c, Got: c.Answer()}
	}
	seen := coach.Observation{Case: c, Got: result.Got}
	isWrong := seen.IsWrong()
	s.tried++
	if isWrong || len(s.seen) < keptRight {
		s.seen = append(s.seen, seen)
	}
	s.failed = s.failed || isWrong
	if result.Got == coach.Crash {
		if s.crashes == nil {
			s.crashes = map[string]string{}
		}
		s.crashes[c.String()] = result.Crash
	}
	return seen
}

func (s *Search) report(ctx context.Context) (Report, error) {
	if s.failed {
		s.lookInto(ctx)
	}
	report := Report{Tried: s.tried, Mistakes: s.Coach.Diagnose(s.seen)}
	if failure, found := coach.Smallest(s.seen); found {
		report.Failure, report.Crash = &failure, s.crashes[failure.String()]
	}
	return report, s.err
}

// lookInto gathers what tells mistakes apart, and shrinks the failure.
// After a timeout it stops, since each further one costs as long.
func (s *Search) lookInto(ctx context.Context) {
	var end time.Time
	mayGoOn := func() bool { return s.err == nil && s.seen[len(s.seen)-1].Got != coach.Timeout && s.Now().Before(end) }
	end = s.Now().Add(evidenceTime)
	for _, next := range s.Coach.Sample(sampleSize) {
		if mayGoOn() && !slices.ContainsFunc(s.seen, func(o coach.Observation) bool { return o.String() == next.String() }) {
			s.try(ctx, next)
		}
	}
	end = s.Now().Add(evidenceTime)
	failure, _ := coach.Smallest(s.seen)
	coach.Shrink(failure.Case, func(smaller coach.Case) bool { return mayGoOn() && s.try(ctx, smaller).IsWrong() })
}
