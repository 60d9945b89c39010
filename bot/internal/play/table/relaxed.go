package table

import (
	"context"
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
)

// longOutage is the longest stop of the bot that relaxed tables get no time back for.
const longOutage = 10 * time.Minute

func (t *Table) muted(tx playdb.Tx) ([]string, error) {
	if !t.Pace.PostsRounds {
		return nil, nil
	}
	return tx.MutedAt(t.ID)
}

// transactAndAnnounce is transact for a call whose answer can be a relaxed table's fresh board.
// If one is owed, the call takes it on, even if its own step is refused.
func (s *Service) transactAndAnnounce(ctx context.Context, call Call, takesSeat bool, take step) (Outcome, error) {
	var announces bool
	var muted []string
	out, err := s.transact(ctx, call, takesSeat, func(tx playdb.Tx, t *Table, m rules.Moment) (rules.Effect, rules.Refusal, error) {
		announces, t.Touched, t.posts.Channel = false, m.Now, call.PostIn
		effect, refusal, err := take(tx, t, m)
		if err == nil && t.AwaitsBoard && t.claim(m.Now) {
			announces, effect.Changed = true, true // the new version is the board's edition
			muted, err = t.muted(tx)
		}
		return effect, refusal, err
	})
	out.Announces, out.Muted = announces && !out.IsRepeat, muted
	return out, err
}

// TogglePings turns a person's pings off at all tables, or on again. A repeated call changes nothing.
func (s *Service) TogglePings(ctx context.Context, call Call) (isMuted bool, err error) {
	err = s.Store.Write(ctx, func(tx playdb.Tx) error {
		if err := tx.LockPerson(call.Person.ID); err != nil {
			return err
		}
		isFirst, err := tx.FirstDelivery(call.Request, s.Now())
		if err != nil {
			return err
		}
		if isMuted, err = tx.IsMuted(call.Person.ID); err != nil || !isFirst {
			return err
		}
		isMuted = !isMuted
		return tx.SetMuted(call.Person.ID, isMuted)
	})
	return isMuted, err
}

// OpenIn reads a person's open tables in a group, the earliest deadline first. An empty game is any.
func (s *Service) OpenIn(ctx context.Context, group, person, game string) (tables []*Table, err error) {
	err = s.Store.Read(ctx, func(tx playdb.Tx) error {
		ids, err := tx.OpenTablesIn(group, person, game)
		for _, id := range ids {
			// One that cannot be read must not hide the others.
			if t, err := s.decode(tx.Table(id)); err == nil {
				tables = append(tables, t)
			}
		}
		return err
	})
	return tables, err
}

// Pulse notes that the bot runs. A copy's first pulse adds a long outage to the deadlines of relaxed tables,
// in the same transaction, so that copies that start together add it once.
func (s *Service) Pulse(ctx context.Context, isFirst bool) error {
	return s.Store.Write(ctx, func(tx playdb.Tx) error {
		now := s.Now()
		last, err := tx.Pulse(now)
		if err != nil || !isFirst || last.IsZero() || now.Sub(last) <= longOutage {
			return err
		}
		return tx.DelayRelaxedTables(last.Add(longOutage), now.Sub(last))
	})
}
