package live

import (
	"errors"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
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
