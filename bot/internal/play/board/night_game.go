package board

import (
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/repaint"
)

// nightOutcome is a press that has been carried out, and needs its answer.
type nightOutcome struct {
	Night string
	On    live.Edition
	// Notice is for the presser alone. It words the Refusal, if there is one.
	Notice  string
	Refusal rules.Refusal
	// WantsOwn asks for the presser's private board.
	WantsOwn bool
	// Behind are the subjects that the press has changed.
	Behind []repaint.Request
}

func (p tablePress) atNight(out table.Outcome, notice string) nightOutcome {
	return nightOutcome{Night: out.Night, On: p.c.Edition, Notice: notice, Refusal: out.Refusal, Behind: out.Behind}
}

// gameSection is a game's part of a night's message: its text, and the buttons that play or review it.
// viewer is used only on a private board, which shows their secrets.
func (s *Service) gameSection(t *table.Table, v *locale.Voice, on live.Edition, viewer string) (string, []chat.Row) {
	b := tableView{Table: t, v: v, edition: on}
	review := []chat.Row{chat.Buttons(b.button(verbReview, "table.button.review"))}
	switch {
	case t.Phase == rules.Playing && on.IsOwn:
		own := s.renderOwn(b, viewer)
		return own.Text, own.Rows
	case t.Phase == rules.Playing:
		return b.roundText(chat.Countdown(t.Due), "", ""), b.moveRows()
	case t.Phase == rules.Finished && on.IsOwn:
		return b.resultText(false), review
	case t.Phase == rules.Finished:
		return b.briefResult(), review
	}
	return "", nil
}
