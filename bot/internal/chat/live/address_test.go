package live

import (
	"context"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// wall holds one public message of a counter, and notes the address of each edit.
type wall struct {
	counter
	t    *testing.T
	db   *store.Store
	now  time.Time
	used []chat.Address
	// duringEdit, if set, runs while the first edit is on its way, and may fail it.
	duringEdit func() error
}

func newWall(t *testing.T) *wall {
	db, err := store.New(storetest.Location(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return &wall{counter: counter{version: 1}, t: t, db: db, now: time.Unix(1000, 0)}
}

// newCopy returns the repainter of another copy of the bot.
func (w *wall) newCopy() *Repainter {
	return &Repainter{
		Store: w.db, Editor: w, Log: slog.New(slog.DiscardHandler), Now: func() time.Time {
			return w.now
		}, Sources: map[string]Source{"count": w},
	}
}

func (w *wall) Edit(_ context.Context, at chat.Address, _ chat.Message) error {
	w.used = append(w.used, at)
	if len(w.used) == 1 && w.duringEdit != nil {
		return w.duringEdit()
	}
	return nil
}

func (w *wall) land(p *Repainter, at chat.Address) {
	p.Track(Posting{MessageKey: store.MessageKey{Subject: "count:1", Edition: 1}, Version: w.version})(w.t.Context(), at)
}

func (w *wall) change(p *Repainter) {
	w.version++
	if err := w.db.Write(w.t.Context(), func(tx *store.Tx) error {
		return tx.MarkChanged(store.Change{Request: counted, Version: w.version}, w.now)
	}); err != nil {
		w.t.Fatal(err)
	}
	p.Refresh(counted)
	p.Settle()
}

func (w *wall) expect(want ...chat.Address) {
	w.t.Helper()
	if !slices.Equal(w.used, want) {
		w.t.Errorf("edited through %+v, want %+v", w.used, want)
	}
}

func TestAnExpiredTokenIsNotTried(t *testing.T) {
	w := newWall(t)
	p, at := w.newCopy(), chat.Address{Token: "token", Channel: "channel", Message: "message"}
	w.land(p, at)
	w.now = w.now.Add(store.TokenLife - time.Second)
	w.change(p)
	w.now = w.now.Add(time.Second)
	w.change(p)
	w.expect(at, chat.Address{Channel: "channel", Message: "message"})
}

func TestATokenThatArrivesDuringAFailedEditIsKept(t *testing.T) {
	w := newWall(t)
	p := w.newCopy()
	w.land(p, chat.Address{Token: "old"})
	w.duringEdit = func() error {
		w.land(p, chat.Address{Token: "new"})
		return chat.ErrGone
	}
	w.change(p)
	w.change(p)
	w.expect(chat.Address{Token: "old"}, chat.Address{Token: "new"})
}

func TestAnotherCopyLeavesAMessageThatIsBeingEdited(t *testing.T) {
	w := newWall(t)
	p, other, at := w.newCopy(), w.newCopy(), chat.Address{Token: "token"}
	w.land(p, at)
	w.duringEdit = func() error {
		w.now = w.now.Add(editTimeout) // as slow as an edit can be
		other.Refresh(counted)
		other.Settle()
		return nil
	}
	w.change(p)
	w.expect(at)
}

func TestOnlyItsTokenReachesAPrivateMessage(t *testing.T) {
	w := newWall(t)
	p, key := w.newCopy(), store.MessageKey{Subject: "count:1", Viewer: "ann", Edition: 1}
	p.Track(Posting{MessageKey: key, Version: w.version})(t.Context(),
		chat.Address{Token: "token", Channel: "6", Message: "9"})
	err := w.db.Read(t.Context(), func(tx *store.Tx) error {
		stored, err := tx.Message(key)
		if !stored.IsReachable(w.now) || stored.IsReachable(w.now.Add(store.TokenLife)) {
			t.Errorf("stored as %+v", stored)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
