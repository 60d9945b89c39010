package daily

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	// shareWait is how long a post may be on its way. After that, the bot is taken to have stopped before sending it.
	shareWait     = time.Minute
	settleTimeout = 5 * time.Second
)

// share posts a finished daily, once.
func (s *Service) share(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	a, c, err := s.look(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	} else if !a.over() || a.row.Day == groupdb.Practice {
		return chat.Reply{}, chat.Refuse("daily.gone")
	}
	post, err := s.resultPost(ctx, r, a)
	if err != nil || r.IsUnseen { // a post that nobody else can see does not count
		return chat.Reply{Message: post}, err
	}
	setOut := s.Now()
	if err := s.claimShare(ctx, r, c, setOut); err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: post, After: func(ctx context.Context, landed chat.Address) {
		if err := s.settleShare(ctx, r, c, setOut, landed != chat.Address{}); err != nil {
			s.Log.Warn("a shared result was not noted", "error", err)
		}
	}}, nil
}

func (s *Service) resultPost(ctx context.Context, r *chat.Request, a *attempt) (chat.Message, error) {
	var marks strings.Builder
	for _, try := range a.Tries {
		marks.WriteString(a.mark(try))
	}
	streak, _, err := s.streakAndNext(ctx, r)
	line := a.heading(r.Voice) + " · " + format.OnlyName(r.Voice, r.Person.Name) + " " + marks.String() + " " + score(a.row.Tries, a.row.Solved) + " " + streak
	try := chat.Button{Control: chat.NewControl(openRoute, a.row.Game), Label: r.Say("daily.button.try"), Emoji: puzzle.Emoji(r.Voice, a.game.Name)}
	return chat.Message{Text: strings.TrimSpace(line), Rows: []chat.Row{chat.Buttons(try)}}, err
}

// claimShare comes before the post, so that two presses at once make only one.
func (s *Service) claimShare(ctx context.Context, r *chat.Request, c control, now time.Time) error {
	return s.asPerson(ctx, r, func(tx groupdb.Tx, _ bool) error {
		a, err := resume(tx, r, c)
		switch {
		case err != nil:
			return err
		case a.Shared:
			return chat.Refuse("daily.shared")
		case now.Sub(time.UnixMilli(a.Sharing)) < shareWait:
			return chat.Refuse("daily.sharing")
		}
		a.Sharing = now.UnixMilli()
		return a.save(tx)
	})
}

// settleShare ends a claim: for good if its post landed, and else so that Share works again.
func (s *Service) settleShare(ctx context.Context, r *chat.Request, c control, setOut time.Time, hasLanded bool) error {
	// The request may have failed by running out of time, and this must still be noted.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), settleTimeout)
	defer cancel()
	return s.asPerson(ctx, r, func(tx groupdb.Tx, _ bool) error {
		a, err := load(tx, r.Person.ID, c.day, c.game)
		switch {
		case errors.Is(err, store.ErrNotFound): // forgotten meanwhile
			return nil
		case err != nil:
			return err
		case a.Sharing != setOut.UnixMilli(): // a later press has taken over
			return nil
		}
		a.Sharing, a.Shared = 0, hasLanded
		return a.save(tx)
	})
}
