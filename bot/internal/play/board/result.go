package board

import (
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
)

// resultText gives the players their badges if a picture shows them.
func (b tableView) resultText(hasBadges bool) string {
	lines := []string{b.headline()}
	for position, i := range b.Order() {
		mark := b.medal(i)
		if hasBadges {
			mark += " " + format.Badge(position)
		}
		score, _ := b.match().Line(b.v, i, true)
		lines = append(lines, mark+" "+b.tag(i)+" · "+score, chat.Small(b.footnote(i)))
	}
	return chat.Paragraphs(chat.Lines(lines...), b.match().Epilogue(b.v), b.queueText())
}

// footnote is what last happened to a seat, and then its rating, which matters less than the score.
func (b tableView) footnote(i int) string {
	change := b.Seats[i].Rating
	if change == nil {
		return b.detail(i)
	}
	rating := format.Rating(b.v, change.After, change.Provisional) + " (" + format.Signed(change.After-change.Before) + ")"
	return strings.TrimPrefix(b.detail(i)+" · "+rating, " · ")
}

// briefResult leaves room in its message for a night's standings.
func (b tableView) briefResult() string {
	lines := []string{b.headline()}
	for _, i := range b.Order() {
		score, _ := b.match().Line(b.v, i, false)
		if b.Seats[i].Dropped > 0 {
			score = b.whyOut(i)
		}
		lines = append(lines, b.medal(i)+" "+b.shortName(i)+" · "+score)
	}
	return chat.Lines(lines...)
}

func (b tableView) headline() string {
	order := b.Order()
	lines := []string{b.heading(b.verdict(order[0])), b.margin(order[1])}
	if b.Match.Turn(order[0]) == games.Done {
		lines = append(lines, b.striking())
	}
	return chat.Lines(lines...)
}

func (b tableView) medal(i int) string {
	if b.Count(rules.Seat.Stayed) == 0 {
		return "🏁"
	}
	return format.Medal(b.Seats[i].Place)
}

func (b tableView) verdict(first int) string {
	switch winners := b.Count(b.Won); {
	case winners == 1:
		return b.v.Say("table.winner", "name", b.name(first))
	case winners > 1:
		return b.v.Say("table.winners", "winners", winners)
	case b.Seats[first].Stayed():
		return b.v.Say("table.draw")
	default:
		return b.v.Say("table.abandoned")
	}
}

// margin tells a close finish from a rout. A walkover is neither.
func (b tableView) margin(second int) string {
	narrator, narrates := b.Match.(playable.Narrator)
	if !narrates || b.Count(b.Won) != 1 || !b.Seats[second].Stayed() {
		return ""
	}
	narrow, rout := narrator.Margins()
	return b.v.Say(marginKey(b.lead(), narrow, rout), "lead", b.leadText())
}

func marginKey(lead, narrow, rout int) string {
	switch {
	case lead == 0:
		return "table.margin.tie_break"
	case lead <= narrow:
		return "table.margin.close"
	case lead >= rout:
		return "table.margin.rout"
	}
	return "table.margin"
}

func (b tableView) queueText() string {
	if len(b.Queue) == 0 {
		return ""
	}
	names := make([]string, len(b.Queue))
	for i, person := range b.Queue {
		names[i] = format.Name(b.v, person.Name, len(b.Seats)+i+1)
	}
	return b.v.Say("table.queue", "names", strings.Join(names, ", "))
}
