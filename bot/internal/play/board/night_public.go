package board

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/night"
	"github.com/starshot/starshot/bot/internal/play/rules"
)

// public is the message that everybody sees.
func (b nightView) public() chat.Message {
	game, rows := b.onlyGame()
	switch {
	case b.Phase == night.SigningUp:
		return chat.Message{Text: b.signUpText(), Rows: b.signUpRows()}
	case b.Phase == night.Playing && len(b.Tables) == 1:
		return chat.Message{
			Text: chat.Paragraphs(chat.Lines(chat.Small(b.heading()), game), b.waiting()),
			Rows: append(rows, b.runningRows()...),
		}
	case b.Phase == night.Playing:
		return chat.Message{Rows: b.runningRows(), Text: chat.Paragraphs(
			chat.Lines(b.heading(), b.v.Say("night.press_play", "game", b.game(b.Stage))),
			game, b.leaders(), b.waiting())}
	case b.Phase == night.Paused:
		return chat.Message{
			Text: chat.Paragraphs(b.heading(), game, b.leaders(), chat.Lines(b.next(), b.waiting())),
			Rows: append(rows, b.runningRows()...),
		}
	case b.Phase == night.Finished:
		message := chat.Message{
			Text: chat.Paragraphs(chat.Lines(b.heading(), b.ending()), game, b.leaders()),
			Rows: append([]chat.Row{b.endRow()}, rows...),
		}
		if b.CanAttach {
			b.podium().AttachTo(&message, b.s.Log)
		}
		return message
	}
	return chat.Message{Text: chat.Lines(b.heading(), b.ending())}
}

// onlyGame is the gameSection of a stage that has one table, or else how its tables stand.
func (b nightView) onlyGame() (string, []chat.Row) {
	if len(b.Games) > 1 {
		return b.progress(), nil
	} else if len(b.Games) != 1 || b.Games[0] == nil {
		return "", nil
	}
	return b.s.gameSection(b.Games[0], b.v, b.edition, "")
}

func (b nightView) signUpText() string {
	// The newest come first, so that whoever has just joined sees their name however many there are.
	const room = 1200
	var guests []int
	for i := range slices.Backward(b.Players) {
		if i != b.Host {
			guests = append(guests, i)
		}
	}
	advice := "table.lobby.advice"
	switch {
	case b.IsForcedPrivate:
		advice = "table.lobby.unseen"
	case !b.StartsAt.IsZero():
		advice = "night.at.advice"
	case len(guests) == 0:
		advice = "night.alone"
	}
	return chat.Paragraphs(
		chat.Lines(b.heading(), b.programme(), b.v.Say("night.pitch")),
		chat.Lines(b.v.Say("table.host", "name", b.name(b.Host)), b.guestLine(guests, room)),
		chat.Lines(b.v.Say(advice, "link", b.s.ServerLink), b.signUpClock()))
}

func (b nightView) signUpClock() string {
	if b.StartsAt.IsZero() {
		return chat.Small(b.v.Say("table.lobby.closes", "when", b.countdown()))
	}
	how := "night.at.pings"
	if b.IsLate {
		how = "night.at.late"
	} else if !b.CanPost {
		how = "night.at.first_press"
	}
	return chat.Lines(b.v.Say("night.at.starts", "at", chat.Moment(b.StartsAt), "when", chat.Countdown(b.StartsAt)),
		b.v.Say(how))
}

// guestLine starts with a mark, since a name at the start of a line could act as Markdown.
func (b nightView) guestLine(guests []int, room int) string {
	if len(guests) == 0 {
		return ""
	}
	return "▫️ " + b.names(guests, room)
}

// progress gives every table a line, and adds each table's headline if there is still room for it.
func (b nightView) progress() string {
	const room = 1000
	lines := make([]string, len(b.Games))
	headlines := make([]string, len(b.Games))
	for i, t := range b.Games {
		lines[i] = b.v.Say("night.table.over", "table", i+1)
		switch game := (tableView{Table: t, v: b.v}); {
		case t != nil && t.IsOpen():
			lines[i] = b.v.Say("night.table.playing", "table", i+1, "stage", game.match().Stage(b.v))
			headlines[i] = game.news()
		case t != nil && t.Phase == rules.Finished:
			headlines[i] = strings.TrimSpace(game.verdict(game.Order()[0]) + " " + game.margin(game.Order()[1]))
		}
	}
	for i, headline := range headlines {
		if chat.Length(chat.Shown(chat.Lines(lines...)+headline)) < room {
			lines[i] = chat.Lines(lines[i], chat.Small(headline))
		}
	}
	return chat.Lines(lines...)
}

// waiting names those who will get a seat in the next game.
func (b nightView) waiting() string {
	const room = 100
	var players []int
	for i := range b.Players {
		if b.IsWaiting(i) {
			players = append(players, i)
		}
	}
	if len(players) == 0 {
		return ""
	}
	return b.v.Say("night.waiting", "names", b.names(players, room))
}
