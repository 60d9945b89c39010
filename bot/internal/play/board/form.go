package board

import (
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
)

// typist reads the table for somebody who wants to type a move. If they may not, the outcome has the refusal.
func (p tablePress) typist(ctx context.Context) (playable.Typist, table.Outcome, error) {
	out, err := p.Tables.Look(ctx, p.call())
	if err != nil {
		return nil, out, err
	}
	_, out.Refusal = out.Mover(p.r.Person.ID, p.c.Round)
	typist, types := out.Match.(playable.Typist)
	if !types && out.Refusal == "" {
		return nil, out, chat.ErrUnknownControl
	}
	return typist, out, nil
}

// openForm only reads, since a form cannot be deferred. Its control's value fills the form in.
func (p tablePress) openForm(ctx context.Context) (chat.Reply, error) {
	typist, out, err := p.typist(ctx)
	if err != nil {
		return chat.Reply{}, err
	} else if out.Refusal != "" {
		return p.answer(ctx, out, "")
	}
	form := typist.Form(p.r.Voice)
	form.Value = p.c.Value
	p.c.Value = ""
	form.Control = p.c.on(pressRoute)
	return chat.Reply{Form: &form, IfLost: p.Repainter.Watch(out.Subject(), p.r.Person.ID)}, nil
}

func (p tablePress) submitForm(ctx context.Context) (chat.Reply, error) {
	typist, out, err := p.typist(ctx)
	if err != nil {
		return chat.Reply{}, err
	} else if out.Refusal != "" {
		return p.answer(ctx, out, "")
	}
	move, err := typist.ReadMove(p.r.Value)
	if err == nil {
		return p.move(ctx, rules.Move{Move: move})
	}
	retry, err := puzzle.Retry(p.r.Voice, typist, p.r.Value, err, func(filled string) chat.Control {
		return control{playable.Type, p.c.Table, p.c.Round, live.Edition{}, filled}.on(formRoute)
	})
	retry.Update = p.c.Edition.IsAside()
	return retry, err
}
