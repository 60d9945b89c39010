package study

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/learn/calc"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

const boardRoute, pickRoute = "study", "study_pick"

// verb is what a set's control does. Posted messages hold these values, and "study.button.VERB" is its label.
type verb string

const (
	verbJoin   verb = "join"
	verbLeave  verb = "leave"
	verbBegin  verb = "begin"
	verbCheck  verb = "check"
	verbSolved verb = "solved" // offers the puzzles to claim
	verbClaim  verb = "claim"  // its value is the puzzle
	verbUndo   verb = "undo"   // takes a claim back
	verbOwn    verb = "own"
	verbManage verb = "manage"
	verbMove   verb = "move" // its value is the days by which the deadline moves
	verbEnd    verb = "end"
	verbShow   verb = "show"
	verbNext   verb = "next"
	verbPings  verb = "pings"
)

// control is the arguments of the boardRoute.
type control struct {
	Verb  verb
	Set   string
	On    live.Edition
	Value string
}

func (b board) control(what verb, value string) chat.Control {
	return chat.ControlOf(boardRoute, control{what, b.id, live.Edition{Number: b.edition}, value})
}

func (b board) button(what verb) chat.Button {
	emojis := map[verb]string{verbBegin: "⏱️", verbCheck: "🔎", verbSolved: "☑️", verbShow: "⬇️", verbPings: "🔔"}
	return chat.Button{Control: b.control(what, ""), Label: b.v.Say("study.button." + string(what)), Emoji: emojis[what]}
}

func (b board) rows() []chat.Row {
	first, second := []chat.Button{chat.Primary(b.button(verbJoin))}, []chat.Button{b.button(verbOwn), b.button(verbLeave)}
	if !b.isOpen() {
		first[0] = chat.Primary(b.button(verbNext))
	} else {
		second = append(second, b.button(verbManage))
	}
	if b.isOpen() && b.isMock() {
		first = append(first, chat.Primary(b.button(verbBegin)))
	}
	return []chat.Row{chat.Buttons(append(first, b.button(verbCheck), b.button(verbSolved))...), chat.Buttons(second...)}
}

func (b board) checkRows() []chat.Row {
	var buttons []chat.Button
	for _, game := range b.games {
		buttons = append(buttons, chat.Button{
			Control: calc.CheckControl(game.Name), Label: puzzle.Title(b.v, game.Name), Emoji: puzzle.Emoji(b.v, game.Name),
		})
	}
	return chat.InRows(buttons)
}

func (b board) claimRows(m *member) []chat.Row {
	var buttons []chat.Button
	for _, name := range b.puzzles {
		button := chat.Button{Control: b.control(verbClaim, name), Label: puzzle.Title(b.v, name), Emoji: b.symbol(m, name)}
		if !m.marks[name].ClaimedAt.IsZero() {
			button.Control = b.control(verbUndo, name)
		}
		buttons = append(buttons, button)
	}
	return chat.InRows(buttons)
}

func (b board) manageRows() []chat.Row {
	var moves []chat.Button
	for _, days := range []int{-1, 1, usualDays} {
		label := b.v.Say("study.button.move", "days", format.Signed(days), "count", max(days, -days))
		moves = append(moves, chat.Button{Control: b.control(verbMove, strconv.Itoa(days)), Label: label})
	}
	end := b.button(verbEnd)
	end.Danger = true
	return []chat.Row{chat.Buttons(moves...), chat.Buttons(end)}
}
