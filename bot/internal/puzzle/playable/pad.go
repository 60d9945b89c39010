package playable

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/pad"
	"github.com/starshot/starshot/games"
)

// Composer is a Match or Challenge whose moves are put together on a private pad.
type Composer interface {
	pad.Composer
	// Keys are the pad's buttons.
	Keys() []Action
	// Shortcuts are the other ways to move.
	Shortcuts(v *locale.Voice) []Action
	DescribeDraft(v *locale.Voice, keys []games.Move) string
}

// Presetter is a Match whose pad also has actions that Fill.
type Presetter interface {
	pad.Filler
	Presets(v *locale.Voice, seat int, draft []games.Move) []Action
}

// Exam is a Match whose move is handed in once. Its pad asks the questions, and so is of no use afterwards.
type Exam interface {
	HandedIn(v *locale.Voice, move games.Move) string
}

// ActionRows lays actions out as buttons.
func ActionRows(actions []Action, controlOf func(Action) chat.Control) []chat.Row {
	buttons := make([]chat.Button, len(actions))
	for i, action := range actions {
		buttons[i] = chat.Button{
			Control: controlOf(action), Label: action.Label, Emoji: action.Emoji,
			Disabled: action.Disabled, Primary: !action.Quiet,
		}
	}
	return chat.InRows(buttons)
}

// PadRows lays out the pad of the named puzzle.
func PadRows(
	v *locale.Voice, name string, c Composer, draft []games.Move, controlOf func(Action) chat.Control, presets ...Action,
) []chat.Row {
	_, isWhole := pad.Move(c, draft)
	keys := c.Keys()
	for i := range keys {
		keys[i].Disabled = isWhole
	}
	undo := Action{Verb: Undo, Label: v.Say("table.button.undo"), Emoji: "↩️", Disabled: len(draft) == 0, Quiet: true}
	fire := Action{Verb: Fire, Label: v.Say(name + ".fire"), Disabled: !isWhole}
	const keysInARow = 5
	groups := slices.Collect(slices.Chunk(keys, keysInARow))
	groups = append(groups, append([]Action{fire, undo}, presets...), c.Shortcuts(v))
	var rows []chat.Row
	for _, group := range groups {
		if len(group) > 0 {
			rows = append(rows, ActionRows(group, controlOf)...)
		}
	}
	return rows
}
