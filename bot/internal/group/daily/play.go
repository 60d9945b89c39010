package daily

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/games"
)

// asPerson runs work in a transaction that has the person to itself. first is false for a repeated request.
func (s *Service) asPerson(ctx context.Context, r *chat.Request, work func(tx groupdb.Tx, first bool) error) error {
	return s.Store.Write(ctx, func(tx groupdb.Tx) error {
		if err := tx.LockPerson(r.Person.ID); err != nil {
			return err
		}
		first, err := tx.FirstDelivery(r.ID, s.Now())
		if err != nil {
			return err
		}
		return work(tx, first)
	})
}

func (s *Service) open(
	ctx context.Context, r *chat.Request, name string, dayIn func(Calendar) groupdb.Day,
) (chat.Reply, error) {
	game, err := s.Games.Find(name)
	if err != nil {
		return chat.Reply{}, err
	}
	var a *attempt
	var changed []repaint.Request
	err = s.asPerson(ctx, r, func(tx groupdb.Tx, first bool) error {
		calendar, err := s.CalendarOf(tx, r.Group)
		if err != nil {
			return err
		}
		day := dayIn(calendar)
		a, err = load(tx, r.Person.ID, day, game)
		if errors.Is(err, store.ErrNotFound) {
			a, err = s.begin(tx, r.Person.ID, day, game, 0)
		} else if err == nil && day == groupdb.Practice && first {
			a, err = s.begin(tx, r.Person.ID, day, game, a.Serial+1)
		}
		if err != nil || day == groupdb.Practice {
			return err
		}
		changed, err = s.visit(tx, r, day)
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := s.show(ctx, r, a)
	reply.Refresh = changed
	return reply, err
}

// resume loads the attempt that a control belongs to.
func (s *Service) resume(tx groupdb.Tx, r *chat.Request, c control) (*attempt, error) {
	game, err := s.Games.Find(c.Game)
	if err != nil {
		return nil, err
	}
	a, err := load(tx, r.Person.ID, c.Day, game)
	if errors.Is(err, store.ErrNotFound) {
		return nil, chat.Refuse("daily.gone")
	}
	return a, err
}

// checkOpen lets a try that began before midnight be finished on the next day. It
// allows further tries for an hour, so that midnight cuts nobody off halfway.
func (c Calendar) checkOpen(a *attempt) error {
	day := a.row.Day
	if day == groupdb.Practice || c.dayAt(c.Now().Add(-time.Hour)) <= day || a.Begun == day && c.today() == day+1 {
		return nil
	}
	return chat.Refuse("daily.expired")
}

func (s *Service) enter(ctx context.Context, r *chat.Request, c control) (chat.Reply, error) {
	var a *attempt
	var isStale bool
	var unreadable error
	var changed []repaint.Request
	err := s.asPerson(ctx, r, func(tx groupdb.Tx, first bool) (err error) {
		a, err = s.resume(tx, r, c)
		if err != nil {
			return err
		}
		isStale = first && !a.takes(c)
		if !first || isStale {
			return nil
		}
		calendar, err := s.CalendarOf(tx, r.Group)
		if err != nil {
			return err
		}
		if err := calendar.checkOpen(a); err != nil {
			return err
		}
		var move games.Move
		move, unreadable = readMove(a, r, c)
		if unreadable == nil {
			err = a.enter(tx, move, max(calendar.today(), a.row.Day))
		}
		if err == nil && a.stage() != c.Stage {
			changed, err = s.countTry(tx, a)
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	} else if unreadable != nil {
		return a.retry(r, unreadable)
	}
	reply, err := s.showAgain(ctx, r, a, isStale)
	reply.Refresh = changed
	return reply, err
}

func (s *Service) showAgain(ctx context.Context, r *chat.Request, a *attempt, isStale bool) (chat.Reply, error) {
	reply, err := s.show(ctx, r, a)
	reply.Update = true
	if isStale {
		reply.Notice = r.Say("daily.stale")
	}
	return reply, err
}

// retry offers the form again after a slip in it, which costs no try.
func (a *attempt) retry(r *chat.Request, slip error) (chat.Reply, error) {
	typist, types := a.challenge.(playable.Typist)
	if !types {
		return chat.Reply{}, slip
	}
	reply, err := puzzle.Retry(r.Voice, typist, r.Value, slip, func(filled string) chat.Control {
		return a.control(formRoute, filled)
	})
	reply.Update, reply.Message.Text = true, chat.Paragraphs(a.question(r.Voice), reply.Message.Text)
	return reply, err
}

func readMove(a *attempt, r *chat.Request, c control) (games.Move, error) {
	if typist, types := a.challenge.(playable.Typist); types && r.Kind == chat.Submitted {
		return typist.ReadMove(r.Value)
	}
	move, err := strconv.ParseInt(cmp.Or(r.Value, c.Value), 10, 64)
	if err != nil {
		return 0, chat.ErrUnknownControl
	}
	return games.Move(move), nil
}

func (a *attempt) enter(tx groupdb.Tx, move games.Move, today groupdb.Day) error {
	try, finished, err := a.afterPress(move)
	switch {
	case err != nil:
		return err
	case !finished:
		a.Draft = try
	case slices.ContainsFunc(a.Tries, func(earlier playable.Try) bool { return slices.Equal(earlier, try) }):
		return chat.Refuse("daily.repeated")
	default:
		a.finish(try)
		a.Begun = today
	}
	return a.save(tx)
}

// look reads the attempt that a control belongs to.
func (s *Service) look(ctx context.Context, r *chat.Request, c control) (*attempt, error) {
	return store.Get(ctx, s.Store, func(tx groupdb.Tx) (*attempt, error) { return s.resume(tx, r, c) })
}

func (s *Service) openForm(ctx context.Context, r *chat.Request, c control) (chat.Reply, error) {
	a, err := s.look(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	}
	typist, types := a.challenge.(playable.Typist)
	if !types || !a.takes(c) {
		return s.showAgain(ctx, r, a, true)
	}
	calendar, err := s.readCalendar(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	form := typist.Form(r.Voice)
	form.Control = a.control(enterRoute, "")
	form.Value = c.Value
	return chat.Reply{Form: &form}, calendar.checkOpen(a)
}
