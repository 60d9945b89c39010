package board

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
)

func (b tableView) control(verb playable.Verb, value string) control {
	return control{verb, b.ID, b.Round(), b.edition, value}
}

func (b tableView) button(verb playable.Verb, key string) chat.Button {
	return newButton(b.control(verb, "").on(pressRoute), verb, b.v.Say(key))
}

// newButton marks those that are no moves with an emoji, so that a thumb finds them without reading.
func newButton(id chat.Control, verb playable.Verb, label string) chat.Button {
	emojis := map[playable.Verb]string{
		verbView: "👀", verbLeave: "🚪", verbLower: "⬇️", verbQueue: "🙋", verbRematch: "🔁", verbPings: "🔔",
		verbReview: "🔍", verbPlay: "🎮", verbCallOff: "🛑", verbRules: "📖", verbStandings: "📊",
		verbAskLeave: "🚪", verbAskCallOff: "🛑", verbPause: "⏸️", verbResume: "▶️", verbWantOff: "🏳️",
	}
	return chat.Button{Control: id, Label: label, Emoji: emojis[verb]}
}

func (b tableView) rulesButton() chat.Button {
	return newButton(puzzle.RulesControl(b.Game), verbRules, b.v.Say("table.button.rules"))
}

// queueButton counts those who wait, for whose names a running board has no room.
func (b tableView) queueButton() chat.Button {
	button := b.button(verbQueue, "table.button.next")
	if len(b.Queue) > 0 {
		button.Label += " (" + strconv.Itoa(len(b.Queue)) + ")"
	}
	return button
}

func (b tableView) computersRow() chat.Row {
	menu := chat.Menu{Control: b.control(verbComputers, "").on(pressRoute), Placeholder: b.v.Say("table.menu")}
	entry := func(key string, level games.Level, value int) {
		menu.Entries = append(menu.Entries,
			chat.Choice{Label: b.v.Say(key, "level", format.LevelName(b.v, level)), Value: strconv.Itoa(value)})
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

func (b tableView) lobbyRows() []chat.Row {
	return []chat.Row{
		chat.Buttons(chat.Primary(b.button(verbJoin, "table.button.join")),
			chat.Primary(b.button(verbStart, "table.button.start")),
			b.button(verbLeave, "table.button.leave"), b.rulesButton()),
		b.computersRow(),
	}
}

func (b tableView) controlOf(action playable.Action) chat.Control {
	if action.Verb == playable.Type {
		return b.control(action.Verb, "").on(formRoute)
	}
	return b.control(action.Verb, strconv.FormatInt(int64(action.Move), 10)).on(pressRoute)
}

// breakRows stand in for the moves during a break.
func (b tableView) breakRows() []chat.Row {
	if !b.IsPaused() {
		return nil
	}
	return []chat.Row{chat.Buttons(chat.Primary(b.button(verbResume, "table.button.resume")))}
}

func (b tableView) moveRows() []chat.Row {
	if b.IsOnBreak() {
		return b.breakRows()
	}
	return playable.ActionRows(b.match().Actions(b.v), b.controlOf)
}

// ownRows are the moves on a private view, which has room for a pad.
func (b tableView) ownRows(seat int) []chat.Row {
	if b.IsOnBreak() {
		return b.breakRows()
	}
	if composer, composes := b.Match.(playable.Composer); composes {
		var presets []playable.Action
		if presetter, hasPresets := composer.(playable.Presetter); hasPresets {
			presets = presetter.Presets(b.v, b.MatchSeat(seat), b.DraftOf(seat))
		}
		return playable.PadRows(b.v, b.Game, composer, b.DraftOf(seat), b.controlOf, presets...)
	}
	actions := b.match().Actions(b.v)
	for i, action := range actions {
		actions[i].Disabled = action.Disabled ||
			action.Verb == playable.Pick && !b.Match.Legal(b.MatchSeat(seat), action.Move)
	}
	return playable.ActionRows(actions, b.controlOf)
}

func (b tableView) moreButton() chat.Button { return b.button(verbMore, "table.button.more") }

func (b tableView) roundRows() []chat.Row {
	buttons := []chat.Button{b.button(verbView, "table.button.view"), b.rulesButton(), b.moreButton()}
	if b.wantingOff() != "" {
		buttons = append(buttons, b.wantOffButton(true))
	}
	return append(b.moveRows(), chat.Buttons(buttons...))
}

func (b tableView) moreRow(person string) chat.Row {
	buttons := []chat.Button{b.button(verbLower, "table.button.lower")}
	if b.Pace.PostsRounds {
		buttons = append(buttons, b.pingsButton())
	}
	buttons = append(buttons, b.stopButtons(b.SeatOf(person))...)
	if b.Sits(person) && b.IsOpen() {
		buttons = append(buttons, b.button(verbLeave, "table.button.leave"))
	} else if b.Phase == rules.Playing {
		buttons = append(buttons, b.queueButton())
	}
	return chat.Buttons(buttons...)
}

func (b tableView) resultRows(all puzzle.List) []chat.Row {
	rows := []chat.Row{
		chat.Buttons(chat.Primary(b.button(verbRematch, "table.button.rematch")),
			b.button(verbReview, "table.button.review")),
	}
	menu := chat.Menu{Control: b.control(verbRematch, "other").on(pressRoute), Placeholder: b.v.Say("table.menu.other")}
	for _, game := range all.AtTables() {
		if game.Name != b.Game {
			menu.Entries = append(menu.Entries,
				chat.Choice{Label: puzzle.Emoji(b.v, game.Name) + " " + puzzle.Title(b.v, game.Name), Value: game.Name})
		}
	}
	if len(menu.Entries) == 0 {
		return rows
	}
	return append(rows, chat.Row{Menu: &menu})
}

// movedNotice takes the place of a message that has been posted anew. lower brings that one down again.
func movedNotice(v *locale.Voice, edition live.Edition, lower chat.Control) chat.Message {
	if edition.IsOwn {
		return chat.Message{Text: chat.Small(v.Say("table.moved"))}
	}
	button := newButton(lower, verbLower, v.Say("table.button.lower"))
	return chat.Message{Text: v.Say("table.moved"), Rows: []chat.Row{chat.Buttons(button)}}
}

// movedNotice keeps the result of the round that the board was posted for, if that has closed.
func (b tableView) movedNotice() chat.Message {
	if !b.edition.IsOwn && b.IsOfEarlierRound(b.edition.Number) {
		return chat.Message{Text: b.recapText()}
	}
	return movedNotice(b.v, b.edition, control{Verb: verbLower, Table: b.ID, Edition: b.edition}.on(pressRoute))
}
