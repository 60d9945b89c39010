// Package forget deletes a person's data when they ask.
package forget

import (
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/table"
)

const deleteRoute, keepRoute = "forget", "keep"

// Service answers /forget. Its buttons act on whoever presses them, and only the asker sees them.
type Service struct {
	Store  *store.Store
	Tables *table.Service
}

// Command returns /forget.
func (s Service) Command() chat.Command {
	return chat.Command{Name: "forget", Private: func(*chat.Request) bool { return true },
		Handle: func(_ context.Context, r *chat.Request) (chat.Reply, error) {
			return chat.Private(r.Say("forget.confirm"), chat.Buttons(
				chat.Button{Control: chat.NewControl(deleteRoute), Label: r.Say("forget.delete"), Danger: true},
				chat.Button{Control: chat.NewControl(keepRoute), Label: r.Say("forget.keep")})), nil
		}}
}

// Routes answers the two buttons.
func (s Service) Routes() chat.Routes {
	return chat.Routes{
		deleteRoute: {Handle: s.forget},
		keepRoute: {Handle: func(_ context.Context, r *chat.Request) (chat.Reply, error) {
			return chat.Reply{Update: true, Message: chat.Message{Text: r.Say("forget.kept")}}, nil
		}},
	}
}

func (s Service) forget(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	left, err := s.Tables.Withdraw(ctx, r.Person.ID)
	if err == nil {
		err = s.Store.Forget(ctx, r.Person.ID)
	}
	return chat.Reply{Update: true, Message: chat.Message{Text: r.Say("forget.done")}, After: func(ctx context.Context, _ chat.Address) {
		for _, id := range left { // once more, now without the name
			s.Tables.Repaint(ctx, id)
		}
	}}, err
}
