package rules

import (
	"github.com/starshot/starshot/bot/internal/pad"
	"github.com/starshot/starshot/games"
)

// Draft adds a key to a move in the making, or takes the last one back. A key too many is ignored.
// The draft is stored, so that neither quick presses nor a repaint lose a key.
type Draft struct {
	Person string
	Round  int
	pad.Press
}

func (a Draft) apply(t *Table, m Moment) (Effect, Refusal) {
	i, refusal := t.Mover(a.Person, a.Round)
	if refusal != "" {
		return Effect{}, refusal
	}
	composer, composes := t.Match.(pad.Composer)
	if !composes {
		return Effect{}, Illegal
	}
	draft, isTaken := pad.After(composer, t.DraftOf(i), a.Press)
	if !isTaken {
		return Effect{}, ""
	}
	joins := !t.Sits(a.Person)
	i = t.admit(a.Person, m)
	t.Seats[i].Draft = draft
	return Effect{Drafted: true, Changed: joins}, ""
}

// DraftOf is a seat's draft. Somebody without a seat, -1, has none.
func (t *Table) DraftOf(i int) []games.Move {
	if i < 0 {
		return nil
	}
	return t.Seats[i].Draft
}

// drafted is the move of a seat's draft, if that is whole.
func (t *Table) drafted(i int) (move games.Move, isWhole bool) {
	composer, composes := t.Match.(pad.Composer)
	if !composes {
		return 0, false
	}
	return pad.Move(composer, t.DraftOf(i))
}
