package board

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games"
)

func (b rendering) control(verb puzzle.Verb, value string) control {
	return control{verb, b.ID, b.Round(), b.edition, value}
}

func (b rendering) button(verb puzzle.Verb, key string) chat.Button {
	return chat.Button{Control: b.control(verb, "").on(pressRoute), Label: b.v.Say(key), Emoji: emojiOf(verb)}
}

// emojiOf marks the buttons that are no moves, so that a thumb finds them without reading.
func emojiOf(verb puzzle.Verb) string {
	switch verb {
	case verbView:
		return "👀"
	case verbUndo:
		return "↩️"
	case verbLeave:
		return "🚪"
	case verbLower:
		return "⬇️"
	case verbQueue:
		return "🙋"
	case verbRematch:
		return "🔁"
	case verbPings:
		return "🔔"
	case verbReview:
		return "🔍"
	}
	return ""
}

func (b rendering) rulesButton() chat.Button {
	return chat.Button{Control: puzzle.RulesControl(b.Game), Label: b.v.Say("table.button.rules"), Emoji: "📖"}
}

// queueButton counts those who wait, for whose names a running board has no room.
func (b rendering) queueButton() chat.Button {
	button := b.button(verbQueue, "table.button.next")
	if len(b.Queue) > 0 {
		button.Label += " (" + strconv.Itoa(len(b.Queue)) + ")"
	}
	return button
}

func (b rendering) computersRow() chat.Row {
	menu := chat.Menu{Control: b.control(verbComputers, "").on(pressRoute), Placeholder: b.v.Say("table.menu")}
	entry := func(key string, level games.Level, value int) {
		menu.Entries = append(menu.Entries, chat.Choice{Label: b.v.Say(key, "level", format.LevelName(b.v, level)), Value: strconv.Itoa(value)})
	}
	for level := games.Easy; level <= games.Hard; level++ {
		entry("table.menu.add", level, int(level))
	}
	for level := games.Easy; level <= games.Hard; level++ {
		if b.Count(func(s rules.Seat) bool { return s.Level == level }) > 0 {
			entry("table.menu.remove", level, -int(level))
		}
	}
	return chat.Row{Menu: &menu}
}

func (b rendering) lobbyRows() []chat.Row {
	return []chat.Row{
		chat.Buttons(chat.Primary(b.button(verbJoin, "table.button.join")), chat.Primary(b.button(verbStart, "table.button.start")),
			b.button(verbLeave, "table.button.leave"), b.rulesButton()),
		b.computersRow(),
	}
}

func (b rendering) actionButton(action puzzle.Action) chat.Button {
	id := b.control(action.Verb, strconv.FormatInt(int64(action.Move), 10)).on(pressRoute)
	if action.Verb == puzzle.Type {
		id = b.control(action.Verb, "").on(formRoute)
	}
	return chat.Button{Control: id, Label: action.Label, Emoji: action.Emoji, Primary: !action.Quiet}
}

func (b rendering) moveRows() []chat.Row {
	var buttons []chat.Button
	for _, action := range b.View().Actions(b.v) {
		buttons = append(buttons, b.actionButton(action))
	}
	return chat.InRows(buttons)
}

func (b rendering) roundRows() []chat.Row {
	rows := append(b.moveRows(), chat.Buttons(b.button(verbView, "table.button.view"), b.queueButton(),
		b.button(verbLower, "table.button.lower"), b.rulesButton(), b.button(verbLeave, "table.button.leave")))
	if b.IsRelaxed() {
		rows = append(rows, chat.Buttons(b.pingsButton()))
	}
	return rows
}

func (b rendering) resultRows(all puzzle.List) []chat.Row {
	rows := []chat.Row{chat.Buttons(chat.Primary(b.button(verbRematch, "table.button.rematch")), b.button(verbReview, "table.button.review"))}
	menu := chat.Menu{Control: b.control(verbRematch, "other").on(pressRoute), Placeholder: b.v.Say("table.menu.other")}
	for _, game := range all.AtTables() {
		if game.Name != b.Game.Name {
			menu.Entries = append(menu.Entries, chat.Choice{Label: puzzle.Emoji(b.v, game) + " " + puzzle.Title(b.v, game), Value: game.Name})
		}
	}
	if len(menu.Entries) == 0 {
		return rows
	}
	return append(rows, chat.Row{Menu: &menu})
}

// signpost takes the place of a board that has been posted anew.
func (b rendering) signpost() chat.Message {
	if b.edition.IsOwn {
		return chat.Message{Text: chat.Small(b.v.Say("table.moved"))}
	}
	lower := chat.Button{Control: control{verb: verbLower, table: b.ID, edition: b.edition}.on(pressRoute), Label: b.v.Say("table.button.lower"), Emoji: emojiOf(verbLower)}
	return chat.Message{Text: b.v.Say("table.moved"), Rows: []chat.Row{chat.Buttons(lower)}}
}
