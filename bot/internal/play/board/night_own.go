package board

import (
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/night"
)

// own is the viewer's private board. It always has a button, since a press is what keeps it within reach.
func (b nightView) own() chat.Message {
	heading := b.heading()
	game := ""
	rows := []chat.Row(nil)
	entry := b.OwnEntry()
	if entry != nil && b.Games[entry.Table] != nil {
		game, rows = b.s.gameSection(b.Games[entry.Table], b.v, b.edition, b.Players[b.Viewer].ID)
	}
	if entry != nil && len(b.Tables) > 1 && b.Phase == night.Playing {
		heading += " · " + b.v.Say("night.table", "table", entry.Table+1)
	}
	return chat.Message{
		Text: chat.Paragraphs(chat.Lines(chat.Small(heading), game), b.status()),
		Rows: append(rows, b.ownRow()), Private: true,
	}
}

// status says what the viewer is waiting for, unless they are playing.
func (b nightView) status() string {
	switch entry := b.OwnEntry(); {
	case b.Phase == night.Finished:
		return chat.Lines(b.ending(), b.ownPlace())
	case !b.IsOpen():
		return b.ending()
	case b.Players[b.Viewer].IsWithdrawn:
		return b.v.Say("night.own.withdrawn")
	case b.Phase == night.Paused:
		return chat.Lines(b.ownPlace(), b.next())
	case b.IsWaiting(b.Viewer):
		return b.v.Say("night.own.next_game")
	case entry == nil || b.Tables[entry.Table].IsOver:
		return b.v.Say("night.own.others")
	}
	return ""
}

func (b nightView) ownPlace() string {
	return b.v.Say("night.own.place", "place", b.PlaceOf(b.Viewer),
		"players", len(b.Players), "points", b.Players[b.Viewer].Points())
}

func (b nightView) ownRow() chat.Row {
	switch refresh := b.button(verbPlay, "table.button.refresh"); {
	case !b.IsOpen():
		return b.endRow()
	case b.Players[b.Viewer].IsWithdrawn:
		return chat.Buttons(chat.Primary(b.joinButton()), b.standingsButton())
	default:
		refresh.Emoji = ""
		return chat.Buttons(refresh, b.standingsButton(), b.rulesButton(), b.leaveButton())
	}
}
