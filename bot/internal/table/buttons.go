package table

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/calc"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/locale"
	"github.com/starshot/starshot/bot/internal/view"
	"github.com/starshot/starshot/games"
)

// buttons makes the controls of one copy of a board.
type buttons struct {
	t    *table
	v    *locale.Voice
	copy int
}

func (b buttons) control(verb view.Verb, value string) control {
	return control{verb, b.t.row.ID, b.t.round(), b.copy, value}
}

func (b buttons) button(verb view.Verb, key string) chat.Button {
	return chat.Button{Control: b.control(verb, "").on(pressRoute), Label: b.v.Say(key)}
}

func primary(button chat.Button) chat.Button {
	button.Primary = true
	return button
}

func (b buttons) rules() chat.Button {
	return chat.Button{Control: calc.RulesControl(b.t.game), Label: b.v.Say("table.button.rules")}
}

func (b buttons) lobby() []chat.Row {
	menu := chat.Menu{Control: b.control(verbComputers, "").on(pressRoute), Placeholder: b.v.Say("table.menu")}
	entry := func(key string, level games.Level, value int) {
		menu.Entries = append(menu.Entries, chat.Choice{Label: b.v.Say(key, "level", levelName(b.v, level)), Value: strconv.Itoa(value)})
	}
	for level := games.Easy; level <= games.Hard; level++ {
		entry("table.menu.add", level, int(level))
	}
	for level := games.Easy; level <= games.Hard; level++ {
		if b.t.count(func(s seat) bool { return s.Level == level }) > 0 {
			entry("table.menu.remove", level, -int(level))
		}
	}
	return []chat.Row{
		chat.Buttons(primary(b.button(verbJoin, "table.button.join")), primary(b.button(verbStart, "table.button.start")),
			b.button(verbLeave, "table.button.leave"), b.rules()),
		{Menu: &menu},
	}
}

func (b buttons) playing() []chat.Row {
	var moves, others chat.Row
	for _, action := range b.t.match.Actions(b.v) {
		id := b.control(action.Verb, strconv.FormatInt(int64(action.Move), 10)).on(pressRoute)
		if action.Verb == view.Type {
			id = b.control(action.Verb, "").on(formRoute)
		}
		moves.Buttons = append(moves.Buttons, chat.Button{Control: id, Label: action.Label, Emoji: action.Emoji, Primary: true})
	}
	if _, holds := b.t.match.(view.Holder); holds {
		others.Buttons = append(others.Buttons, b.button(verbHand, "table.button.hand"))
	}
	leave := b.button(verbLeave, "table.button.leave")
	leave.Danger = true // it costs the game
	others.Buttons = append(others.Buttons, b.rules(), b.button(verbLower, "table.button.lower"), leave)
	return []chat.Row{moves, others}
}

func (b buttons) finished() []chat.Row {
	return []chat.Row{chat.Buttons(primary(b.button(verbRematch, "table.button.rematch")), b.button(verbReview, "table.button.review"))}
}
