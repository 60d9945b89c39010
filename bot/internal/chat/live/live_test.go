package live

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

var counted = repaint.Request{Subject: "count:1", Urgency: repaint.Live}

// counter is a subject that is nothing but its version, and the screen that shows it.
type counter struct {
	mu      sync.Mutex
	version int
	edits   []string
}

func (c *counter) Lock(*store.Tx, string) (int, bool, error) { return c.version, false, nil }

func (c *counter) Render(_ context.Context, _ string, m store.Message) (chat.Message, int, error) {
	return chat.Message{Text: fmt.Sprint(m.Language, " ", c.version, " ", m.Superseded)}, c.version, nil
}

func (c *counter) Edit(_ context.Context, at chat.Address, m chat.Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.edits = append(c.edits, at.Token+": "+m.Text)
	return nil
}

func TestASubjectMayHaveSeveralMessages(t *testing.T) {
	db, err := store.New(storetest.Location(t))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	c, now := &counter{version: 1}, func() time.Time { return time.Unix(1000, 0) }
	p := &Repainter{
		Store: db, Editor: c, Log: slog.New(slog.DiscardHandler), Now: now, Sources: map[string]Source{"count": c},
	}
	land := func(token, viewer, language string, edition, version int) {
		p.Track(Posting{
			MessageKey: store.MessageKey{Subject: "count:1", Viewer: viewer, Edition: edition},
			Language:   language, Version: version,
		})(t.Context(), chat.Address{Token: token})
	}
	expect := func(want ...string) {
		t.Helper()
		p.Settle()
		if !slices.Equal(c.edits, want) {
			t.Errorf("got %q, want %q", c.edits, want)
		}
		c.edits = nil
	}
	land("public", "", "en", 1, 1)
	land("ann's", "ann", "ko", 1, 1)
	expect()

	c.version = 2
	if err := db.Write(t.Context(), func(tx *store.Tx) error {
		return tx.MarkChanged(store.Change{Request: counted, Version: 2}, now())
	}); err != nil {
		t.Fatal(err)
	}
	p.Refresh(counted)
	expect("public: en 2 false", "ann's: ko 2 false")
	land("late", "", "en", 1, 1)
	expect("late: en 2 false")
	land("ann's second", "ann", "ko", 2, 2)
	expect("ann's: ko 2 true")
	land("ann's first again", "ann", "ko", 1, 2)
	expect("ann's first again: ko 2 true")
	p.Refresh(counted)
	expect()
}

// A repainter holds no lock on the subject, so locking more than its own message could deadlock with a change
// that marks them all.
func TestARepainterLocksOnlyItsOwnMessage(t *testing.T) {
	w := newWall(t)
	if w.db.Path() != "" {
		t.Skip("SQLite has one writer")
	}
	p, keys := w.newCopy(), []store.MessageKey{{Subject: "count:1", Edition: 1},
		{Subject: "count:1", Viewer: "ann", Edition: 1}}
	for _, key := range keys {
		p.Track(Posting{MessageKey: key, Version: w.version})(t.Context(), chat.Address{Token: "token"})
	}
	err := w.db.Write(t.Context(), func(one *store.Tx) error {
		if _, err := one.Message(keys[0]); err != nil {
			return err
		}
		return w.db.Write(t.Context(), func(other *store.Tx) error {
			_, err := other.Message(keys[1])
			return err
		})
	})
	if err != nil {
		t.Error(err)
	}
}
