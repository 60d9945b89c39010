package rules

import (
	"slices"

	"github.com/starshot/starshot/games"
)

// Composer is a match whose moves can be put together key by key.
type Composer interface {
	// Compose gives the move of some keys, and how many more it needs. No move starts with keys that are not valid.
	Compose(keys []games.Move) (move games.Move, missing int, isValid bool)
}

// Draft adds a key to a move in the making, or takes the last one back. A key too many is ignored.
// The draft is stored, so that neither quick presses nor a repaint lose a key.
type Draft struct {
	Person string
	Round  int
	Key    games.Move
	Undoes bool
}

func (a Draft) apply(t *Table, m Moment) (Effect, Refusal) {
	i, refusal := t.Mover(a.Person, a.Round)
	if refusal != "" {
		return Effect{}, refusal
	}
	composer, composes := t.Match.(Composer)
	if !composes {
		return Effect{}, Illegal
	}
	draft := t.DraftOf(i)
	if a.Undoes {
		draft = draft[:max(len(draft)-1, 0)]
	} else {
		draft = append(slices.Clip(draft), a.Key)
	}
	if _, _, isValid := composer.Compose(draft); !isValid {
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
	composer, composes := t.Match.(Composer)
	if !composes {
		return 0, false
	}
	move, missing, isValid := composer.Compose(t.DraftOf(i))
	return move, isValid && missing == 0
}
