package daily

import (
	"context"
	"slices"
	"strconv"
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

// finished lists a person's attempts of a day that are over.
func (s *Service) finished(tx groupdb.Tx, person string, day groupdb.Day) (all []*attempt, err error) {
	for _, game := range s.Games {
		a, err := load(tx, person, day, game)
		if store.UnlessMissing(err) != nil {
			return nil, err
		} else if err == nil && a.over() {
			all = append(all, a)
		}
	}
	return all, nil
}

// share posts all of a day's results. It does so again only once there is a new one.
func (s *Service) share(ctx context.Context, r *chat.Request, c control) (chat.Reply, error) {
	var attempts []*attempt
	var claim store.Post
	err := s.asPerson(ctx, r, func(tx groupdb.Tx, _ bool) (err error) {
		attempts, err = s.finished(tx, r.Person.ID, c.Day)
		switch {
		case err != nil:
			return err
		case attempts == nil, c.Day == groupdb.Practice:
			return chat.Refuse("daily.gone")
		case r.IsForcedPrivate: // a post that nobody else can see does not count
			return nil
		case !slices.ContainsFunc(attempts, func(a *attempt) bool { return !a.Shared }):
			return chat.Refuse("daily.shared")
		}
		subject := repaint.Subject("daily:" + strconv.Itoa(len(attempts)))
		claim = store.Post{Kind: sharePost, Subject: subject, Number: int(c.Day), Person: r.Person.ID}
		isClaimed, err := tx.ClaimPost(claim, s.Now())
		if err == nil && !isClaimed {
			return chat.Refuse("daily.sharing")
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	post, err := s.resultPost(ctx, r, attempts)
	if r.IsForcedPrivate {
		return chat.Reply{Message: post}, err
	}
	landed := func(tx *store.Tx) error { return markShared(groupdb.Tx{Tx: tx}, attempts) }
	return s.Outbox.Answer(claim, outbox.Draft{Reply: chat.Reply{Message: post}, Landed: landed}), err
}

// markShared reads each attempt again, since its person may have been forgotten meanwhile.
func markShared(tx groupdb.Tx, attempts []*attempt) error {
	if err := tx.LockPerson(attempts[0].row.UserID); err != nil {
		return err
	}
	for _, shown := range attempts {
		a, err := load(tx, shown.row.UserID, shown.row.Day, shown.game)
		if err != nil {
			return err
		}
		a.Shared = true
		if err := a.save(tx); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) resultPost(ctx context.Context, r *chat.Request, attempts []*attempt) (chat.Message, error) {
	streak, _, err := s.streakAndNext(ctx, r)
	title := r.Say("daily.group.title", "date", date(attempts[0].row.Day))
	lines := []string{title + " · " + format.OnlyName(r.Voice, r.Person.Name)}
	for _, a := range attempts {
		var marks strings.Builder
		for _, try := range a.Tries {
			marks.WriteString(a.mark(try))
		}
		lines = append(lines, puzzle.Heading(r.Voice, a.game.Name)+" "+marks.String()+" "+score(a.row.Outcome))
	}
	rows := s.Games.Buttons(r.Voice, chat.To(openRoute))
	return chat.Message{Text: chat.Lines(append(lines, streak)...), Rows: rows}, err
}
