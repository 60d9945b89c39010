package board

import (
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games"
)

// openOwn opens the presser's own view: a private board in their language, with their secrets.
func (p tablePress) openOwn(ctx context.Context) (chat.Reply, error) {
	out, err := p.Tables.Look(ctx, p.call())
	if err != nil {
		return chat.Reply{}, err
	}
	if p.c.Verb == playable.Compose || out.Phase != rules.Playing {
		_, out.Refusal = out.Mover(p.r.Person.ID, out.Round())
		if out.Refusal != "" {
			return p.answer(ctx, out, "")
		}
	}
	return p.showOwn(ctx, out)
}

// showOwn answers with the presser's own view, in place of the private message that was pressed, if it was one.
func (p tablePress) showOwn(ctx context.Context, out table.Outcome) (chat.Reply, error) {
	if out.Night == "" {
		return p.ownReply(out, ""), nil
	}
	pressed := p.atNight(out, "")
	pressed.WantsOwn = true
	return p.answerNight(ctx, p.r, pressed)
}

// ownReply keeps only a player's view current, since there is no bound to the spectators.
func (p tablePress) ownReply(out table.Outcome, notice string) chat.Reply {
	viewer := p.r.Person.ID
	b := tableView{Table: out.Table, v: p.r.Voice, edition: p.c.Edition}
	if !b.edition.IsOwn {
		b.edition = live.Edition{Number: newest(out, viewer).Edition + 1, IsOwn: true}
	}
	reply := chat.Reply{Message: p.renderOwn(b, viewer), Refresh: out.Behind}
	reply.Message.Text = chat.Paragraphs(reply.Message.Text, notice)
	if out.Sits(viewer) {
		reply = p.tracked(out, b, viewer, reply.Message)
		reply.IfLost = p.Repainter.Watch(out.Subject(), p.r.Person.ID)
	}
	reply.Update = p.c.Edition.IsPrivate()
	return reply
}

func (s *Service) renderOwn(b tableView, viewer string) chat.Message {
	seat := b.SeatOf(viewer)
	message := chat.Message{Private: true}
	countdown := chat.Countdown(b.Due)
	exam, isExam := b.Match.(playable.Exam)
	switch {
	case b.Phase == rules.Finished:
		message.Text = b.resultText(false)
		message.Rows = b.resultRows(s.Games)
	case isExam && b.IsOpen() && !b.showsDraft(seat):
		message.Text = chat.Paragraphs(b.heading(b.match().Stage(b.v)), exam.HandedIn(b.v, *b.Seats[seat].Move))
	case isExam && b.IsLobbyRound(): // on a phone, the lobby would push each question off the screen
		message.Text = b.secrets(seat)
		message.Rows = b.ownRows(seat)
	case b.IsLobbyRound():
		message.Text = chat.Paragraphs(b.lobbyRoundText(countdown, s.ServerLink), b.secrets(seat))
		message.Rows = b.ownRows(seat)
	case b.IsCalledOff:
		message.Text = b.whyClosed()
	case b.Phase == rules.Closed:
		message.Text = b.v.Say("table.gone")
	case b.Phase == rules.Lobby:
		message.Text = b.v.Say("table.not_started")
	case seat < 0:
		message.Text = b.roundText(countdown, "", "")
		message.Rows = []chat.Row{chat.Buttons(b.button(verbView, "table.button.refresh"))}
	case b.InPlay(seat):
		message.Text = b.roundText(countdown, b.detail(seat), b.secrets(seat))
		message.Rows = b.ownRows(seat)
	default:
		message.Text = b.roundText(countdown, b.detail(seat), "")
	}
	if !b.showsDraft(seat) || seat < 0 && b.Phase != rules.Lobby {
		return s.illustrated(b, nil, message)
	}
	return s.illustrated(b, append([]games.Move{}, b.DraftOf(seat)...), message)
}

// showsDraft is false once a move has been made, until a new one is begun.
func (b tableView) showsDraft(seat int) bool {
	return seat < 0 || b.Seats[seat].Move == nil || len(b.DraftOf(seat)) > 0
}

// secrets are a seat's hand, move and draft. A newcomer to a relaxed lobby has the seat -1.
func (b tableView) secrets(seat int) string {
	var lines []string
	if holder, holds := b.Match.(playable.Holder); holds {
		lines = append(lines, holder.Hand(b.v, b.MatchSeat(seat)))
	}
	hasMoved := seat >= 0 && b.Seats[seat].Move != nil
	if hasMoved {
		lines = append(lines, b.pendingMove(seat))
	}
	if composer, composes := b.Match.(playable.Composer); composes && b.showsDraft(seat) {
		lines = append(lines, composer.DescribeDraft(b.v, b.DraftOf(seat)))
	}
	return chat.Lines(lines...)
}

// pendingMove offers a change only at a live table. A relaxed round outlasts the token that could take the offer back.
func (b tableView) pendingMove(seat int) string {
	text := b.v.Say("table.your_move", "move", b.match().Describe(b.v, *b.Seats[seat].Move))
	if b.Pace.IsSlow {
		return text
	}
	return text + " " + b.v.Say("table.may_change")
}
