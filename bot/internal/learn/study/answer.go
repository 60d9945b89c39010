package study

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/live"
)

// answer shows the set as it is after the press, and what the presser alone is told.
func (p *press) answer(ctx context.Context) (reply chat.Reply, err error) {
	var pressed live.Press
	err = p.read(ctx, func(tx rows) (err error) {
		pressed, err = p.outcome(tx)
		return err
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case p.claimed != nil:
		reply, err = p.answerWith(ctx, *p.claimed, nil)
		reply.Notice = pressed.Below.Message.Text
		reply.NoticeRows = pressed.Below.Message.Rows
		if !p.On.IsAside() && p.claimed.Subject == p.set.repaint().Subject {
			reply.Leaves = new(pressed.Moved())
		} else if p.is(verbEnd) {
			reply.Leaves = &pressed.Below.Message
			reply.Notice = ""
		}
	case p.On.IsAside():
		reply = *pressed.Below
		// A ping's Join is on a public message, and a file is better kept than replaced by the next page.
		reply.Update = !p.is(verbDownload) && (!p.is(verbJoin) || p.Value != fromPing)
	case p.is(verbJoin, verbLeave) && p.refusal == "":
		pressed.Notice = pressed.Below.Message.Text
		pressed.Below = nil
		pressed.IsBehind = true
		reply = pressed.Answer()
	default:
		reply = pressed.Answer()
	}
	reply.Refresh = p.behind
	return reply, err
}

// outcome has what the presser alone is told as its Below.
func (p *press) outcome(tx rows) (pressed live.Press, err error) {
	shown, err := tx.set(p.set.id)
	if err != nil {
		return pressed, err
	}
	public, err := p.boardOf(tx, shown, p.On.Number)
	messages, unread := tx.Messages(shown.repaint().Subject)
	people, uncounted := tx.people(p.group.place)
	if err := cmp.Or(err, unread, uncounted); err != nil {
		return pressed, err
	}
	pressed = live.Press{On: p.On, Show: func() chat.Reply { return p.tracked(public) }, Moved: public.movedNotice}
	for _, m := range messages {
		if m.Edition >= pressed.Newest.Edition {
			pressed.Newest = m
		}
	}
	// Where the bot can no longer edit the board, a press is the only way to bring it up to date.
	pressed.IsBehind = !pressed.Newest.IsReachable(p.Now())
	own := tally{public, p.group, people}
	own.v = p.r.Voice
	own.edition = 0
	below, err := p.privately(tx, own)
	pressed.Below = &below
	return pressed, err
}

func (p *press) privately(tx rows, t tally) (chat.Reply, error) {
	page, _ := strconv.Atoi(strings.TrimPrefix(p.Value, "-"))
	page = min(page, mostMembers)
	switch {
	case p.refusal != "":
		return t.refuse(p.refusal, p.member, p.group.isLedBy(p.r)), nil
	case p.is(verbTally):
		return t.message(tx, page)
	case p.is(verbWeeks):
		return t.weeksMessage(tx, page)
	case p.is(verbDownload):
		return t.download(tx)
	case p.is(verbExcuse, verbRemove):
		return t.peopleMenu(p.Verb, page), nil
	case p.is(verbAskSeason):
		return chat.Private(t.v.Say("study.season.confirm"),
			chat.Buttons(t.button(verbDownload), t.button(verbSeason), t.button(verbManage))), nil
	case p.is(verbAskEnd):
		return chat.Private(t.v.Say("study.end.confirm"), chat.Buttons(t.button(verbEnd), t.button(verbManage))), nil
	case p.is(verbSeason):
		return chat.Private(t.v.Say("study.season.begun")), nil
	case p.is(verbEnd):
		return chat.Private(t.v.Say("study.ended_early")), nil
	case p.is(verbManage, verbMove, verbFine, verbUnplan):
		return t.manageView(p.group.isLedBy(p.r)), nil
	case p.is(verbLeave):
		return chat.Private(t.v.Say("study.left")), nil
	}
	return p.ownView(t.board), nil
}

// ownView is about the presser's own line.
func (p *press) ownView(b board) chat.Reply {
	var m *member
	if at := slices.IndexFunc(b.members, func(m *member) bool { return m.id == p.r.Person.ID }); at >= 0 {
		m = b.members[at]
	}
	switch {
	case p.is(verbJoin) && len(b.members) > mostLines && m != nil:
		return chat.Private(chat.Lines(b.v.Say("study.joined"), b.ownText(m, p.Now())))
	case p.is(verbJoin):
		return chat.Private(b.v.Say("study.joined"), b.beginRows(m)...)
	case p.is(verbCheck):
		return chat.Private(b.v.Say("study.check"), b.checkRows()...)
	case m == nil: // they were removed in the meantime
		return chat.Private(b.v.Say("study.not_joined"))
	case !b.sees(m):
		return chat.Private(b.ownText(m, p.Now()), b.beginRows(m)...)
	case p.is(verbSolved, verbClaim, verbUndo):
		return chat.Private(b.v.Say("study.claim"), b.claimRows(m)...)
	}
	return chat.Private(b.ownText(m, p.Now()), chat.Buttons(append(b.solveButtons(), b.button(verbPings))...))
}

// refuse offers the step that is lacking, if the presser can take it.
func (t tally) refuse(key string, m *member, isLeader bool) chat.Reply {
	text := t.v.Say(key, "most", mostMembers, "days", mostDays)
	switch {
	case key == "study.cannot_move":
		return chat.Private(text, t.manageView(isLeader).Message.Rows...)
	case key == "study.not_joined" && t.isOpen(), key == "study.begin_first" && m == nil:
		return chat.Private(text, chat.Buttons(chat.Primary(t.button(verbJoin))))
	case key == "study.begin_first":
		return chat.Private(text, t.beginRows(m)...)
	}
	return chat.Private(text)
}
