package board

import (
	"cmp"
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
)

// answer shows an outcome on the message that was pressed, and tells the presser the notice,
// or else why they were refused.
func (p tablePress) answer(ctx context.Context, out table.Outcome, notice string) (chat.Reply, error) {
	if out.Refusal != "" {
		notice = refusalText(p.r.Voice, out)
	}
	if out.Night != "" {
		return p.answerNight(ctx, p.r, p.atNight(out, notice))
	}
	return p.answerOnBoard(out, notice), nil
}

func (p tablePress) answerOnBoard(out table.Outcome, notice string) chat.Reply {
	if out.Announces != nil {
		return p.announce(out, notice)
	}
	board := newest(out, everybody)
	// A lobby's controls cannot show that it is behind, so Join always repaints.
	isBehind := out.Changed || out.IsRepeat || p.c.round != out.Round() || p.c.verb == verbJoin ||
		out.IsOpen() && (!board.HiddenSince.IsZero() || !board.IsReachable(p.Tables.Now()))
	switch {
	case p.c.edition.IsOwn:
		return p.ownReply(out, notice)
	case p.c.edition == Edition{}:
		return chat.Reply{
			Update: true, Message: chat.Message{Text: cmp.Or(notice, p.r.Say("table.noted"))}, Refresh: out.Behind,
		}
	case notice != "" && !isBehind:
		return chat.Private(notice)
	case p.c.edition.Number < board.Edition && out.Pace.PostsRounds && out.Refusal == rules.Stale:
		// The current board may be a day of chat away.
		reply, movedNotice := p.ownReply(out, notice), p.public(out.Table, p.c.edition.Number).movedNotice()
		reply.Leaves = &movedNotice
		return reply
	case p.c.edition.Number < board.Edition:
		return chat.Reply{
			Update: true, Message: p.public(out.Table, p.c.edition.Number).movedNotice(), Notice: notice, Refresh: out.Behind,
		}
	case !isBehind:
		return chat.Reply{Unchanged: true}
	}
	reply := p.show(out, p.c.edition.Number)
	reply.Update, reply.Notice = true, notice
	return reply
}

func refusalText(v *locale.Voice, out table.Outcome) string {
	switch out.Refusal {
	case rules.Illegal:
		return v.Say(out.Game + ".illegal")
	case rules.HostOnly:
		return v.Say("table.host_only", "host", tableView{Table: out.Table, v: v}.name(out.SeatOf(out.Host())))
	}
	return v.Say("table."+string(out.Refusal), "seats", rules.MaxSeats)
}
