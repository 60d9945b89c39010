package table

import (
	"context"
	"errors"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
)

// visit is one request at one table, inside its transaction.
type visit struct {
	*Service
	moment
	tx *store.Tx
	r  *chat.Request
	c  control
	t  *table

	notice string
	// reply, if set, builds the answer in place of the board. It runs after the commit.
	reply func() chat.Reply
}

// visitTable loads a table, applies its deadline, acts unless the request is a
// repeat, and commits. A refusal becomes the notice, and the deadline still counts.
func (s *Service) visitTable(ctx context.Context, r *chat.Request, c control, act func(*visit) error) (v *visit, err error) {
	err = s.Store.Write(ctx, func(tx *store.Tx) (err error) {
		v = &visit{Service: s, moment: s.moment(), tx: tx, r: r, c: c}
		if v.t, err = s.loadHere(tx, r, c.table); err != nil {
			return err
		}
		s.applyDeadline(v.t, v.moment)
		first, err := tx.FirstDelivery(r.ID, v.now)
		if first {
			err = act(v)
		}
		if refusal, ok := errors.AsType[*chat.Refusal](err); ok {
			v.notice = r.Say(refusal.Key, refusal.Args...)
		} else if err != nil {
			return err
		}
		v.t.Attach = r.CanAttach
		return s.save(tx, v.t)
	})
	return v, err
}

// loadHere keeps one group's tables out of another's sight.
func (s *Service) loadHere(tx *store.Tx, r *chat.Request, id string) (*table, error) {
	t, err := s.load(tx, id)
	if err == nil && t.row.Group != r.Group {
		return nil, store.ErrNotFound
	}
	return t, err
}

func (s *Service) applyDeadline(t *table, m moment) {
	if t.isOpen() && !m.now.Before(t.row.Due) && s.Uptime.lasted(m.now) >= t.row.Round {
		t.expire(m)
	}
}

func (s *Service) press(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	c, err := parseControl(r.Control)
	if err != nil {
		return chat.Reply{}, err
	}
	v, err := s.visitTable(ctx, r, c, (*visit).act)
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, chat.Refuse("table.gone")
	} else if err != nil {
		return chat.Reply{}, err
	}
	return v.answer(), nil
}

func (v *visit) answer() chat.Reply {
	t, c := v.t, v.c
	if v.reply != nil {
		return v.reply()
	}
	// A lobby's controls cannot show that it is behind, so a press there always repaints.
	behind := t.changed || c.round != t.round() || c.verb == verbJoin
	switch {
	case c.copy == 0 && v.notice != "":
		return chat.Reply{Update: true, Message: chat.Message{Text: v.notice}, After: v.repaintAfter(t.row.ID)}
	case c.copy == 0:
		return chat.Reply{Update: true, Message: chat.Message{Text: v.r.Say("table.noted")}, After: v.repaintAfter(t.row.ID)}
	case v.notice != "" && !behind:
		return chat.Private(v.notice)
	case c.copy < t.row.Board.Copy:
		return chat.Reply{Update: true, Message: v.signpost(t.row, c.copy), Notice: v.notice, After: v.repaintAfter(t.row.ID)}
	}
	reply := v.post(t, c.copy)
	reply.Update, reply.Notice = true, v.notice
	return reply
}
