package board

import (
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/store"
)

// Nights answers for the tables of a night, which show only as insets in its messages.
type Nights interface {
	Answer(ctx context.Context, r *chat.Request, pressed NightPress) (chat.Reply, error)
	// Lower posts a night's message anew at the bottom of the chat.
	Lower(ctx context.Context, r *chat.Request, night string) (chat.Reply, error)
}

// NightPress is a press that has been carried out, and needs its answer.
type NightPress struct {
	Night string
	On    Edition
	// Notice is for the presser alone. It words the Refusal, if there is one.
	Notice  string
	Refusal rules.Refusal
	// WantsOwn asks for the presser's private board.
	WantsOwn bool
	// Behind are the subjects that the press has changed.
	Behind []store.Subject
}

func (p press) atNight(out table.Outcome, notice string) NightPress {
	return NightPress{Night: out.Night(), On: p.c.edition, Notice: notice, Refusal: out.Refusal, Behind: out.Behind}
}

// Inset is a game's part of a night's message: its text, and the buttons that play or review it. The viewer counts on a private one.
func (s *Service) Inset(t *table.Table, v *locale.Voice, on Edition, viewer string) (string, []chat.Row) {
	b := rendering{Table: t, v: v, edition: on}
	review := []chat.Row{chat.Buttons(b.button(verbReview, "table.button.review"))}
	switch {
	case t.Phase == rules.Playing && on.IsOwn:
		own := s.renderOwn(b, viewer)
		return own.Text, own.Rows
	case t.Phase == rules.Playing:
		return b.roundText(chat.Countdown(s.Tables.Deadline(t)), ""), b.moveRows()
	case t.Phase == rules.Finished && on.IsOwn:
		return b.resultText(false), review
	case t.Phase == rules.Finished:
		return b.briefResult(), review
	}
	return "", nil
}
