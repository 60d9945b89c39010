// Package forget deletes a person's data when they ask.
package forget

import (
	"context"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

const deleteRoute, keepRoute = "forget", "keep"

// Service answers /forget. Its buttons act on whoever presses them, and only the asker sees them.
type Service struct {
	Store *store.Store
	Now   func() time.Time
	// Erasers are the other wings'. They run first, in order.
	Erasers []Eraser
}

// Eraser deletes what one feature stores about a person, and returns the messages that named them.
type Eraser func(tx *store.Tx, person string) ([]repaint.Request, error)

// Command returns /forget.
func (s Service) Command() chat.Command {
	return chat.Command{Name: "forget", Private: chat.Always,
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

// forget is one transaction, so it happens whole or not at all. The boards are repainted afterwards.
func (s Service) forget(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	var named []repaint.Request
	err := s.Store.Write(ctx, func(tx *store.Tx) error {
		named = nil
		for _, erase := range append(slices.Clip(s.Erasers), s.eraseOwn) {
			more, err := erase(tx, r.Person.ID)
			if err != nil {
				return err
			}
			named = append(named, more...)
		}
		return tx.Forget(r.Person.ID)
	})
	return chat.Reply{
		Update: true, Message: chat.Message{Text: r.Say("forget.done")},
		Refresh: named, After: func(ctx context.Context, _ chat.Address) {
			_ = s.Store.Scrub(ctx) // the scheduler tries again, and reports a failure
		},
	}, err
}

func (s Service) eraseOwn(tx *store.Tx, person string) ([]repaint.Request, error) {
	return groupdb.Tx{Tx: tx}.Forget(person, s.Now())
}
