package board

import (
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/play/board/podium"
	"github.com/starshot/starshot/bot/internal/play/night"
)

// The public message has the first mostLeaders, and Standings has them all, by pages.
const mostLeaders, perPage = 12, 16

// isLevel reports whether the night goes on and nobody has points yet, so that the order means nothing.
func (b nightView) isLevel() bool {
	return b.IsOpen() && b.Count(func(p night.Player) bool { return p.Points() > 0 }) == 0
}

// leaders is empty until somebody has points.
func (b nightView) leaders() string {
	if b.isLevel() {
		return ""
	}
	order := b.Standings()
	lines := []string{b.v.Say("night.standings")}
	for _, i := range order[:min(len(order), mostLeaders)] {
		line := b.standing(i)
		if gain := b.Players[i].PointsIn(b.Stage); gain > 0 && b.Stage > 1 {
			line += " (" + format.Signed(gain) + ")"
		}
		lines = append(lines, line)
	}
	if more := len(order) - mostLeaders; more > 0 {
		lines = append(lines, chat.Small(b.v.Say("person.more", "more", more)))
	}
	return chat.Lines(append(lines, b.withdrawnNote())...)
}

// withdrawnNote is all that tells somebody without a private board that they have timed out of the night.
func (b nightView) withdrawnNote() string {
	if !b.IsOpen() || b.Count(func(p night.Player) bool { return p.IsWithdrawn && p.ID != "" }) == 0 {
		return ""
	}
	return chat.Small(b.v.Say("night.withdrawn_key"))
}

func (b nightView) standing(i int) string {
	mark := format.Medal(b.PlaceOf(i))
	if b.Players[i].IsWithdrawn {
		mark = "🚪"
	} else if b.isLevel() {
		mark = "▫️"
	}
	return mark + " " + b.name(i) + " · **" + strconv.Itoa(b.Players[i].Points()) + "**"
}

// gamesCounted leaves out a game in which a player is still to get their points.
func (b nightView) gamesCounted(i int) int {
	if entry := b.Players[i].Entry(b.Stage); entry != nil && entry.Place == 0 {
		return b.Stage - 1
	}
	return b.Stage
}

// sum shows which games a player's points came from.
func (b nightView) sum(i int) string {
	points := make([]int, b.gamesCounted(i))
	for stage := range points {
		points[stage] = b.Players[i].PointsIn(stage + 1)
	}
	return format.Numbers(points, "+")
}

func (b nightView) page(number int) chat.Message {
	order := b.Standings()
	shown, page := chat.PageOf(order, perPage, number)
	lines := []string{b.heading(), b.v.Say("night.standings")}
	for _, i := range shown {
		line := b.standing(i)
		if b.gamesCounted(i) > 1 {
			line += " = " + b.sum(i)
		}
		if i == b.Viewer {
			line += " 👈"
		}
		lines = append(lines, line)
	}
	pages := chat.PageCount(len(order), perPage)
	var buttons []chat.Button
	for other := 0; pages > 1 && other < pages; other++ {
		buttons = append(buttons, chat.Button{
			Control: nightControl{Verb: verbStandings, Night: b.ID, Page: other}.id(), Disabled: other == page.Number,
			Label: strconv.Itoa(other*perPage+1) + "–" + strconv.Itoa(min(len(order), (other+1)*perPage)),
		})
	}
	message := chat.Message{Text: chat.Lines(lines...), Private: true}
	if buttons != nil {
		message.Rows = chat.InRows(buttons)
	}
	return message
}

func (b nightView) podium() *chat.Picture {
	var steps []podium.Step
	var names, points []string
	for rank, i := range b.Standings()[:min(b.Count(night.Player.IsContender), podium.Steps)] {
		p := b.Players[i]
		steps = append(steps, podium.Step{Name: p.Name, Place: b.PlaceOf(i), Points: p.Points(), Games: b.sum(i)})
		names = append(names, format.Badge(rank)+" "+b.name(i))
		points = append(points, format.Medal(b.PlaceOf(i))+" "+chat.Shown(b.name(i))+" "+strconv.Itoa(p.Points()))
	}
	return &chat.Picture{
		Name: "podium.png", Key: b.v.Say("night.podium.key", "names", strings.Join(names, " · ")),
		Alt:  b.v.Say("night.podium.alt", "points", strings.Join(points, ", ")),
		Draw: func() ([]byte, error) { return b.s.Podium.Draw(steps) },
	}
}
