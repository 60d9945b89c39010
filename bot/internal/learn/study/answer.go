package study

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
)

// answer shows the set as it is after the press.
func (p *press) answer(tx rows) (reply chat.Reply, err error) {
	current, err := tx.set(p.set.id)
	if err != nil {
		return chat.Reply{}, err
	}
	public, err := p.boardOf(tx, current, p.edition)
	if err != nil {
		return chat.Reply{}, err
	}
	own := public
	own.v, own.edition = p.r.Voice, 0
	reply = p.privately(own)
	switch {
	case p.edition == 0:
		reply.Update = true
	case p.refusal == "" && (p.verb == verbJoin || p.verb == verbLeave):
		notice := reply.Message.Text
		reply = p.tracked(public)
		reply.Update = true
		if len(public.members) > mostLines {
			reply.Notice = notice
		}
	default:
		// Where the bot can no longer edit the board, this press is the only way to bring it up to date.
		m, err := tx.Message(store.MessageKey{Subject: current.repaint().Subject, Edition: p.edition})
		if err == nil && !m.Superseded && !m.IsReachable(p.Now()) {
			reply.Leaves = new(public.message())
		}
	}
	reply.Refresh = p.behind
	return reply, nil
}

// privately is what the presser alone is told.
func (p *press) privately(b board) chat.Reply {
	var m *member
	if at := slices.IndexFunc(b.members, func(m *member) bool { return m.id == p.r.Person.ID }); at >= 0 {
		m = b.members[at]
	}
	switch {
	case p.refusal != "":
		return b.refuse(p.refusal, m)
	case p.verb == verbEnd:
		return chat.Private(b.v.Say("study.ended_early"), chat.Buttons(b.button(verbShow)))
	case p.verb == verbManage, p.verb == verbMove:
		return chat.Private(chat.Lines(b.heading(), b.v.Say("study.manage")), b.manageRows()...)
	case p.verb == verbCheck && b.sees(m):
		return chat.Private(b.v.Say("study.check"), b.checkRows()...)
	case m == nil:
		return chat.Private(b.v.Say("study.left"))
	case !b.sees(m):
		return chat.Private(b.ownText(m), chat.Buttons(chat.Primary(b.button(verbBegin))))
	case p.verb == verbSolved, p.verb == verbClaim, p.verb == verbUndo:
		return chat.Private(b.v.Say("study.claim"), b.claimRows(m)...)
	}
	return chat.Private(b.ownText(m), chat.Buttons(b.button(verbCheck), b.button(verbSolved), b.button(verbPings)))
}

// refuse offers the step that is lacking, if the presser can take it.
func (b board) refuse(key string, m *member) chat.Reply {
	text := b.v.Say(key, "most", mostMembers, "days", mostDays)
	switch {
	case !b.isOpen():
	case key == "study.cannot_move":
		return chat.Private(text, b.manageRows()...)
	case key == "study.not_joined", key == "study.begin_first" && m == nil:
		return chat.Private(text, chat.Buttons(chat.Primary(b.button(verbJoin))))
	case key == "study.begin_first":
		return chat.Private(text, chat.Buttons(chat.Primary(b.button(verbBegin))))
	}
	return chat.Private(text)
}
