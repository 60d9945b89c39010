package board

import (
	"context"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
)

// question is for the buttons of a private question about a table.
func (p tablePress) question(out table.Outcome) tableView {
	return tableView{Table: out.Table, v: p.r.Voice}
}

// leave gives up a seat in a lobby at once. In a game it only asks.
func (p tablePress) leave(ctx context.Context) (chat.Reply, error) {
	if p.c.Round == 0 {
		return p.apply(ctx, rules.Leave{Person: p.r.Person.ID, LobbyOnly: true})
	}
	out, err := p.Tables.Look(ctx, p.call())
	if err != nil {
		return chat.Reply{}, err
	}
	seat, refusal := out.Mover(p.r.Person.ID, out.Round())
	out.Refusal = refusal
	if refusal != "" {
		return p.answer(ctx, out, "")
	}
	key := "table.leave.unrated"
	b := p.question(out)
	if out.Seats[seat].HasMoved() {
		key = "table.leave.loss"
	}
	forfeit := b.button(verbForfeit, "table.button.forfeit")
	forfeit.Danger = true
	return chat.Private(p.r.Say(key), chat.Buttons(forfeit, chat.Primary(b.button(verbStay, "table.button.stay")))), nil
}

func (p tablePress) forfeit(ctx context.Context) (chat.Reply, error) {
	out, err := p.Tables.Act(ctx, p.call(), rules.Leave{Person: p.r.Person.ID})
	if err != nil {
		return chat.Reply{}, err
	}
	return p.answer(ctx, out, p.r.Say("table.forfeited"))
}

// start asks first if somebody is still awaited.
func (p tablePress) start(ctx context.Context) (chat.Reply, error) {
	out, err := p.Tables.Act(ctx, p.call(), rules.Start{Person: p.r.Person.ID, OnlyIfAllHere: true})
	if err != nil {
		return chat.Reply{}, err
	} else if out.Refusal != rules.Missing {
		return p.answer(ctx, out, "")
	}
	b := p.question(out)
	var names []string
	for i, s := range out.Seats {
		if s.Awaited {
			names = append(names, b.name(i))
		}
	}
	return chat.Private(p.r.Say("table.missing", "names", strings.Join(names, ", ")),
		chat.Buttons(b.button(verbStartNow, "table.button.start_now"))), nil
}
