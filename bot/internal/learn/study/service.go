package study

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Service answers /study and its controls, and keeps each person's record.
type Service struct {
	Puzzles   puzzle.List
	Outbox    *outbox.Outbox
	Store     *store.Store
	Repainter *live.Repainter
	Catalogue *locale.Catalogue
	Now       func() time.Time
	Random    func() *rand.Rand
	// HasPassed reports whether a stored time has come, with every outage before it added.
	HasPassed  func(time.Time) bool
	SettingsOf func(tx *store.Tx, server string) (Settings, error)
	// RunsCode is set if /check runs solutions.
	RunsCode bool
	// IsMuted reports whether a person's pings are off, and TogglePings answers a press that changes it.
	IsMuted     func(tx *store.Tx, person string) (bool, error)
	TogglePings chat.Handler
}

func (s *Service) read(ctx context.Context, work func(rows) error) error {
	return s.Store.Read(ctx, func(tx *store.Tx) error { return work(rows{tx}) })
}

// writeAs is a transaction that a person's /forget cannot overtake. It is told whether the request is a repeat.
func (s *Service) writeAs(ctx context.Context, r *chat.Request, work func(tx rows, isRepeat bool) error) error {
	return s.Store.Write(ctx, func(tx *store.Tx) error {
		if err := tx.LockPerson(r.Person.ID); err != nil {
			return err
		}
		isFirst, err := tx.FirstDelivery(r.ID, s.Now())
		if err != nil {
			return err
		}
		return work(rows{tx}, !isFirst)
	})
}

// Due lists the sets whose reminder or end has come.
func (s *Service) Due(ctx context.Context, limit int) ([]string, error) {
	return store.Get(ctx, s.Store, func(tx *store.Tx) ([]string, error) { return rows{tx}.dueSets(s.Now(), limit) })
}

// HandleDue ends a set, or owes its reminders.
func (s *Service) HandleDue(ctx context.Context, id string) (behind []repaint.Request, err error) {
	err = s.Store.Write(ctx, func(shared *store.Tx) error {
		tx := rows{shared}
		at, err := tx.placeOfSet(id)
		if err != nil {
			return err
		}
		g, newest, changed, err := s.settled(tx, at)
		behind = changed
		if err != nil || newest == nil || newest.id != id || !newest.isOpen() || !s.HasPassed(newest.dueAt) {
			return err
		}
		return s.remind(tx, g, newest)
	})
	return behind, store.UnlessMissing(err)
}

// Lock implements live.Source.
func (s *Service) Lock(tx *store.Tx, id string) (version int, hasEnded bool, err error) {
	locked, err := rows{tx}.set(id)
	if err != nil {
		return 0, false, err
	}
	return locked.version, false, nil
}

// Render implements live.Source.
func (s *Service) Render(ctx context.Context, id string, m store.Message) (shown chat.Message, version int, err error) {
	err = s.read(ctx, func(tx rows) error {
		current, err := tx.set(id)
		if err != nil {
			return err
		}
		b, err := s.boardOf(tx, current, m.Edition)
		shown = b.message()
		version = current.version
		if m.Superseded {
			shown = b.movedNotice()
		}
		return err
	})
	return shown, version, err
}

// PuzzlesIn lists those of a channel's open set. A mock test has none that may be known.
func (s *Service) PuzzlesIn(ctx context.Context, group, channel string) (names []string, err error) {
	err = s.read(ctx, func(tx rows) error {
		current, err := tx.openSetIn(place{group, channel})
		if err == nil && current.sees(nil) {
			names = s.Puzzles.Among(current.Keys).Names()
		}
		return store.UnlessMissing(err)
	})
	return names, err
}
