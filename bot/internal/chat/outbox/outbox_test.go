package outbox_test

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/outbox"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// channel is a Poster that fails with its errors in turn, and then takes every post.
type channel struct {
	failures []error
	keys     []string
}

func (c *channel) Post(_ context.Context, _, key string, _ chat.Message) (chat.Address, error) {
	c.keys = append(c.keys, key)
	if len(c.keys) <= len(c.failures) {
		return chat.Address{}, c.failures[len(c.keys)-1]
	}
	return chat.Address{Message: key}, nil
}

// owing is an outbox that owes one post.
type owing struct {
	outbox.Outbox
	channel
	t     *testing.T
	now   time.Time
	post  store.Post
	noted []string
	// triedAt is what the author was last told of the first try that may have landed.
	triedAt time.Time
}

func owe(t *testing.T, failures ...error) *owing {
	db, err := store.New(storetest.Location(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	o := &owing{t: t, now: time.UnixMilli(1e12), post: store.Post{Kind: "test", Subject: "test:1", Channel: "6"}}
	o.failures = failures
	note := func(what string) func(*store.Tx) error {
		return func(*store.Tx) error { o.noted = append(o.noted, what); return nil }
	}
	write := func(_ context.Context, post store.Post) (outbox.Draft, error) {
		o.triedAt = post.TriedAt
		return outbox.Draft{Landed: note("landed"), Forbidden: note("forbidden")}, nil
	}
	o.Outbox = outbox.Outbox{
		Store: db, Poster: &o.channel, Authors: map[store.PostKind]outbox.Author{"test": write},
		Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return o.now },
	}
	o.add((*store.Tx).OwePost)
	return o
}

func (o *owing) add(how func(*store.Tx, store.Post, time.Time) (bool, error)) (isTaken bool) {
	err := o.Store.Write(o.t.Context(), func(tx *store.Tx) (err error) {
		isTaken, err = how(tx, o.post, o.now)
		return err
	})
	if err != nil {
		o.t.Fatal(err)
	}
	return isTaken
}

// after lets time pass, sends what is due, and checks the number of tries so far.
func (o *owing) after(wait time.Duration, tries int) {
	o.t.Helper()
	o.now = o.now.Add(wait)
	due, err := o.Due(false)(o.t.Context(), 10)
	for _, id := range due {
		err = errors.Join(err, o.Send(o.t.Context(), id))
	}
	if err != nil || len(o.keys) != tries {
		o.t.Fatalf("%d tries (%v), want %d", len(o.keys), err, tries)
	}
}

func TestAPostIsTriedUnderOneKeyUntilItLands(t *testing.T) {
	t.Parallel()
	o := owe(t, chat.ErrNotSent, chat.ErrNotSent, chat.ErrNotSent, errors.New("a reset"))
	o.after(0, 1)
	o.after(3*time.Second-time.Millisecond, 1)
	o.after(time.Millisecond, 2)
	o.after(97*time.Second, 3)
	o.after(10*time.Second-time.Millisecond, 3)
	o.after(time.Hour, 4)
	o.after(time.Minute-time.Millisecond, 4)
	o.after(time.Millisecond, 5)
	o.after(time.Hour, 5)
	if len(slices.Compact(o.keys)) != 1 || !slices.Equal(o.noted, []string{"landed"}) || o.add((*store.Tx).ClaimPost) {
		t.Errorf("noted %v under the keys %v", o.noted, o.keys)
	}
}

func TestAPostRemembersTheFirstTryThatMayHaveLanded(t *testing.T) {
	t.Parallel()
	o := owe(t, chat.ErrNotSent, errors.New("a reset"), errors.New("another"))
	o.after(0, 1)
	o.after(time.Hour, 2)
	first := o.now
	o.after(time.Hour, 3)
	o.after(time.Hour, 4)
	if !o.triedAt.Equal(first) {
		t.Errorf("its first try is put at %v, not %v", o.triedAt, first)
	}
}

func TestAFinalRefusalLeavesThePostToAPress(t *testing.T) {
	t.Parallel()
	for refusal, want := range map[error]string{chat.ErrGone: "forbidden", chat.ErrRejected: ""} {
		o := owe(t, refusal)
		o.after(0, 1)
		o.after(time.Hour, 1)
		if strings.Join(o.noted, " ") != want || !o.add((*store.Tx).ClaimPost) {
			t.Errorf("after %v: noted %v", refusal, o.noted)
		}
	}
}

func TestAClaimHoldsForItsLease(t *testing.T) {
	t.Parallel()
	o := owe(t)
	if !o.add((*store.Tx).ClaimPost) || o.add((*store.Tx).ClaimPost) || o.add((*store.Tx).OwePost) {
		t.Error("not exactly one press has claimed the post")
	}
	o.after(store.PostLease-time.Millisecond, 0)
	o.after(time.Millisecond, 1)
}

func TestTheWaitIsATenthOfAPostsAge(t *testing.T) {
	t.Parallel()
	o := owe(t, chat.ErrNotSent)
	o.after(100*time.Second, 1)
	o.after(10*time.Second-time.Millisecond, 1)
	o.after(time.Millisecond, 2)
}
