package check

import (
	"cmp"
	"context"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/repaint"
)

// Outcome is all that is kept of a check.
type Outcome struct {
	Puzzle string
	Grade  Grade
	// Mistake is set only where one alone gives every answer seen.
	Mistake string
	// At is when the solution was handed in, so that no wait in the line counts against it.
	At time.Time
}

// Grade is how far a solution got.
type Grade int

// The grades.
const (
	Failed Grade = iota
	// RightWhenSmall is of a solution that was tried only on small inputs, in a puzzle that turns on large ones.
	RightWhenSmall
	Passed
)

// Recorded is what came of keeping an Outcome.
type Recorded struct {
	Behind []repaint.Request
	// IsSecret is set if the puzzle is in a mock test of the person's, which others may have yet to sit.
	IsSecret bool
}

// Records keeps each person's outcomes.
type Records interface {
	// Record adds to the record of the person who asks.
	Record(ctx context.Context, r *chat.Request, outcome Outcome) (Recorded, error)
	// IsSecret is as in Recorded.
	IsSecret(ctx context.Context, person, puzzle string) (bool, error)
}

// keep records an outcome. A verdict needs no database, so a failure only becomes a line for the person.
func (s *Service) keep(ctx context.Context, r *chat.Request, outcome Outcome) (done Recorded, trouble string) {
	outcome.At = cmp.Or(outcome.At, s.Now())
	done, err := s.Records.Record(ctx, r, outcome)
	if err != nil {
		s.Log.Error("a check was not recorded", "error", err)
		return Recorded{IsSecret: true}, r.Say("check.not_recorded")
	}
	return done, ""
}
