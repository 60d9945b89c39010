package daily

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/pad"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
)

// control is the arguments of a puzzle's controls.
type control struct {
	Game  string
	Day   groupdb.Day
	Stage int
	Value string
}

func (a *attempt) control(route, value string) chat.Control {
	return chat.ControlOf(route, control{a.row.Game, a.row.Day, a.stage(), value})
}

// A pad's controls hold negative values, which no move is. Posted messages hold these.
const (
	undoValue games.Move = -1 - iota
	fireValue
	keyZeroValue // each higher key is one less
)

func (a *attempt) controlOf(action playable.Action) chat.Control {
	value := action.Move
	switch action.Verb {
	case playable.Type:
		return a.control(formRoute, "")
	case playable.Undo:
		value = undoValue
	case playable.Fire:
		value = fireValue
	case playable.Key:
		value = keyZeroValue - action.Move
	}
	return a.control(enterRoute, strconv.FormatInt(int64(value), 10))
}

// afterPress returns the draft after a control's value, and whether that is a finished try.
func (a *attempt) afterPress(value games.Move) (next playable.Try, isFinished bool, err error) {
	composer, composes := a.challenge.(playable.Composer)
	if !composes || value >= 0 {
		return a.challenge.Enter(a.Draft, value)
	}
	if move, isWhole := pad.Move(composer, a.Draft); value == fireValue && isWhole {
		return a.challenge.Enter(a.Draft, move)
	}
	next, _ = pad.After(composer, a.Draft, pad.Press{Key: keyZeroValue - value, Undoes: value == undoValue})
	return next, false, nil
}

func (a *attempt) rows(v *locale.Voice) (rows []chat.Row) {
	if composer, composes := a.challenge.(playable.Composer); composes {
		return playable.PadRows(v, a.game.Name, composer, a.Draft, a.controlOf)
	}
	menus, actions := a.challenge.Controls(v, a.Draft)
	for i, m := range menus {
		menu := chat.Menu{Control: a.control(enterRoute, "menu"+strconv.Itoa(i)), Placeholder: m.Placeholder}
		for _, entry := range m.Entries {
			value := strconv.FormatInt(int64(entry.Move), 10)
			menu.Entries = append(menu.Entries, chat.Choice{Label: entry.Label, Value: value, Selected: entry.Selected})
		}
		rows = append(rows, chat.Row{Menu: &menu})
	}
	return append(rows, playable.ActionRows(actions, a.controlOf)...)
}
