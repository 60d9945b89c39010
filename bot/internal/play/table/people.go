package table

import (
	"context"

	"github.com/starshot/starshot/bot/internal/play/playdb"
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
