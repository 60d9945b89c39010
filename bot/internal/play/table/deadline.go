package table

import (
	"context"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/play/deadline"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// hiddenSince is since when somebody whom the table waits for has been unable to see it, and the messages that show it.
func (s *Service) hiddenSince(tx playdb.Tx, t *Table) (time.Time, []store.Message, error) {
	if !t.IsOpen() || t.AwaitsBoard { // its clock has not started
		return time.Time{}, nil, nil
	}
	var awaited []string
	for i, seat := range t.Seats {
		if t.WaitsFor(i) {
			awaited = append(awaited, seat.ID)
		}
	}
	boards, err := tx.Boards(t.row)
	return deadline.HiddenSince(boards, awaited, s.Now()), boards, err
}

// applyDeadline closes the round or the lobby, if its players have had all of its time.
func (s *Service) applyDeadline(tx playdb.Tx, t *Table, m rules.Moment) (effect rules.Effect, err error) {
	if !s.Contact.HasPassed(t.Due) {
		return effect, nil
	}
	since, boards, err := s.hiddenSince(tx, t)
	switch {
	case err != nil:
		return effect, err
	case since.IsZero():
	case m.Now.Sub(since) >= t.Pace.Patience:
		effect, _ = t.Apply(rules.Cancel{}, m)
		return effect, nil
	default:
		if err := s.Contact.MakeUp(tx, t.ID, since); err != nil {
			return effect, err
		}
		t.row, err = tx.Table(t.ID)
		t.Due = t.row.Due
		if err != nil || !s.Contact.HasPassed(t.Due) {
			return effect, err
		}
	}
	effect, _ = t.Apply(rules.Expire{Absent: t.absent(boards)}, m)
	return effect, nil
}

// absent lists those who need a private board, and have neither opened one nor moved.
func (t *Table) absent(boards []store.Message) (people []string) {
	for _, seat := range t.Seats {
		hasBoard := slices.ContainsFunc(boards, func(m store.Message) bool { return m.Viewer == seat.ID })
		if t.IsPrivate && !hasBoard && !seat.HasMoved() {
			people = append(people, seat.ID)
		}
	}
	return people
}

// noteHeadStarts follows a MakeUp in a race. Those whose own board was showing have had that time to think.
func (s *Service) noteHeadStarts(tx playdb.Tx, t *Table, boards []store.Message) (err error) {
	t.row, err = tx.Table(t.ID)
	if err != nil {
		return err
	}
	for i, seat := range t.Seats {
		if deadline.HiddenSince(boards, []string{seat.ID}, s.Now()).IsZero() {
			t.Seats[i].HeadStart += t.row.Due.Sub(t.Due)
		}
	}
	t.Due = t.row.Due
	return s.save(tx, t, rules.Effect{}, s.Now())
}

// MakeUp gives a round the time back for which it has been hidden. It returns the boards whose countdown is then wrong.
func (s *Service) MakeUp(tx playdb.Tx, id string) (behind []repaint.Request, err error) {
	t, err := s.Load(tx, id)
	if t == nil {
		return nil, err
	}
	since, boards, err := s.hiddenSince(tx, t)
	if err != nil || since.IsZero() {
		return nil, err
	}
	err = s.Contact.MakeUp(tx, id, since)
	if err == nil && t.IsRace() {
		err = s.noteHeadStarts(tx, t, boards)
	}
	if err != nil || !deadline.IsWorthShowing(s.Now().Sub(since), t.RoundLength) {
		return nil, err
	}
	for _, board := range boards {
		behind = append(behind, repaint.Request{Subject: board.Subject, Urgency: t.Repaint().Urgency})
		if err := tx.DoubtMessages(s.Now(), `subject = $2`, string(board.Subject)); err != nil {
			return nil, err
		}
	}
	return behind, nil
}

// HandleDue applies a table's deadline, or owes its reminder.
// Any action would apply the deadline too; this makes it show sooner.
// It skips a table that another transaction holds.
func (s *Service) HandleDue(ctx context.Context, id string) (behind []repaint.Request, err error) {
	err = s.Store.Write(ctx, func(tx playdb.Tx) error {
		behind = nil
		t, err := s.decode(tx.TableIfFree(id))
		if err != nil {
			return err
		}
		m := s.moment()
		effect, err := s.applyDeadline(tx, t, m)
		if err == nil && s.Contact.HasPassed(t.reminderAt()) {
			t.posts.Reminded = max(t.Round(), 1)
			_, err = tx.OwePost(t.post(ReminderPost, t.Round()), m.Now)
		}
		if err == nil {
			behind, err = s.saveAndTell(tx, t, effect, "", m.Now)
		}
		return err
	})
	return behind, store.UnlessMissing(err)
}
