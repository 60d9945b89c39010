package daily

import (
	"context"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

const sharePost store.PostKind = "share"

// share posts a finished daily, once.
func (s *Service) share(ctx context.Context, r *chat.Request, c control) (chat.Reply, error) {
	a, err := s.look(ctx, r, c)
	if err != nil {
		return chat.Reply{}, err
	} else if !a.over() || a.row.Day == groupdb.Practice {
		return chat.Reply{}, chat.Refuse("daily.gone")
	}
	post, err := s.resultPost(ctx, r, a)
	if err != nil || r.IsForcedPrivate { // a post that nobody else can see does not count
		return chat.Reply{Message: post}, err
	}
	claim := store.Post{
		Kind: sharePost, Subject: repaint.Subject("daily:" + c.Game), Number: int(c.Day), Person: r.Person.ID,
	}
	err = s.asPerson(ctx, r, func(tx groupdb.Tx, _ bool) error {
		a, err := s.resume(tx, r, c)
		if err != nil {
			return err
		} else if a.Shared {
			return chat.Refuse("daily.shared")
		}
		isClaimed, err := tx.ClaimPost(claim, s.Now())
		if err == nil && !isClaimed {
			return chat.Refuse("daily.sharing")
		}
		return err
	})
	markShared := func(tx *store.Tx) error {
		if err := tx.LockPerson(r.Person.ID); err != nil {
			return err
		}
		a, err := load(groupdb.Tx{Tx: tx}, r.Person.ID, c.Day, a.game)
		if err != nil {
			return err
		}
		a.Shared = true
		return a.save(groupdb.Tx{Tx: tx})
	}
	return s.Outbox.Answer(claim, outbox.Draft{Reply: chat.Reply{Message: post}, Landed: markShared}), err
}

func (s *Service) resultPost(ctx context.Context, r *chat.Request, a *attempt) (chat.Message, error) {
	var marks strings.Builder
	for _, try := range a.Tries {
		marks.WriteString(a.mark(try))
	}
	streak, _, err := s.streakAndNext(ctx, r)
	line := a.heading(r.Voice) + " · " + format.OnlyName(r.Voice, r.Person.Name) + " " + marks.String() + " " +
		score(a.row.Tries, a.row.Solved) + " " + streak
	try := chat.Button{
		Control: chat.NewControl(openRoute, a.row.Game),
		Label:   r.Say("daily.button.try"), Emoji: puzzle.Emoji(r.Voice, a.game.Name),
	}
	return chat.Message{Text: strings.TrimSpace(line), Rows: []chat.Row{chat.Buttons(try)}}, err
}
