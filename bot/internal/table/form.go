package table

import (
	"context"
	"errors"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/view"
)

// openForm only reads, since a form cannot be deferred. Its control's value fills the form in.
func (s *Service) openForm(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	c, err := parseControl(r.Control)
	if err != nil {
		return chat.Reply{}, err
	}
	v := &visit{Service: s, r: r, c: c}
	err = s.Store.Read(ctx, func(tx *store.Tx) (err error) {
		v.t, err = s.loadHere(tx, r, c.table)
		return err
	})
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, chat.Refuse("table.gone")
	} else if err != nil {
		return chat.Reply{}, err
	}
	_, err = v.t.player(r.Person.ID, c.round)
	if refusal, ok := errors.AsType[*chat.Refusal](err); ok {
		v.notice = r.Say(refusal.Key, refusal.Args...)
		return v.answer(), nil
	}
	typist, types := v.t.match.(view.Typist)
	if !types {
		return chat.Reply{}, chat.ErrUnknownControl
	}
	form := typist.Form(r.Voice)
	form.Value, c.value = c.value, ""
	form.Control = c.on(pressRoute)
	return chat.Reply{Form: &form}, nil
}
