package board

import (
	"cmp"
	"context"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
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
	switch {
	case out.Announces != nil:
		return p.announce(out, notice)
	case p.c.Edition.IsOwn:
		return p.ownReply(out, notice)
	case p.c.Edition.IsAside():
		return chat.Reply{
			Update: true, Message: chat.Message{Text: cmp.Or(notice, p.r.Say("table.noted"))}, Refresh: out.Behind,
		}
	}
	board := newest(out, everybody)
	press := live.Press{
		On: p.c.Edition, Newest: board, Notice: notice,
		// A lobby's controls cannot show that it is behind, so Join always repaints.
		IsBehind: out.Changed || out.IsRepeat || p.c.Round != out.Round() || p.c.Verb == verbJoin ||
			out.IsOpen() && (!board.HiddenSince.IsZero() || !board.IsReachable(p.Tables.Now())),
		Show:  func() chat.Reply { return p.show(out, p.c.Edition.Number) },
		Moved: p.public(out.Table, p.c.Edition.Number).movedNotice,
	}
	if p.c.Edition.Number < board.Edition && out.Pace.PostsRounds && out.Refusal == rules.Stale {
		press.Below = new(p.ownReply(out, notice)) // the current board may be a day of chat away
	}
	reply := press.Answer()
	if reply.After == nil {
		reply.Refresh = out.Behind
	}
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
