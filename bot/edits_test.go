package bot

import (
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
)

func TestAChangeEditsEachMessageAtMostOnce(t *testing.T) {
	for name, c := range map[string]struct {
		people     int
		start      func(*room, []string)
		isEditFree bool
	}{
		"a table":         {4, func(r *room, people []string) { r.seat("dart", people...) }, true},
		"a night of four": {4, func(r *room, people []string) { r.startNight(people...) }, false},
		"a night of nine": {9, func(r *room, people []string) { r.startNight(people...) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			r, people := newRoom(t), guests(c.people)
			r.isInServer = true
			c.start(r, people)
			var mu sync.Mutex
			edited, edits, changes := map[chat.Address]int{}, 0, 0
			r.beforeEdit = func(at chat.Address) error {
				mu.Lock()
				defer mu.Unlock()
				if edited[at]++; edited[at] > 1 {
					t.Errorf("one change edited %v twice", at)
				}
				return nil
			}
			settle := func() {
				r.app.Painter.Settle()
				edits, changes = edits+len(edited), changes+1
				clear(edited)
			}
			for turn := 0; !r.isNightOver() && turn < 500; turn++ {
				if move, hasMove := r.nightMove(people[turn%len(people)]); hasMove {
					r.use(people[turn%len(people)], move)
				} else {
					r.pass(5 * time.Second)
				}
				settle()
			}
			if t.Logf("%d edits in %d turns", edits, changes); !r.isNightOver() || (edits == 0) != c.isEditFree {
				t.Errorf("%d edits, ending at:\n%s", edits, r.board().Text)
			}
		})
	}
}
