package night

import (
	"context"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// HandleDue ends a sign-up or a pause whose time has run out.
func (s *Service) HandleDue(ctx context.Context, id string) (behind []repaint.Request, err error) {
	err = s.Tables.Store.Write(ctx, func(tx playdb.Tx) error {
		behind = nil
		n, err := load(tx, id)
		if err != nil || !s.Tables.Contact.HasPassed(n.Due) {
			return err
		}
		switch {
		case n.Phase != SigningUp:
			err = s.beginStage(tx, n.Night)
		case n.Due.Equal(n.warningAt()) && !n.IsOverdue(s.Tables.Now()):
			err = s.warn(tx, n.Night)
		case !n.StartsAt.IsZero() && !n.Due.After(n.StartsAt):
			err = s.reachStart(tx, n.Night)
		default:
			n.end(Lapsed)
		}
		if err != nil {
			return err
		}
		behind, err = n.save(tx, s.Tables.Now())
		return err
	})
	return behind, store.UnlessMissing(err)
}

// MakeUp gives hidden time back to a player's running game, or to every running game if the player is Nobody.
func (s *Service) MakeUp(tx playdb.Tx, id string, player int) (behind []repaint.Request, err error) {
	n, err := load(tx, id)
	if err != nil {
		return nil, err
	}
	for number, progress := range n.Tables {
		if progress.IsOver || player != Nobody && !n.sitsAt(player, number) {
			continue
		}
		more, err := s.Tables.MakeUp(tx, n.TableID(number))
		if err != nil {
			return nil, err
		}
		behind = append(behind, more...)
	}
	return behind, nil
}

func (n *Night) sitsAt(player, table int) bool {
	entry := n.Players[player].Entry(n.Stage)
	return entry != nil && entry.Table == table
}
