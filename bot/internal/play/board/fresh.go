package board

import (
	"cmp"
	"context"
	"errors"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/table"
)

// asShown is a table as it will be once its fresh board has landed, with its clock running.
func (s *Service) asShown(t *table.Table) *table.Table {
	shown := *t
	shown.Show(t.Round(), s.Tables.Now())
	return &shown
}

// fresh is the board that opens a relaxed table's round, or gives its result. Its After must run, whether it lands or not.
func (s *Service) fresh(out table.Outcome, number int) chat.Reply {
	b := s.public(s.asShown(out.Table), number)
	b.pings = pingsOf(out)
	message := s.render(b)
	message.Pings = b.pings
	reply := s.tracked(out, b, everybody, message)
	track := reply.After
	reply.After = func(ctx context.Context, landed chat.Address) {
		defer track(ctx, landed)
		if landed != (chat.Address{}) {
			s.reportPost(out.ID, s.Tables.Shown(ctx, out.ID, out.Round()))
			s.Painter.Refresh(out.Repaint())
		}
	}
	return reply
}

// announce answers with a fresh board at the bottom of the chat, and shrinks the one that was pressed.
func (p tablePress) announce(out table.Outcome, notice string) chat.Reply {
	asksForBoard := p.r.Kind == chat.Typed || p.c.verb == verbLower
	if p.r.IsUnseen && !out.IsUnseen && !asksForBoard {
		return p.answerInPlace(out, notice)
	}
	reply := p.fresh(out, out.Version)
	reply.Notice = notice
	switch {
	case p.c.edition.IsOwn:
		own := p.renderOwn(tableView{Table: p.asShown(out.Table), v: p.r.Voice, edition: p.c.edition}, p.r.Person.ID)
		reply.Leaves = &own
	case p.c.edition != Edition{}:
		movedNotice := p.public(out.Table, p.c.edition.Number).movedNotice()
		reply.Leaves = &movedNotice
	case !asksForBoard: // a private question, which has had its answer
		reply.Leaves, reply.Notice = &chat.Message{Text: cmp.Or(notice, p.r.Say("table.noted"))}, ""
	}
	return reply.Then(func(ctx context.Context, landed chat.Address) {
		if landed == (chat.Address{}) {
			p.reportPost(out.ID, p.Tables.NotShown(ctx, out.ID, out.Round()))
		}
	})
}

// answerInPlace leaves the fresh board to a later press, since the other players would not see this person's.
func (p tablePress) answerInPlace(out table.Outcome, notice string) chat.Reply {
	out.Announces = false
	return p.answerOnBoard(out, notice).Then(func(ctx context.Context, _ chat.Address) {
		p.reportPost(out.ID, p.Tables.NotShown(ctx, out.ID, out.Round()))
	})
}

// reportPost only logs, since the post is tried again once its lease is over.
func (s *Service) reportPost(id string, err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		s.Log.Warn("a table's post was not finished", "table", id, "error", err)
	}
}
