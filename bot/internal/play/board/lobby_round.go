package board

import (
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/rules"
)

// lobbyRoundText is a relaxed lobby, which is also the first round.
func (b tableView) lobbyRoundText(countdown, invitation string) string {
	lines := []string{b.heading(b.match().Stage(b.v))}
	advice := "relaxed.lobby"
	for i, s := range b.Seats {
		mark := "✅ "
		name := b.tag(i)
		if b.WaitsFor(i) {
			mark = "⏳ "
		}
		switch {
		case s.Awaited:
			lines = append(lines, b.awaitedLine(i))
		case s.ID == b.Host():
			lines = append(lines, mark+name+" 👑")
		default:
			lines = append(lines, mark+name)
		}
	}
	if b.IsForcedPrivate {
		advice = "table.lobby.unseen"
	} else if b.Count(func(s rules.Seat) bool { return s.Invited || s.Regular }) > 0 {
		advice = "relaxed.lobby.invited"
	}
	clock := chat.Small(b.v.Say("table.round_closes", "length", b.roundLength(), "when", countdown))
	return chat.Paragraphs(chat.Lines(lines...), b.match().Prompt(b.v, b.shortName),
		chat.Lines(b.v.Say(advice, "link", invitation), clock))
}

func (b tableView) lobbyRoundRows() []chat.Row {
	return append(b.moveRows(),
		chat.Buttons(b.button(verbStart, "table.button.start"), b.button(verbView, "table.button.view"),
			b.rulesButton(), b.moreButton()), b.computersRow())
}
