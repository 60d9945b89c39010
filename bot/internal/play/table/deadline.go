package table

import (
	"context"
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/play/downtime"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

const sweepBatch = 200

func (s *Service) round(t *Table) downtime.Round {
	return downtime.Round{Group: t.Group, Channel: t.Channel, Due: t.Due, Length: t.RoundLength, Settled: t.row.Settled, Grace: s.graceOf(t.Pace.IsSlow)}
}

func (s *Service) graceOf(isRelaxed bool) time.Duration {
	if isRelaxed {
		return s.Grace
	}
	return 0
}

// Deadline is when a table's round or lobby will close, with the downtime so far added.
func (s *Service) Deadline(t *Table) time.Time { return s.Downtime.Deadline(s.round(t)) }

// hasRunOut takes the time since which the table's public board has been behind. The clock stands while
// the board has not shown since the clock last started, or has been behind for long: Delay then makes up for that.
// A relaxed round, which has a Grace, starts only once it has been shown, and does not stand after that.
func (s *Service) hasRunOut(round downtime.Round, behindSince, now time.Time) bool {
	isHidden := round.Grace == 0 && !behindSince.IsZero() && (!behindSince.After(round.CountsFrom()) || now.Sub(behindSince) >= live.Noticeable)
	return !isHidden && s.Downtime.HasRunOut(round)
}

func (s *Service) applyDeadline(t *Table, messages []store.Message, m rules.Moment) (effect rules.Effect) {
	var behindSince time.Time
	for _, message := range messages {
		if message.Viewer == "" && !message.Superseded {
			behindSince = message.BehindSince
		}
	}
	if t.IsOpen() && s.hasRunOut(s.round(t), behindSince, m.Now) {
		effect, _ = t.Apply(rules.Expire{}, m)
	}
	return effect
}

// Delay gives a table's round the time back for which its board has just been hidden.
func (s *Service) Delay(tx playdb.Tx, id string, hidden time.Duration) error {
	row, err := tx.Table(id)
	if errors.Is(err, store.ErrNotFound) || err == nil && (row.Due.IsZero() || row.IsRelaxed) {
		return nil
	} else if err != nil {
		return err
	}
	round := downtime.Round{Group: row.Group, Channel: row.Channel, Due: row.Due, Length: row.Round, Settled: row.Settled}
	if rules.Phase(row.Phase) == rules.Lobby {
		round.Length = rules.LobbyLife
	}
	round = s.Downtime.Settle(round, hidden)
	return tx.DelayTable(id, round.Due, round.Settled)
}

// Sweep applies the deadlines that have passed, and returns the subjects that changed. Any action would apply
// them too; a sweep only makes them show sooner. Its error is of the whole database, never of one table.
func (s *Service) Sweep(ctx context.Context) (changed []repaint.Request, err error) {
	var due []playdb.DueTable
	if s.Downtime.IsDatabaseDown() {
		err = s.Store.ProveWrite(ctx, s.Now()) // a full disk still serves reads
	}
	if err == nil {
		err = s.Store.Read(ctx, func(tx playdb.Tx) (err error) {
			due, err = tx.DueTables(s.Now())
			return err
		})
	}
	if err == nil || store.IsOutage(err) {
		s.Downtime.Reached(err == nil)
	}
	for _, next := range due {
		round := downtime.Round{Group: next.Group, Channel: next.Channel, Due: next.Due, Settled: next.Settled,
			Length: time.Duration(next.RoundMilliseconds) * time.Millisecond, Grace: s.graceOf(next.IsRelaxed)}
		if len(changed) >= sweepBatch || ctx.Err() != nil {
			break
		} else if !s.hasRunOut(round, next.BehindSince, s.Now()) {
			continue
		}
		err := s.setAside.Try(ctx, s.Log, playdb.TableSubject(next.ID), s.Now(), func() error {
			behind, err := s.expire(ctx, next.ID)
			changed = append(changed, behind...)
			return err
		})
		if err != nil {
			s.Downtime.Reached(false)
			return changed, err
		}
	}
	return changed, err
}

// expire skips a table that another transaction holds, which applies the deadline itself.
func (s *Service) expire(ctx context.Context, id string) (behind []repaint.Request, err error) {
	err = s.Store.Write(ctx, func(tx playdb.Tx) error {
		behind = nil
		t, err := s.decode(tx.TableIfFree(id))
		if err != nil {
			return err
		}
		messages, err := tx.Messages(t.Subject())
		if err != nil {
			return err
		}
		m := s.moment()
		effect := s.applyDeadline(t, messages, m)
		if !effect.Changed {
			return nil
		}
		behind, err = s.saveAndTell(tx, t, effect, "", m.Now)
		return err
	})
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return behind, err
}
