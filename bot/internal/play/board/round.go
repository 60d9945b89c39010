package board

import (
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
)

// roundText is a running board, with one line for each player, so that it fits a phone.
// fate, which is of the last round, and secrets, which are of this one, are only for its viewer.
func (b tableView) roundText(countdown, fate, secrets string) string {
	if b.IsRevealing && !b.IsPaused() {
		return chat.Paragraphs(b.outcomeText(), chat.Small(b.v.Say("table.reveal", "when", countdown)))
	}
	lines := []string{b.heading(b.match().Stage(b.v)), b.news()}
	for _, i := range b.Order() {
		lines = append(lines, b.standing(b.turnMark(i), i))
	}
	if b.IsRace() { // its reveal has told all that
		lines[1] = ""
	} else {
		lines = append(lines, b.spoils(), chat.Small(fate))
	}
	lines = append(lines, b.wantingOff())
	if b.IsPaused() {
		return chat.Paragraphs(chat.Lines(lines...), b.v.Say("table.pause", "when", countdown))
	}
	clock := chat.Small(b.v.Say("table.round_closes", "length", b.roundLength(), "when", countdown))
	if b.AwaitsBoard {
		clock = chat.Small(b.v.Say("relaxed.clock_waits", "length", b.roundLength()))
	}
	return chat.Paragraphs(chat.Lines(lines...), chat.Lines(b.match().Prompt(b.v, b.shortName), clock), secrets)
}

// recapText is what came of the last round. It stays in the chat, which then tells the story of a relaxed game.
func (b tableView) recapText() string {
	return chat.Lines(b.outcomeText(), chat.Small(b.v.Say("table.moved")))
}

func (b tableView) outcomeText() string {
	lines := []string{b.heading(b.v.Say("table.after_round", "round", b.Round()-1)), b.news()}
	for _, i := range b.Order() {
		lines = append(lines, b.standing("▫️", i))
	}
	return chat.Lines(append(lines, b.spoils())...)
}

func (b tableView) spoils() string {
	if narrator, narrates := b.Match.(playable.Narrator); narrates {
		return narrator.Spoils(b.v, b.shortName)
	}
	return ""
}

// roundLength is in words, since countdowns freeze on phones.
func (b tableView) roundLength() string {
	if b.RoundLength%time.Hour == 0 {
		return b.v.Say("relaxed.hours", "hours", int(b.RoundLength.Hours()))
	} else if b.RoundLength%time.Minute == 0 {
		return b.v.Say("table.minutes", "minutes", int(b.RoundLength.Minutes()))
	}
	return b.v.Say("table.seconds", "seconds", int(b.RoundLength.Seconds()))
}

func (b tableView) turnMark(i int) string {
	if !b.InPlay(i) {
		return "🏁"
	} else if b.Awaits(i) {
		return "⏳"
	}
	return "✅"
}

func (b tableView) standing(mark string, i int) string {
	score, _ := b.match().Line(b.v, i, false)
	switch {
	case b.Seats[i].Dropped > 0:
		score = b.whyOut(i)
	case b.missedLast(i):
		score += " " + b.v.Say("table.missed.short")
	}
	return mark + " " + b.pingOr(i, b.shortName(i)) + b.tally(i) + " · " + score
}

func (b tableView) whyOut(i int) string {
	if b.Seats[i].TimedOut() {
		return b.v.Say("table.timed_out")
	}
	return b.v.Say("table.left")
}

func (b tableView) missedLast(i int) bool {
	return slices.Contains(b.Seats[i].Skipped, b.match().Round()-1)
}

// detail is what last happened to a seat, and why.
func (b tableView) detail(i int) string {
	_, detail := b.match().Line(b.v, i, !b.IsOpen())
	switch {
	case b.Seats[i].Dropped > 0:
		return b.whyOut(i)
	case b.missedLast(i):
		return b.v.Say("table.missed") + " " + detail
	}
	return detail
}

// striking is the game's own news of the last round, if it has any.
func (b tableView) striking() string {
	if narrator, narrates := b.Match.(playable.Narrator); narrates {
		return narrator.News(b.v, b.shortName)
	}
	return ""
}

func (b tableView) news() string {
	if striking := b.striking(); striking != "" || b.Round() == 1 {
		return striking
	}
	leader := b.Leader()
	if leader < 0 {
		return b.v.Say("table.news.level")
	}
	name := b.shortName(leader)
	lead := b.lead()
	switch {
	case !b.Seats[leader].Led:
		return b.v.Say("table.news.new_leader", "name", name)
	case lead > 0:
		return b.v.Say("table.news.lead", "name", name, "lead", b.leadText())
	}
	return b.v.Say("table.news.ahead", "name", name)
}

func (b tableView) leadText() string { return b.v.Say(b.Game+".lead", "count", b.lead()) }

// lead is by how many points the first seat is ahead of the second.
func (b tableView) lead() int {
	order := b.Order()
	return b.Match.Score(order[0]).Points - b.Match.Score(order[1]).Points
}
