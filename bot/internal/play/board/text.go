package board

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

func (b tableView) name(i int) string {
	switch s := b.Seats[i]; {
	case s.IsComputer():
		return b.computerName(i, "table.computer")
	case s.ID == "":
		return b.v.Say("table.forgotten")
	default:
		return format.Name(b.v, s.Name, i+1)
	}
}

// computerName numbers the computers of one level, if there are several.
func (b tableView) computerName(i int, key string) string {
	isAlike := func(s rules.Seat) bool { return s.Level == b.Seats[i].Level }
	name := b.v.Say(key, "level", format.LevelName(b.v, b.Seats[i].Level))
	if b.Count(isAlike) == 1 {
		return name
	}
	upTo := rules.Table{Seats: b.Seats[:i+1]}
	return name + " " + strconv.Itoa(upTo.Count(isAlike))
}

// shortName leaves room on a phone's line for a score.
func (b tableView) shortName(i int) string {
	switch s := b.Seats[i]; {
	case s.IsComputer():
		return b.computerName(i, "table.computer.short")
	case s.ID != "":
		return format.ShortName(b.v, s.Name, i+1)
	}
	return b.name(i)
}

// tally is a seat's wins in the series, to follow its name.
func (b tableView) tally(i int) string {
	if b.Series > 1 {
		return " 🏆" + strconv.Itoa(b.Seats[i].Wins)
	}
	return ""
}

func (b tableView) tag(i int) string { return b.pingOr(i, b.name(i)) + b.tally(i) }

func (b tableView) heading(stage string) string {
	heading := puzzle.Heading(b.v, b.Game) + " · " + stage
	if b.Series > 1 {
		heading += b.v.Say("table.series", "game", b.Series)
	}
	if b.IsUnrated {
		heading += " · " + b.v.Say("league.unrated")
	}
	return heading
}

// awaitedLine is a lobby's line for somebody who is not there yet.
func (b tableView) awaitedLine(i int) string {
	mention := chat.Mention(chat.Person{ID: b.Seats[i].ID})
	if b.Seats[i].Regular {
		return b.v.Say("table.awaited", "name", mention+b.tally(i))
	}
	return b.v.Say("table.invited", "name", mention)
}

func (b tableView) lobbyText(countdown, invitation string) string {
	var here, awaited []string
	for i, s := range b.Seats {
		switch {
		case s.Awaited:
			awaited = append(awaited, b.awaitedLine(i))
		case s.ID == b.Host():
			here = append(here, b.v.Say("table.host", "name", b.tag(i)))
		default:
			here = append(here, "▫️ "+b.tag(i))
		}
	}
	advice := "table.lobby.advice"
	switch {
	case b.IsForcedPrivate:
		advice = "table.lobby.unseen"
	case b.Series > 1:
		advice = "table.lobby.rematch"
	case len(here) == 1:
		advice = "table.lobby.alone"
	}
	return chat.Paragraphs(
		chat.Lines(b.heading(b.v.Say("table.lobby", "seated", len(here), "seats", rules.MaxSeats)), b.v.Say(b.Game+".pitch")),
		chat.Lines(append(here, awaited...)...),
		chat.Lines(b.v.Say(advice, "link", invitation), chat.Small(b.v.Say("table.lobby.closes", "when", countdown))))
}
