package study

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// The posts that show a board. Each is a new edition, which takes the place of the last.
const (
	// BoardPost follows a board that has been deleted.
	BoardPost store.PostKind = "study_board"
	// OpeningPost is the first board of a set that was lined up.
	OpeningPost store.PostKind = "study_opening"
	// ResultsPost is the board of a set that has just ended.
	ResultsPost store.PostKind = "study_results"
)

// postGap keeps posts that are owed together in their order.
const postGap = 3 * time.Second

// Authors returns the writer of each of this package's posts.
func (s *Service) Authors() map[store.PostKind]outbox.Author {
	return map[store.PostKind]outbox.Author{
		BoardPost: s.writeBoard, OpeningPost: s.writeBoard, ResultsPost: s.writeBoard,
		ReminderPost: s.writePings, OpenedPost: s.writePings,
	}
}

func (s *set) unpostedBoard() store.Post {
	post := store.Post{Kind: s.unposted, Subject: s.repaint().Subject, Edition: s.version, IsSlow: true}
	if s.canPost {
		post.Channel = s.channel
	}
	return post
}

// oweBoard saves a set, whose board the bot then posts. Where it may not, the next press does.
func (s *Service) oweBoard(tx rows, shown *set, kind store.PostKind, at time.Time) error {
	shown.unposted = kind
	shown.version++
	_, err := tx.OwePost(shown.unpostedBoard(), at)
	return errors.Join(err, tx.saveChange(shown, s.Now()))
}

// claimUnposted takes on the oldest board that is yet to land in a channel, or returns nil.
func (s *Service) claimUnposted(tx rows, r *chat.Request) (claimed *store.Post, err error) {
	sets, err := tx.sets(`unposted <> '' AND id IN (`+newestIn+` LIMIT 2)`, r.Group, r.Channel)
	if err != nil || len(sets) == 0 || r.IsForcedPrivate {
		return nil, err
	}
	oldest := slices.MinFunc(sets, func(a, b *set) int { return a.openedAt.Compare(b.openedAt) })
	post := oldest.unpostedBoard()
	if isClaimed, err := tx.ClaimPost(post, s.Now()); err != nil || !isClaimed {
		return nil, err
	}
	oldest.version++ // a later edition than any that has been shown
	post.Edition = oldest.version
	return &post, tx.saveChange(oldest, s.Now())
}

// answerWith makes a post that a request has claimed its answer.
func (s *Service) answerWith(ctx context.Context, post store.Post, behind []repaint.Request) (chat.Reply, error) {
	draft, err := s.writeBoard(ctx, post)
	if err != nil {
		s.Outbox.GiveUp(ctx, post)
		return chat.Reply{}, err
	}
	reply := s.Outbox.Answer(post, draft)
	reply.Refresh = behind
	return reply, nil
}

func (s *Service) writeBoard(ctx context.Context, post store.Post) (draft outbox.Draft, err error) {
	err = s.read(ctx, func(tx rows) error {
		shown, err := tx.set(post.Subject.ID())
		if err != nil {
			return err
		}
		b, err := s.boardOf(tx, shown, post.Edition)
		if err == nil && post.Kind == OpeningPost {
			draft.Reply, err = s.opening(tx, b)
		} else if err == nil {
			draft.Reply = s.tracked(b)
		}
		return err
	})
	draft.Landed = func(tx *store.Tx) error {
		return tx.Exec(`UPDATE study_sets SET unposted = '' WHERE id = $1 AND unposted = $2`,
			post.Subject.ID(), string(post.Kind))
	}
	return draft, err
}

// opening is a set's first board. Where the bot may not post pings of their own, it pings the first few itself.
func (s *Service) opening(tx rows, b board) (chat.Reply, error) {
	const mostPinged = 10 // as many as a group DM holds
	if b.canPost {
		return s.tracked(b), nil
	}
	members, invited, err := s.toGreet(tx, b.set, func(string) bool { return true })
	if err != nil {
		return chat.Reply{}, err
	}
	members = members[:min(len(members), mostPinged)]
	invited = invited[:min(len(invited), mostPinged-len(members))]
	b.greeting = greeting(b.v, members, invited)
	reply := s.tracked(b)
	reply.Message.Pings = slices.Concat(members, invited)
	return reply, nil
}

// Replace implements live.Replacer.
func (s *Service) Replace(shared *store.Tx, id string, deleted store.Message) ([]repaint.Request, error) {
	tx := rows{shared}
	shown, err := tx.set(id)
	if err != nil || deleted.ChannelID == "" || !shown.isOpen() {
		return nil, store.UnlessMissing(err)
	}
	shown.version++ // the new board's edition
	_, err = tx.OwePost(store.Post{
		Kind: BoardPost, Subject: deleted.Subject, Number: deleted.Edition, Edition: shown.version,
		Channel: deleted.ChannelID, IsSlow: true,
	}, s.Now())
	return nil, cmp.Or(err, tx.saveSet(shown))
}
