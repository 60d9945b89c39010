package table

import (
	"cmp"
	"context"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/store"
)

func (t *Table) muted(tx playdb.Tx) ([]string, error) {
	if !t.Pace.PostsRounds {
		return nil, nil
	}
	return tx.MutedAt(t.ID)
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
		isMuted, err = tx.IsMuted(call.Person.ID)
		if err != nil || !isFirst {
			return err
		}
		isMuted = !isMuted
		return tx.SetMuted(call.Person.ID, isMuted)
	})
	return isMuted, err
}

// OpenIn reads a person's open tables in a group, the earliest deadline first. An empty game is any.
func (s *Service) OpenIn(ctx context.Context, group, person, game string) ([]*Table, error) {
	return s.readAll(ctx, func(tx playdb.Tx) ([]string, error) { return tx.OpenTablesIn(group, person, game) })
}

// Hosted reads the tables that count toward a person's MaxHosted, in any group.
func (s *Service) Hosted(ctx context.Context, person string) ([]*Table, error) {
	return s.readAll(ctx, func(tx playdb.Tx) ([]string, error) { return tx.Hosted(person) })
}

func (s *Service) readAll(ctx context.Context, list func(playdb.Tx) ([]string, error)) ([]*Table, error) {
	return store.Get(ctx, s.Store, func(tx playdb.Tx) (tables []*Table, err error) {
		ids, err := list(tx)
		for _, id := range ids {
			t, unreadable := s.decode(tx.Table(id))
			if unreadable == nil { // one must not hide the others
				tables = append(tables, t)
			}
		}
		return tables, err
	})
}

// IsStranded reports whether a round waits for a board that the bot may not post.
func (t *Table) IsStranded() bool { return t.AwaitsBoard && t.posts.Channel == "" }

// End frees a host of a table, from any group. One that IsStranded closes unrated, and any other they leave.
func (s *Service) End(ctx context.Context, call Call) (Outcome, error) {
	seen, err := s.Find(ctx, call.Table)
	if err != nil || seen.Host() != call.Person.ID {
		return Outcome{}, cmp.Or(err, store.ErrNotFound)
	}
	// What the call knows of its own group must not reach the table's.
	call.Group, call.CanAttach, call.Person = seen.Group, seen.CanAttach, seen.Seats[seen.SeatOf(call.Person.ID)].Person
	return s.transact(ctx, call, false, func(_ playdb.Tx, t *Table, m rules.Moment) (rules.Effect, rules.Refusal, error) {
		var action rules.Action = rules.Leave{Person: call.Person.ID}
		if t.IsStranded() {
			action = rules.Cancel{}
		}
		effect, refusal := t.Apply(action, m)
		return effect, refusal, nil
	})
}
