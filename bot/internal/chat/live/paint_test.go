package live

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

func TestAFailedEditMayHaveCoveredANewerAnswer(t *testing.T) {
	w := newWall(t)
	p, other, at := w.newCopy(), w.newCopy(), chat.Address{Token: "token"}
	w.land(p, at)
	w.duringEdit = func() error {
		w.change(other)
		w.land(other, at)
		return errors.New("a 502, after the edit was applied")
	}
	w.change(p)
	w.now = w.now.Add(time.Minute)
	if err := p.RetryBehind(t.Context()); err != nil {
		t.Fatal(err)
	}
	p.Settle()
	w.expect(at, at)
}

// clocked is a subject with a clock, which notes what is asked of it.
type clocked struct {
	*wall
	calls []string
}

func (c *clocked) Lock(tx *store.Tx, id string) (int, bool, error) {
	c.calls = append(c.calls, "lock")
	return c.wall.Lock(tx, id)
}

func (c *clocked) MakeUp(*store.Tx, string) ([]repaint.Request, error) {
	c.calls = append(c.calls, "make up")
	return nil, nil
}

func (*clocked) Replace(*store.Tx, string, store.Message) ([]repaint.Request, error) { return nil, nil }

// On PostgreSQL, the other order deadlocks with whoever holds the subject and wants its message.
func TestAMessageHiddenDuringItsEditHasItsSubjectLockedFirst(t *testing.T) {
	subject := &clocked{wall: newWall(t)}
	p := subject.newCopy()
	p.Sources["count"] = subject
	subject.land(p, chat.Address{Token: "token"})
	subject.duringEdit = func() error {
		subject.calls = nil
		return subject.db.Write(t.Context(), func(tx *store.Tx) error {
			return tx.HideFrom("ann", counted.Subject, subject.now.Add(-time.Minute))
		})
	}
	subject.change(p)
	if want := []string{"lock", "make up"}; !slices.Equal(subject.calls, want) {
		t.Errorf("got %q, want %q", subject.calls, want)
	}
}
