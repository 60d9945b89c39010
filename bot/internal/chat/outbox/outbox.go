// Package outbox posts a message once: it is claimed in one transaction, posted outside of any, and noted in another.
// The bot claims those that it owes a channel. A press can claim one too, and then makes it its answer.
package outbox

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	// sendTimeout and noteTimeout end a try within its lease.
	sendTimeout, noteTimeout = 20 * time.Second, 5 * time.Second
	// The wait before another try is a tenth of the post's age, within these bounds.
	shortestWait, longestWait = 3 * time.Second, time.Minute
)

// ErrObsolete is for an Author to return when a post is no longer wanted.
var ErrObsolete = errors.New("the post is obsolete")

// Draft is a post as it would be sent now.
type Draft struct {
	// Reply has the Message. Its After runs whether that lands or not.
	chat.Reply
	// Landed and Forbidden may be nil. They run in the transaction that notes how the post went.
	Landed, Forbidden func(*store.Tx) error
}

// Author writes the posts of one kind.
type Author func(ctx context.Context, post store.Post) (Draft, error)

// Outbox sends and notes posts.
type Outbox struct {
	Store   *store.Store
	Poster  chat.Poster
	Authors map[store.PostKind]Author
	Log     *slog.Logger
	Now     func() time.Time
}

// Due returns what lists the slow or the live posts that the bot owes.
func (o *Outbox) Due(isSlow bool) func(context.Context, int) ([]string, error) {
	return func(ctx context.Context, limit int) ([]string, error) {
		return store.Get(ctx, o.Store, func(tx *store.Tx) ([]string, error) { return tx.DuePosts(isSlow, o.Now(), limit) })
	}
}

// Send makes a post that Due has listed.
func (o *Outbox) Send(ctx context.Context, id string) error {
	// A post that has begun is seen through, even if the bot is stopping.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), sendTimeout)
	defer cancel()
	var post store.Post
	err := o.Store.Write(ctx, func(tx *store.Tx) (err error) {
		post, err = tx.ClaimOwedPost(id, o.Now())
		return err
	})
	if err != nil {
		return store.UnlessMissing(err)
	}
	draft, err := o.Authors[post.Kind](ctx, post)
	if errors.Is(err, ErrObsolete) || errors.Is(err, store.ErrNotFound) || errors.Is(err, store.ErrDamaged) {
		return o.note(ctx, post, time.Time{}, nil)
	} else if err != nil {
		return err
	}
	var landed chat.Address
	if draft.After != nil {
		defer func() { draft.After(context.WithoutCancel(ctx), landed) }()
	}
	now := o.Now()
	err = chat.Deliver(draft.Message, "", o.Log, func(m chat.Message) (err error) {
		landed, err = o.Poster.Post(ctx, post.Channel, id, m)
		return err
	})
	switch {
	case err == nil:
		return o.note(ctx, post, time.Time{}, draft.Landed)
	case errors.Is(err, chat.ErrGone):
		post.Channel = ""
		return o.note(ctx, post, now, draft.Forbidden)
	case errors.Is(err, chat.ErrRejected):
		post.Channel = ""
		o.Log.Warn("a post was rejected", "post", id, "error", err)
		return o.note(ctx, post, now, nil)
	default:
		if post.TriedAt.IsZero() && !errors.Is(err, chat.ErrNotSent) {
			post.TriedAt = now
		}
		o.Log.Warn("a post will be tried again", "post", id, "error", err)
		return o.note(ctx, post, o.Now().Add(min(max(now.Sub(post.OwedAt)/10, shortestWait), longestWait)), nil)
	}
}

// Answer returns a draft as the answer to the press that has claimed its post.
func (o *Outbox) Answer(post store.Post, draft Draft) chat.Reply {
	reply := draft.Reply
	reply.After = func(ctx context.Context, landed chat.Address) {
		if draft.After != nil {
			defer draft.After(ctx, landed)
		}
		if landed == (chat.Address{}) {
			o.GiveUp(ctx, post)
		} else {
			o.report(post, o.note(ctx, post, time.Time{}, draft.Landed))
		}
	}
	return reply
}

// GiveUp ends a press's claim, so that another press or the bot can make the post.
func (o *Outbox) GiveUp(ctx context.Context, post store.Post) {
	o.report(post, o.note(ctx, post, o.Now(), nil))
}

// note ends a claim, even for a request that has run out of time. With the zero time, the post is done.
func (o *Outbox) note(ctx context.Context, post store.Post, due time.Time, also func(*store.Tx) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), noteTimeout)
	defer cancel()
	return o.Store.Write(ctx, func(tx *store.Tx) error {
		if also != nil {
			if err := store.UnlessMissing(also(tx)); err != nil {
				return err
			}
		}
		return tx.ReleasePost(post, due)
	})
}

// report only logs, since the claim ends with its lease.
func (o *Outbox) report(post store.Post, err error) {
	if err != nil {
		o.Log.Warn("a post was not noted", "kind", post.Kind, "subject", post.Subject, "error", err)
	}
}
