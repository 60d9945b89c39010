package board

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/puzzle"
)

// mostListed keeps the list within a message's limits.
const mostListed = 8

// listGames answers /board with a person's open games in the group, those that wait for them first.
// There is no list if the one game is in this channel, or if all are live,
// since the newest is then the one that is meant.
func (s *Service) listGames(ctx context.Context, r *chat.Request) (list chat.Reply, isListed bool, err error) {
	isSlow := func(t *table.Table) bool { return t.Pace.IsSlow }
	tables, err := s.Tables.OpenIn(ctx, r.Group, r.Person.ID, r.Options[puzzle.GameOption])
	if err != nil || !slices.ContainsFunc(tables, isSlow) || len(tables) == 1 && tables[0].Channel == r.Channel {
		return chat.Reply{}, false, err
	}
	waits := func(t *table.Table) bool { return t.WaitsFor(t.SeatOf(r.Person.ID)) }
	waiting := slices.DeleteFunc(slices.Clone(tables), func(t *table.Table) bool { return !waits(t) })
	tables = slices.Concat(waiting, slices.DeleteFunc(tables, waits))

	lines := []string{r.Say("relaxed.list")}
	buttons := []chat.Button(nil)
	for i, t := range tables[:min(len(tables), mostListed)] {
		b := tableView{Table: t, v: r.Voice}
		number := strconv.Itoa(i + 1)
		key := "relaxed.list.others"
		if waits(t) {
			key = "relaxed.list.yours"
		}
		lines = append(lines, r.Say(key, "number", number, "game", puzzle.Title(r.Voice, t.Game)),
			chat.Small(s.listDetail(b, r.Person.ID)))
		buttons = append(buttons, chat.Button{
			Control: b.control(verbLower, "").on(pressRoute),
			Label:   number + ". " + puzzle.Title(r.Voice, t.Game), Primary: waits(t),
		})
	}
	if more := len(tables) - mostListed; more > 0 {
		lines = append(lines, r.Say("relaxed.list.more", "more", more))
	}
	return chat.Private(chat.Lines(lines...), chat.InRows(buttons)...), true, nil
}

// listDetail tells a person's games apart: by a few of the rivals, the stage and the deadline.
func (s *Service) listDetail(b tableView, person string) string {
	const mostRivals = 2
	var parts []string
	for i, seat := range b.Seats {
		if seat.ID != person && len(parts) < mostRivals {
			parts = append(parts, b.shortName(i))
		}
	}
	if b.Match != nil {
		parts = append(parts, b.match().Stage(b.v))
	}
	if !b.AwaitsBoard {
		parts = append(parts, b.v.Say("relaxed.list.ends", "when", chat.Countdown(b.Due)))
	}
	return strings.Join(parts, " · ")
}
