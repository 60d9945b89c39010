package study

import (
	"cmp"
	"context"
	"errors"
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
	Games     puzzle.List
	Store     *store.Store
	Repainter *live.Repainter
	Catalogue *locale.Catalogue
	Now       func() time.Time
	Random    func() *rand.Rand
	// HasPassed reports whether a stored time has come, with every outage before it added.
	HasPassed func(time.Time) bool
	GroupOf   func(ctx context.Context, group string) (Group, error)
	// IsMuted reports whether a person's pings are off, and TogglePings answers a press that changes it.
	IsMuted     func(tx *store.Tx, person string) (bool, error)
	TogglePings chat.Handler
}

// Group is what a set needs of a group's settings.
type Group struct {
	// Language is empty for that of whoever opens a set.
	Language locale.Language
	// EndOfDay returns when the group's day ends, so many days after a time.
	EndOfDay func(from time.Time, days int) time.Time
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

// endIfDue ends a set whose deadline has passed, which then takes the place of the channel's last.
func (s *Service) endIfDue(tx rows, current *set) error {
	if !current.isOpen() || !s.HasPassed(current.endsAt) {
		return nil
	}
	current.endAt(current.endsAt, s.Now())
	return s.saveDeadline(tx, current)
}

func (s *Service) saveDeadline(tx rows, current *set) error {
	if err := tx.saveChange(current, s.Now()); err != nil || current.isOpen() {
		return err
	}
	return tx.dropSets(`group_id = $1 AND channel_id = $2 AND id <> $3`, current.group, current.channel, current.id)
}

// Due lists the sets whose reminder or end has come.
func (s *Service) Due(ctx context.Context, limit int) ([]string, error) {
	return store.Get(ctx, s.Store, func(tx *store.Tx) ([]string, error) { return rows{tx}.dueSets(s.Now(), limit) })
}

// HandleDue ends a set, or owes its reminders.
func (s *Service) HandleDue(ctx context.Context, id string) (behind []repaint.Request, err error) {
	err = s.Store.Write(ctx, func(shared *store.Tx) error {
		tx := rows{shared}
		if _, err := tx.sets(`id IN (`+besideSet("$1")+`)`, id); err != nil { // an end reaches both, so they lock in order
			return err
		}
		due, err := tx.set(id)
		if err != nil || !due.isOpen() || !s.HasPassed(due.dueAt) {
			return err
		} else if due.endsAt.After(s.Now()) {
			return s.oweReminders(tx, due)
		}
		behind = []repaint.Request{due.repaint()}
		return s.endIfDue(tx, due)
	})
	return behind, store.UnlessMissing(err)
}

// Forget deletes a person's record and their lines, and returns the boards that had those.
func (s *Service) Forget(shared *store.Tx, person string) (behind []repaint.Request, err error) {
	tx := rows{shared}
	if err := tx.LockPerson(person); err != nil {
		return nil, err
	}
	sets, err := tx.sets(`id IN (SELECT set_id FROM study_members WHERE user_id = $1
		UNION SELECT id FROM study_sets WHERE host_id = $1)`, person)
	if err != nil {
		return nil, err
	}
	for _, next := range sets {
		if next.host == person {
			next.host = ""
		}
		next.version++
		behind = append(behind, next.repaint())
		if err := tx.saveChange(next, s.Now()); err != nil {
			return nil, err
		}
	}
	return behind, tx.ExecEach(person,
		`DELETE FROM study_members WHERE user_id = $1`, `DELETE FROM checks WHERE user_id = $1`)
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
		shown, version = b.message(), current.version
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
		current, err := tx.openSetIn(group, channel)
		if err == nil && current.sees(nil) {
			names = current.puzzles
		}
		return store.UnlessMissing(err)
	})
	return names, err
}

// Replace implements live.Replacer.
func (s *Service) Replace(shared *store.Tx, id string, deleted store.Message) ([]repaint.Request, error) {
	tx := rows{shared}
	shown, err := tx.set(id)
	if err != nil || deleted.ChannelID == "" {
		return nil, store.UnlessMissing(err)
	}
	shown.version++ // the new board's edition
	_, err = tx.OwePost(store.Post{
		Kind: BoardPost, Subject: deleted.Subject, Number: deleted.Edition, Edition: shown.version,
		Channel: deleted.ChannelID, IsSlow: true,
	}, s.Now())
	return nil, cmp.Or(err, tx.saveSet(shown))
}

// BoardPost takes the place of a board that has been deleted.
const BoardPost store.PostKind = "study_board"

// WriteBoard is the outbox.Author of a BoardPost.
func (s *Service) WriteBoard(ctx context.Context, post store.Post) (draft outbox.Draft, err error) {
	err = s.read(ctx, func(tx rows) error {
		shown, err := tx.set(post.Subject.ID())
		if err != nil {
			return err
		}
		b, err := s.boardOf(tx, shown, post.Edition)
		if err == nil {
			draft.Reply = s.tracked(b)
		}
		return err
	})
	return draft, err
}

// HasOtherName reports whether a person stands under another name in any of a group's sets.
func HasOtherName(tx *store.Tx, group string, person store.Person) (bool, error) {
	sets, err := rows{tx}.sets(misnaming, group, person.UserID, person.Name)
	return sets != nil, err
}

const misnaming = `group_id = $1 AND id IN (SELECT set_id FROM study_members
	WHERE user_id = $2 AND name <> $3 AND has_left = 0)`

// Rename gives a person their present name in a group's sets, whose boards then follow.
func (s *Service) Rename(shared *store.Tx, group string, person store.Person) error {
	tx := rows{shared}
	sets, err := tx.sets(misnaming, group, person.UserID, person.Name)
	for _, next := range sets {
		next.version++
		err = errors.Join(err, tx.saveChange(next, s.Now()),
			tx.Exec(`UPDATE study_members SET name = $3 WHERE set_id = $1 AND user_id = $2`, next.id, person.UserID, person.Name))
	}
	return err
}
