package table

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/store"
)

const (
	sweepBatch = 200
	// lagAllowed is longer than an answer takes, so that a board on its way is not painted twice.
	lagAllowed = 5 * time.Second
)

// Sweep applies the deadlines that have passed, and returns the tables whose boards need a Repaint.
// Any request would apply them too; a sweep only makes them show sooner.
func (s *Service) Sweep(ctx context.Context) (changed []string, err error) {
	var due []string
	err = s.Store.Read(ctx, func(tx *store.Tx) (err error) {
		due, err = tx.DueTables(s.Now(), s.Uptime.lasted(s.Now()), sweepBatch)
		return err
	})
	s.Uptime.Reach(err == nil, s.Now())
	for _, id := range due {
		didChange, failure := s.change(ctx, id, s.applyDeadline)
		if err = errors.Join(err, failure); didChange {
			changed = append(changed, id)
		}
		if store.IsOutage(failure) {
			s.Uptime.Reach(false, s.Now())
			break
		}
	}
	return changed, err
}

// Lagging returns the tables whose boards a failed edit or a crash has left behind.
func (s *Service) Lagging(ctx context.Context) (tables []string, err error) {
	err = s.Store.Read(ctx, func(tx *store.Tx) (err error) {
		tables, err = tx.LaggingBoards(s.Now().Add(-lagAllowed), sweepBatch)
		return err
	})
	return tables, err
}

// Withdraw makes a person leave every open table that can be read, repaints the boards, and returns the tables.
func (s *Service) Withdraw(ctx context.Context, person string) (tables []string, err error) {
	err = s.Store.Read(ctx, func(tx *store.Tx) (err error) {
		tables, err = tx.OpenTablesOf(person)
		return err
	})
	for _, id := range tables {
		_, failure := s.change(ctx, id, func(t *table, m moment) {
			if i := t.seatOf(person); i >= 0 && t.row.Phase == store.Lobby {
				t.Seats = slices.Delete(t.Seats, i, i+1)
				t.lobbyChanged(m)
			} else {
				_ = t.leave(person, m) // a refusal means that their game is over already
			}
		})
		if failure == nil {
			s.Repaint(ctx, id)
		} else if !errors.Is(failure, store.ErrDamaged) {
			return nil, failure
		}
	}
	return tables, err
}

func (s *Service) change(ctx context.Context, id string, apply func(*table, moment)) (changed bool, err error) {
	err = s.Store.Write(ctx, func(tx *store.Tx) error {
		t, err := s.load(tx, id)
		if err != nil {
			return err
		}
		apply(t, s.moment())
		changed = t.changed
		return s.save(tx, t)
	})
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return changed && err == nil, err
}
