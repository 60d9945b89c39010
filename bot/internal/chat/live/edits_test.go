package live_test

import (
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
)

func TestAChangeEditsEachMessageAtMostOnce(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		people     int
		start      func(*bottest.Room, []string)
		isEditFree bool
	}{
		"a table":         {4, func(r *bottest.Room, people []string) { r.Seat("dart", people...) }, true},
		"a night of four": {4, func(r *bottest.Room, people []string) { r.StartNight(people...) }, false},
		"a night of nine": {9, func(r *bottest.Room, people []string) { r.StartNight(people...) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			r, people := bottest.NewRoom(t), bottest.Guests(c.people)
			r.IsInServer = true
			c.start(r, people)
			var mu sync.Mutex
			edited, edits, changes := map[chat.Address]int{}, 0, 0
			r.BeforeEdit = func(at chat.Address) error {
				mu.Lock()
				defer mu.Unlock()
				edited[at]++
				if edited[at] > 1 {
					t.Errorf("one change edited %v twice", at)
				}
				return nil
			}
			settle := func() {
				r.App.Repainter.Settle()
				edits, changes = edits+len(edited), changes+1
				clear(edited)
			}
			for turn := 0; !r.IsNightOver() && turn < 500; turn++ {
				if move, hasMove := r.NightMove(people[turn%len(people)]); hasMove {
					r.Use(people[turn%len(people)], move)
				} else {
					r.Pass(5 * time.Second)
				}
				settle()
			}
			t.Logf("%d edits in %d turns", edits, changes)
			if !r.IsNightOver() || (edits == 0) != c.isEditFree {
				t.Errorf("%d edits, ending at:\n%s", edits, r.Board().Text)
			}
		})
	}
}
