package night

import (
	"context"
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/play/downtime"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// wait is the sign-up or the pause. Downtime holds it back as it does a round.
func (n *Night) wait() downtime.Round {
	wait := downtime.Round{Group: n.Group, Channel: n.Channel, Due: n.Due, Length: n.Pause()}
	if n.Phase == SigningUp {
		wait.Length = rules.LobbyLife
	}
	return wait
}

// Deadline is when a night's sign-up or pause will end, with the downtime so far added.
func (s *Service) Deadline(n *Night) time.Time { return s.Tables.Downtime.Deadline(n.wait()) }

func (s *Service) hasRunOut(n *Night) bool {
	return !n.Due.IsZero() && s.Tables.Downtime.HasRunOut(n.wait())
}

// Sweep ends the sign-ups and pauses whose time has run out, and returns the subjects that changed.
// Its error is of the whole database, never of one night.
func (s *Service) Sweep(ctx context.Context) (changed []repaint.Request, err error) {
	var due []string
	err = s.Tables.Store.Read(ctx, func(tx playdb.Tx) (err error) {
		due, err = tx.DueNights(s.Tables.Now())
		return err
	})
	for i := 0; i < len(due) && err == nil && ctx.Err() == nil; i++ {
		err = s.setAside.Try(ctx, s.Tables.Log, playdb.NightSubject(due[i]), s.Tables.Now(), func() error {
			behind, err := s.expire(ctx, due[i])
			changed = append(changed, behind...)
			return ignoreMissing(err)
		})
	}
	return changed, err
}

func (s *Service) expire(ctx context.Context, id string) (behind []repaint.Request, err error) {
	err = s.Tables.Store.Write(ctx, func(tx playdb.Tx) error {
		n, err := load(tx, id)
		if behind = nil; err != nil || !s.hasRunOut(n.Night) {
			return err
		}
		if n.Phase == SigningUp {
			n.end(Lapsed)
		} else if err := s.beginStage(tx, n.Night); err != nil {
			return err
		}
		behind, err = n.save(tx, s.Tables.Now())
		return err
	})
	return behind, err
}

func ignoreMissing(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}
