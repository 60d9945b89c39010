package study

import (
	"time"

	"github.com/starshot/starshot/bot/internal/store"
)

// leastShown is the shortest outage for which boards are edited, since they show no seconds.
const leastShown = time.Minute

// MakeUp adds an outage to the deadline of each open set, and to each mock test's clock that was running.
func (s *Service) MakeUp(shared *store.Tx, from, to time.Time) error {
	tx := rows{shared}
	sets, err := tx.sets(`due_at IS NOT NULL AND opened_at < $1 AND ends_at > $2`, to.UnixMilli(), from.UnixMilli())
	if err != nil {
		return err
	}
	for _, open := range sets {
		if err := makeUpClocks(tx, open, from, to); err != nil {
			return err
		}
		lost := lostSince(open.openedAt, from, to)
		if open.dueAt.Equal(open.endsAt) { // a reminder keeps its hour
			open.dueAt = open.dueAt.Add(lost)
		}
		open.endsAt = open.endsAt.Add(lost)
		open.lost += lost
		if lost >= leastShown {
			open.version++
			err = tx.saveChange(open, s.Now())
		} else {
			err = tx.saveSet(open)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// lostSince is how much of an outage lies after a start.
func lostSince(start, from, to time.Time) time.Duration {
	return max(min(to.Sub(from), to.Sub(start)), 0)
}

// makeUpClocks moves each running clock's start on, and with it the passes so far, whose times then stay as they were.
func makeUpClocks(tx rows, open *set, from, to time.Time) error {
	running, err := tx.membersWhere(open, `began_at IS NOT NULL`)
	for _, m := range running {
		if err != nil || !open.deadlineOf(m).After(from) {
			continue
		}
		lost := lostSince(m.beganAt, from, to)
		m.beganAt = m.beganAt.Add(lost)
		for name, k := range m.marks {
			for _, at := range []*time.Time{&k.PassedAt, &k.ClaimedAt} {
				if !at.IsZero() && at.Before(to) {
					*at = at.Add(lost)
				}
			}
			m.marks[name] = k
		}
		err = tx.saveMember(open, m)
	}
	return err
}
