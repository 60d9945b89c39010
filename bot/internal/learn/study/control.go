package study

import (
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/learn/calc"
)

const boardRoute, pickRoute = "study", "study_pick"

// verb is what a set's control does. Posted messages hold these values, and "study.button.VERB" is its label.
type verb string

// The verbs for anybody.
const (
	verbJoin     verb = "join"
	verbLeave    verb = "leave"
	verbBegin    verb = "begin"
	verbCheck    verb = "check"  // offers the puzzles to check
	verbSolved   verb = "solved" // offers the problems to claim
	verbClaim    verb = "claim"  // its value is the problem's key
	verbUndo     verb = "undo"   // takes a claim back
	verbOwn      verb = "own"
	verbShow     verb = "show"
	verbNext     verb = "next"
	verbPings    verb = "pings"
	verbTally    verb = "tally" // its value is a page, as is that of verbWeeks
	verbWeeks    verb = "weeks"
	verbDownload verb = "download"
)

// The verbs under Manage.
const (
	verbManage    verb = "manage"
	verbMove      verb = "move" // its value is the days by which the deadline moves
	verbAskEnd    verb = "ask_end"
	verbEnd       verb = "end"
	verbPlan      verb = "plan" // offers the picker, to line the next set up
	verbUnplan    verb = "unplan"
	verbFine      verb = "fine"
	verbExcuse    verb = "excuse" // offers a page of people, and takes the one chosen, as does verbRemove
	verbRemove    verb = "remove"
	verbAskSeason verb = "ask_season"
	verbSeason    verb = "season"
)

// fromPing is the value of a Join that stands on a public message other than a board.
const fromPing = "ping"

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
	emojis := map[verb]string{
		verbBegin: "⏱️", verbCheck: "🔎", verbSolved: "☑️", verbShow: "⬇️", verbPings: "🔔", verbTally: "📊",
	}
	return chat.Button{
		Control: b.control(what, ""), Label: b.v.Say("study.button." + string(what)), Emoji: emojis[what],
		Danger: what == verbEnd || what == verbSeason,
	}
}

func (b board) rows() []chat.Row {
	first := []chat.Button{chat.Primary(b.button(verbJoin))}
	second := []chat.Button{b.button(verbOwn), b.button(verbTally), b.button(verbLeave), b.button(verbManage)}
	if !b.isOpen() {
		first[0] = chat.Primary(b.button(verbNext))
	} else if b.isMock() {
		first = append(first, chat.Primary(b.button(verbBegin)))
	}
	return []chat.Row{chat.Buttons(append(first, b.solveButtons()...)...), chat.Buttons(second...)}
}

// solveButtons has Check only if there is a puzzle to check. Where code is run, that opens the form at once.
func (b board) solveButtons() []chat.Button {
	check := b.button(verbCheck)
	if len(b.Outside) == len(b.Keys) {
		return []chat.Button{b.button(verbSolved)}
	} else if b.runsCode {
		check.Control = calc.CheckControl("")
	}
	return []chat.Button{check, b.button(verbSolved)}
}

func (b board) beginRows(m *member) []chat.Row {
	if m == nil || b.sees(m) {
		return nil
	}
	return []chat.Row{chat.Buttons(chat.Primary(b.button(verbBegin)))}
}

func (b board) checkRows() []chat.Row { return b.puzzles.Among(b.Keys).Buttons(b.v, calc.CheckControl) }

func (b board) claimRows(m *member) []chat.Row {
	var buttons []chat.Button
	for _, key := range b.Keys {
		button := chat.Button{Control: b.control(verbClaim, key), Label: b.title(b.v, key), Emoji: b.symbol(m, key)}
		if !m.marks[key].ClaimedAt.IsZero() {
			button.Control = b.control(verbUndo, key)
		}
		buttons = append(buttons, button)
	}
	return chat.InRows(buttons)
}
