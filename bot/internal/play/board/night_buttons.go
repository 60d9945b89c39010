package board

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
)

func (b nightView) button(verb playable.Verb, key string) chat.Button {
	return newButton(nightControl{Verb: verb, Night: b.ID, Edition: b.edition}.id(), verb, b.v.Say(key))
}

func (b nightView) joinButton() chat.Button    { return b.button(verbJoin, "table.button.join") }
func (b nightView) leaveButton() chat.Button   { return b.button(verbLeave, "table.button.leave") }
func (b nightView) rulesButton() chat.Button   { return b.button(verbRules, "table.button.rules") }
func (b nightView) lowerButton() chat.Button   { return b.button(verbLower, "table.button.lower") }
func (b nightView) callOffButton() chat.Button { return b.button(verbCallOff, "night.button.off") }
func (b nightView) standingsButton() chat.Button {
	return b.button(verbStandings, "night.button.standings")
}

func (b nightView) signUpRows() []chat.Row {
	return []chat.Row{
		chat.Buttons(chat.Primary(b.joinButton()), chat.Primary(b.button(verbStart, "table.button.start")),
			b.leaveButton(), b.rulesButton(), b.callOffButton()),
		b.gamesRow(),
	}
}

func (b nightView) gamesRow() chat.Row {
	menu := chat.Menu{
		Control: nightControl{Verb: verbGames, Night: b.ID, Edition: b.edition}.id(), Placeholder: b.v.Say("night.games"),
	}
	for _, name := range b.s.Games.Names() {
		key := "night.games.add"
		if slices.Contains(b.Programme.Games, name) {
			key = "night.games.remove"
		}
		label := puzzle.Emoji(b.v, name) + " " + b.v.Say(key, "game", puzzle.Title(b.v, name))
		menu.Entries = append(menu.Entries, chat.Choice{Label: label, Value: name})
	}
	return chat.Row{Menu: &menu}
}

// runningRows put Play first where it is the only way to a game.
func (b nightView) runningRows() []chat.Row {
	play := b.button(verbPlay, "table.button.view")
	if len(b.Tables) > 1 {
		play = chat.Primary(b.button(verbPlay, "night.button.play"))
	}
	return []chat.Row{chat.Buttons(play, b.joinButton(), b.standingsButton(), b.button(verbMore, "table.button.more"))}
}

func (b nightView) moreRow() chat.Row {
	return chat.Buttons(b.rulesButton(), b.lowerButton(),
		b.button(verbAskLeave, "table.button.leave"), b.button(verbAskCallOff, "night.button.off"))
}

func (b nightView) endRow() chat.Row {
	return chat.Buttons(chat.Primary(b.button(verbRematch, "table.button.rematch")), b.standingsButton())
}

func (b nightView) gameRulesRow() (row chat.Row) {
	for _, name := range b.Programme.Games {
		row.Buttons = append(row.Buttons,
			chat.Button{Control: puzzle.RulesControl(name), Label: puzzle.Title(b.v, name), Emoji: puzzle.Emoji(b.v, name)})
	}
	return row
}

func (b nightView) movedNotice() chat.Message {
	return movedNotice(b.v, b.edition, b.lowerButton().Control)
}
