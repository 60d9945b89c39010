package table

import (
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Follower runs inside the transaction in which a person, or the clock (""), changes one of a night's tables.
// Such a table has no messages of its own, so it returns the night's subjects that are now behind.
type Follower func(tx playdb.Tx, t *Table, person string, now time.Time) ([]repaint.Request, error)

// saveAndTell stores a table, and has its night, if it has one, take in the change.
// It returns the subjects whose messages no longer show the newest state.
func (s *Service) saveAndTell(
	tx playdb.Tx, t *Table, effect rules.Effect, person string, now time.Time,
) ([]repaint.Request, error) {
	if err := s.save(tx, t, effect, now); err != nil || !effect.Changed {
		return nil, err
	} else if t.Night == "" {
		return []repaint.Request{t.repaintAfter(effect)}, nil
	}
	return s.Follower(tx, t, person, now)
}

// Begin opens a night's table with the spec's Guests in their seats, and starts its game.
func (s *Service) Begin(tx playdb.Tx, spec Spec) error {
	t := s.newTable(spec)
	m := s.moment()
	if err := s.noteStale(tx, t); err != nil {
		return err
	}
	effect, _ := t.Apply(rules.Begin{}, m)
	if err := tx.AddTable(t.row, m.Now); err != nil {
		return err
	}
	return s.save(tx, t, effect, m.Now)
}

// Load reads a table within another's transaction. It is nil if /forget has deleted it, or if it is damaged.
func (s *Service) Load(tx playdb.Tx, id string) (*Table, error) {
	t, err := s.decode(tx.Table(id))
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrDamaged) {
		return nil, nil
	}
	return t, err
}

// Impose carries out a night's own action on a table from Load. One that is refused changes nothing.
func (s *Service) Impose(tx playdb.Tx, t *Table, action rules.Action) error {
	m := s.moment()
	if effect, refusal := t.Apply(action, m); refusal == "" {
		return s.save(tx, t, effect, m.Now)
	}
	return nil
}
