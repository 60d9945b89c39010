package table

import (
	"context"
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/store"
)

// PostLease is how long a post is left to whoever took it on. A second try after it is soon enough for Discord to know the first.
const PostLease = 30 * time.Second

// posts is what a relaxed table knows of its fresh boards and reminders. Its JSON is stored.
type posts struct {
	// Channel is where the bot may post unasked, as of the last press, or "".
	Channel string `json:"channel,omitempty"`
	// Reminded is the last round, counted from 1, that has had its reminder.
	Reminded int   `json:"reminded,omitempty"`
	Claim    claim `json:"claim,omitzero"`
}

// claim is a post on its way.
type claim struct {
	Round   int       `json:"round"`
	Until   time.Time `json:"until"`
	Edition int       `json:"edition,omitempty"` // the same on each try, since an earlier one may have landed
}

// Post is something to post by the channel's route: a fresh board, or a reminder.
type Post struct {
	Outcome
	In         string // the channel
	IsReminder bool
	Edition    int // of the fresh board
}

// claim takes on the round's next post, unless somebody else is at it.
func (t *Table) claim(now time.Time) bool {
	if t.posts.Claim.Round != t.Round() {
		t.posts.Claim = claim{Round: t.Round()}
	} else if t.posts.Claim.Until.After(now) {
		return false
	}
	t.posts.Claim.Until = now.Add(PostLease)
	return true
}

// nextPost is when the bot has something to post, or the zero time.
func (t *Table) nextPost() (at time.Time) {
	switch {
	case !t.Pace.PostsRounds || t.posts.Channel == "":
		return time.Time{}
	case t.AwaitsBoard:
		at = t.Touched // which is past
	case t.IsOpen() && t.posts.Reminded < max(t.Round(), 1):
		at = t.Due.Add(-t.RoundLength / 5)
	default:
		return time.Time{}
	}
	if c := t.posts.Claim; c.Round == t.Round() && c.Until.After(at) {
		at = c.Until
	}
	return at.Truncate(time.Millisecond)
}

// DuePosts lists tables that have something to post.
func (s *Service) DuePosts(ctx context.Context, limit int) (ids []string, err error) {
	err = s.Store.Read(ctx, func(tx playdb.Tx) (err error) {
		ids, err = tx.TablesToPost(s.Now(), limit)
		return err
	})
	return ids, err
}

// ClaimPost takes on a table's post for PostLease. It has no table if there is none to make after all.
func (s *Service) ClaimPost(ctx context.Context, id string) (post Post, err error) {
	err = s.Store.Write(ctx, func(tx playdb.Tx) error {
		post = Post{}
		t, err := s.decode(tx.TableIfFree(id))
		now := s.Now()
		if errors.Is(err, store.ErrDamaged) { // or it would stay at the head of the line
			return tx.PostponePost(id, now.Add(time.Hour))
		} else if err != nil {
			return err
		}
		var effect rules.Effect
		if at := t.nextPost(); !at.IsZero() && !at.After(now) && t.claim(now) {
			if effect.Changed = t.AwaitsBoard && t.posts.Claim.Edition == 0; effect.Changed {
				t.posts.Claim.Edition = t.Version + 1
			}
			post = Post{Outcome: Outcome{Table: t}, In: t.posts.Channel, IsReminder: !t.AwaitsBoard, Edition: t.posts.Claim.Edition}
			if post.Muted, err = t.muted(tx); err != nil {
				return err
			}
		}
		return s.save(tx, t, effect, now)
	})
	if errors.Is(err, store.ErrNotFound) {
		return Post{}, nil
	}
	return post, err
}

// Shown notes that a fresh board has landed, which starts its round's clock.
func (s *Service) Shown(ctx context.Context, id string, round int) error {
	return s.amend(ctx, id, func(t *Table) {
		if t.Show(round, s.Now()) {
			t.posts.Claim = claim{}
		}
	})
}

// NotShown gives up the claim on a fresh board that did not land, so that the next press can post it.
func (s *Service) NotShown(ctx context.Context, id string, round int) error {
	return s.amend(ctx, id, func(t *Table) {
		if t.posts.Claim.Round == round {
			t.posts.Claim.Until = time.Time{}
		}
	})
}

// Reminded notes that a round needs no further reminder.
func (s *Service) Reminded(ctx context.Context, id string, round int) error {
	return s.amend(ctx, id, func(t *Table) { t.posts.Reminded = max(t.posts.Reminded, round, 1) })
}

// PostRefused stops a table's posts, until a press says that the bot may post again.
func (s *Service) PostRefused(ctx context.Context, id string) error {
	return s.amend(ctx, id, func(t *Table) { t.posts.Channel, t.posts.Claim.Until = "", time.Time{} })
}

// amend stores a change that no board has to show.
func (s *Service) amend(ctx context.Context, id string, change func(*Table)) error {
	err := s.Store.Write(ctx, func(tx playdb.Tx) error {
		t, err := s.decode(tx.Table(id))
		if err != nil {
			return err
		}
		change(t)
		return s.save(tx, t, rules.Effect{}, s.Now())
	})
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return err
}
