package board

import (
	"context"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
)

// pingsOf lists those who are to move, or everybody at the end, apart from those who want no pings.
func pingsOf(out table.Outcome) (people []chat.Person) {
	for i, s := range out.Seats {
		if s.ID != "" && (out.Phase == rules.Finished || out.WaitsFor(i)) && !slices.Contains(out.Muted, s.ID) {
			people = append(people, chat.Person{ID: s.ID, Name: s.Name})
		}
	}
	return people
}

// pingOr mentions a seat in place of its name, so that pings take no line of their own.
func (b tableView) pingOr(i int, name string) string {
	if at := slices.IndexFunc(b.pings, func(p chat.Person) bool { return p.ID == b.Seats[i].ID }); at >= 0 {
		return chat.Mention(b.pings[at])
	}
	return name
}

func (b tableView) pingsButton() chat.Button { return b.button(verbPings, "relaxed.button.pings") }

// TogglePings turns the pings of whoever asks off, or on again.
func (s *Service) TogglePings(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	isMuted, err := s.Tables.TogglePings(ctx, callOf(r, ""))
	if isMuted {
		return chat.Private(r.Say("relaxed.pings.off")), err
	}
	return chat.Private(r.Say("relaxed.pings.on")), err
}
