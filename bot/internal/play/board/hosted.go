package board

import (
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/store"
)

// listHosted refuses one table too many, and offers to end each of the others, whose boards may be out of reach.
func (s *Service) listHosted(ctx context.Context, r *chat.Request, heading string) (chat.Reply, error) {
	tables, err := s.Tables.Hosted(ctx, r.Person.ID)
	lines := []string{heading}
	buttons := []chat.Button(nil)
	for i, t := range tables[:min(len(tables), mostListed)] {
		b := tableView{Table: t, v: r.Voice}
		cost := "hosted.free"
		if t.Phase == rules.Playing && !t.IsStranded() && t.Seats[t.SeatOf(r.Person.ID)].HasMoved() {
			cost = "hosted.loss"
		}
		line := r.Say(cost, "number", i+1, "game", puzzle.Title(r.Voice, t.Game))
		lines = append(lines, line, chat.Small(s.listDetail(b, r.Person.ID)))
		label := r.Say("hosted.button", "number", i+1)
		buttons = append(buttons, chat.Button{Control: b.control(verbEnd, "").on(pressRoute), Label: label, Danger: true})
	}
	if len(buttons) == 0 {
		return chat.Private(heading), err
	}
	return chat.Private(chat.Lines(lines...), chat.InRows(buttons)...), err
}

func (s *Service) refuseTooMany(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	return s.listHosted(ctx, r, r.Say("table.too_many", "tables", table.MaxHosted))
}

func (p tablePress) endHosted(ctx context.Context) (chat.Reply, error) {
	out, err := p.Tables.End(ctx, p.call())
	if store.UnlessMissing(err) != nil { // one that has ended meanwhile is as good
		return chat.Reply{}, err
	}
	heading := p.r.Say("hosted.ended")
	if out.Refusal != "" {
		heading = refusalText(p.r.Voice, out)
	}
	reply, err := p.listHosted(ctx, p.r, heading)
	reply.Update = true
	reply.Refresh = out.Behind
	return reply, err
}
