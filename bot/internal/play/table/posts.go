package table

import (
	"context"
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/store"
)

// The kinds of post that a table owes.
const (
	// RoundPost is the new board with which a round begins, if the pace PostsRounds.
	RoundPost    store.PostKind = "round"
	ReminderPost store.PostKind = "reminder"
	// ReplacementPost takes the place of a board that has been deleted.
	ReplacementPost store.PostKind = "replacement"
)

// posts is what a table knows of them. Its JSON is stored.
type posts struct {
	// Channel is where the bot may post unasked, as of the last press, or "".
	Channel string `json:"channel,omitempty"`
	// Reminded is the last round, counted from 1, that has had its reminder.
	Reminded int `json:"reminded,omitempty"`
	// RoundSince is the version with which Round began.
	Round      int `json:"round,omitempty"`
	RoundSince int `json:"round_since,omitempty"`
}

// IsOfEarlierRound reports whether an edition of a running game's board was posted for a round that has closed.
func (t *Table) IsOfEarlierRound(edition int) bool {
	return t.Phase == rules.Playing && edition < t.posts.RoundSince
}

func (t *Table) post(kind store.PostKind, number int) store.Post {
	return store.Post{
		Kind: kind, Subject: t.Subject(), Number: number, Edition: t.Version, Channel: t.posts.Channel, IsSlow: t.Pace.IsSlow,
	}
}

// reminderAt is when a fifth of the round is left, or the zero time if it needs no reminder.
func (t *Table) reminderAt() time.Time {
	if !t.Pace.PostsRounds || t.posts.Channel == "" || !t.IsOpen() || t.AwaitsBoard ||
		t.posts.Reminded >= max(t.Round(), 1) {
		return time.Time{}
	}
	return t.Due.Add(-t.RoundLength / 5).Truncate(time.Millisecond)
}

// transactAndAnnounce is transact for a call whose answer can be the board that a round awaits.
// The call claims that post, even if its own step is refused.
func (s *Service) transactAndAnnounce(ctx context.Context, call Call, takesSeat bool, take step) (Outcome, error) {
	var announces *store.Post
	var muted []string
	out, err := s.transact(ctx, call, takesSeat,
		func(tx playdb.Tx, t *Table, m rules.Moment) (rules.Effect, rules.Refusal, error) {
			announces = nil
			t.Touched = m.Now
			t.posts.Channel = call.PostIn
			effect, refusal, err := take(tx, t, m)
			if err != nil || !t.AwaitsBoard {
				return effect, refusal, err
			}
			post := t.post(RoundPost, t.Round())
			post.Edition++ // the version that this call makes
			isClaimed, err := tx.ClaimPost(post, m.Now)
			if isClaimed {
				announces = &post
				effect.Changed = true
				muted, err = t.muted(tx)
			}
			return effect, refusal, err
		})
	out.Announces = announces
	out.Muted = muted
	return out, err
}

// LookForPost reads a table of any group, with its messages and those who want no pings.
func (s *Service) LookForPost(ctx context.Context, id string) (Outcome, error) {
	return store.Get(ctx, s.Store, func(tx playdb.Tx) (out Outcome, err error) {
		out.Table, err = s.decode(tx.Table(id))
		if err != nil {
			return out, err
		}
		out.Messages, err = tx.Messages(out.Subject())
		if err != nil {
			return out, err
		}
		out.Muted, err = out.muted(tx)
		return out, err
	})
}

// Shown returns what notes that a RoundPost has landed, which starts its round's clock.
func (s *Service) Shown(id string, round int) func(*store.Tx) error {
	return s.amend(id, func(t *Table) { t.Show(round, s.Now()) })
}

// Forbidden returns what stops a table's posts, until a press says that the bot may post again.
func (s *Service) Forbidden(id string) func(*store.Tx) error {
	return s.amend(id, func(t *Table) { t.posts.Channel = "" })
}

// amend returns what stores a change that no board has to show.
func (s *Service) amend(id string, change func(*Table)) func(*store.Tx) error {
	return func(shared *store.Tx) error {
		tx := playdb.Tx{Tx: shared}
		t, err := s.decode(tx.Table(id))
		if err != nil {
			return err
		}
		change(t)
		return s.save(tx, t, rules.Effect{}, s.Now())
	}
}

// Replace owes a new board in place of one that has been deleted, unless a RoundPost is about to bring one.
func (s *Service) Replace(tx playdb.Tx, id string, deleted store.Message) error {
	t, err := s.Load(tx, id)
	if t == nil || t.AwaitsBoard || deleted.ChannelID == "" {
		return err
	}
	t.Version++ // the new board's edition
	post := t.post(ReplacementPost, deleted.Edition)
	post.Channel = deleted.ChannelID
	if _, err := tx.OwePost(post, s.Now()); err != nil {
		return err
	}
	return s.save(tx, t, rules.Effect{}, s.Now())
}
