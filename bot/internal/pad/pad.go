// Package pad puts a move together key by key, for tables and dailies alike.
package pad

import (
	"slices"

	"github.com/starshot/starshot/games"
)

// Composer is a game whose moves can be put together on a pad.
type Composer interface {
	// Compose gives the move of some keys, and how many more it needs. No move starts with keys that are not valid.
	Compose(keys []games.Move) (move games.Move, missing int, isValid bool)
}

// Filler is a Composer whose draft can be set at one press.
type Filler interface {
	KeysOf(move games.Move) []games.Move
}

// Press is a key, or the taking back of the last one.
type Press struct {
	Key    games.Move
	Undoes bool
	// Fills takes Key for a move, whole or in part, whose keys become the draft.
	Fills bool
}

// After returns a draft after a press. It reports false, with the draft as it was, for a key that cannot follow.
func After(c Composer, draft []games.Move, press Press) (next []games.Move, isTaken bool) {
	if press.Undoes {
		return draft[:max(len(draft)-1, 0)], true
	}
	next = append(slices.Clip(draft), press.Key)
	if filler, fills := c.(Filler); fills && press.Fills {
		next = filler.KeysOf(press.Key)
	}
	if _, _, isValid := c.Compose(next); !isValid {
		return draft, false
	}
	return next, true
}

// Move returns the move of a draft, if that is whole.
func Move(c Composer, draft []games.Move) (move games.Move, isWhole bool) {
	move, missing, isValid := c.Compose(draft)
	return move, isValid && missing == 0
}
