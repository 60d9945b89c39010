package night

import (
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/repaint"
)

func (s *Service) beginStage(tx playdb.Tx, n *Night) error {
	if n.Phase == SigningUp {
		n.addComputersIfAlone()
	}
	for number, players := range n.deal(s.Tables.Random()) {
		spec := table.Spec{
			ID: n.TableID(number), Night: n.ID, Group: n.Group,
			Channel: n.Channel, Language: n.Language, Game: n.GameOf(n.Stage),
			Round: n.Round, Details: table.Details{Series: 1, IsPrivate: len(n.Tables) > 1},
		}
		for _, i := range players {
			spec.Guests = append(spec.Guests, rules.Seat{Person: n.Players[i].Person, Level: n.Players[i].Level})
		}
		if err := s.Tables.Begin(tx, spec); err != nil {
			return err
		}
	}
	return nil
}

// Follow is the table.Follower.
func (s *Service) Follow(tx playdb.Tx, t *table.Table, person string, now time.Time) ([]repaint.Request, error) {
	n, err := load(tx, t.Night)
	if err != nil {
		return nil, err
	}
	for number, progress := range n.Tables {
		if n.TableID(number) == t.ID && !progress.IsOver && n.Phase == Playing {
			if t.Phase == rules.Closed { // nobody could be shown its round for a whole day
				n.end(Deserted)
				err = s.cancelTables(tx, n.Night)
			} else {
				n.follow(number, &t.Table, person, now)
			}
			if err != nil {
				return nil, err
			}
			return n.save(tx, now)
		}
	}
	return nil, nil
}

// withdraw takes a player out of the night, and out of their running game.
func (s *Service) withdraw(tx playdb.Tx, n *Night, i int, now time.Time) error {
	entry := n.Players[i].Entry(n.Stage)
	person := n.Players[i].ID
	n.withdraw(i, now)
	if entry == nil || n.Tables[entry.Table].IsOver {
		return nil
	}
	t, err := s.Tables.Load(tx, n.TableID(entry.Table))
	if t == nil {
		return err
	}
	if err := s.Tables.Impose(tx, t, rules.Leave{Person: person}); err != nil {
		return err
	}
	n.follow(entry.Table, &t.Table, person, now)
	return nil
}

func (s *Service) cancelTables(tx playdb.Tx, n *Night) error {
	for number := range n.Tables {
		t, err := s.Tables.Load(tx, n.TableID(number))
		if t != nil {
			err = s.Tables.Impose(tx, t, rules.Cancel{})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
