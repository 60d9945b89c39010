package nightboard

import (
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

func (b rendering) button(action verb, key string) chat.Button {
	emojis := map[verb]string{verbPlay: "🎮", verbLeave: "🚪", verbCallOff: "🛑", verbLower: "⬇️", verbRules: "📖", verbStandings: "📊", verbRematch: "🔁"}
	return chat.Button{Control: control{verb: action, night: b.ID, edition: b.edition}.id(), Label: b.v.Say(key), Emoji: emojis[action]}
}

func (b rendering) joinButton() chat.Button    { return b.button(verbJoin, "table.button.join") }
func (b rendering) leaveButton() chat.Button   { return b.button(verbLeave, "table.button.leave") }
func (b rendering) rulesButton() chat.Button   { return b.button(verbRules, "table.button.rules") }
func (b rendering) lowerButton() chat.Button   { return b.button(verbLower, "table.button.lower") }
func (b rendering) callOffButton() chat.Button { return b.button(verbCallOff, "night.button.off") }
func (b rendering) standingsButton() chat.Button {
	return b.button(verbStandings, "night.button.standings")
}

func (b rendering) signUpRows() []chat.Row {
	return []chat.Row{chat.Buttons(chat.Primary(b.joinButton()), chat.Primary(b.button(verbStart, "table.button.start")), b.leaveButton(), b.rulesButton(), b.callOffButton())}
}

// runningRows put Play first where it is the only way to a game.
func (b rendering) runningRows() []chat.Row {
	play := b.button(verbPlay, "table.button.view")
	if len(b.Tables) > 1 {
		play = chat.Primary(b.button(verbPlay, "night.button.play"))
	}
	return []chat.Row{chat.Buttons(play, b.standingsButton(), b.rulesButton()), chat.Buttons(b.joinButton(), b.leaveButton(), b.lowerButton(), b.callOffButton())}
}

func (b rendering) endRow() chat.Row {
	return chat.Buttons(chat.Primary(b.button(verbRematch, "table.button.rematch")), b.standingsButton())
}

func (b rendering) gameRulesRow() (row chat.Row) {
	for _, name := range b.Programme.Games {
		game := puzzle.Puzzle{Name: name}
		row.Buttons = append(row.Buttons, chat.Button{Control: puzzle.RulesControl(game), Label: puzzle.Title(b.v, game), Emoji: puzzle.Emoji(b.v, game)})
	}
	return row
}

// signpost takes the place of a message that has been posted anew.
func (b rendering) signpost() chat.Message {
	if b.edition.IsOwn {
		return chat.Message{Text: chat.Small(b.v.Say("table.moved"))}
	}
	return chat.Message{Text: b.v.Say("table.moved"), Rows: []chat.Row{chat.Buttons(b.lowerButton())}}
}
