package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// closesIn checks that the round that a board names goes on for just so long.
func (r *room) closesIn(left time.Duration, round string) {
	r.t.Helper()
	r.pass(left - time.Millisecond)
	r.has(r.board().Text, round)
	r.pass(time.Millisecond)
	r.has(r.board().Text, "!"+round)
}

// countdown is how a board shows a deadline that is so far off.
func (r *room) countdown(left time.Duration) string {
	return fmt.Sprintf("<t:%d:R>", r.now().Add(left).Unix())
}

// pressInOutage starts an outage of answers and edits, which lasts until endOutage.
func (r *room) pressInOutage(who, label string) {
	r.failEdits(errOutage)
	r.failAnswers = errOutage
	r.press(who, label)
	r.app.Painter.Settle()
}

func (r *room) endOutage() { r.failAnswers, r.beforeEdit = nil, nil }

func TestHiddenTimeAddsToAnEarlierOutage(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.app.Downtime.Lost(0, false)
	r.pass(30 * time.Second)
	r.app.Downtime.Heard(0)
	r.pressInOutage("ann", "Bold")
	r.pass(25 * time.Second)
	r.endOutage()
	r.pass(5 * time.Second)
	r.closesIn(time.Minute, "throw 1 of 3")
}

func TestHiddenTimeWithinAnOutageCountsOnce(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.pass(30 * time.Second)
	r.pressInOutage("ann", "Bold")
	r.app.Downtime.Lost(0, false)
	r.pass(15 * time.Second)
	r.endOutage()
	r.pass(5 * time.Second)
	r.app.Downtime.Heard(0)
	r.closesIn(30*time.Second, "throw 1 of 3")
}

func TestAnAnswerThatEndsAnOutageGivesItsTimeBack(t *testing.T) {
	for name, ask := range map[string]func(*room){
		"a press":     func(r *room) { r.press("ann", "Bold") },
		"a new board": func(r *room) { r.command("ann", "board") },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t, withRound(6))
			r.seat("dart", "ann", "bo")
			r.press("ann", "Bold")
			r.pressInOutage("bo", "Bold")
			r.pass(5 * time.Second)
			r.clock.Add(4000)
			r.endOutage()
			ask(r)
			r.has(r.board().Text, r.countdown(6*time.Second))
			r.closesIn(6*time.Second, "throw 2 of 3")
		})
	}
}

func TestASlowEditTakesNothingFromTheRound(t *testing.T) {
	r := newRoom(t, withRound(4))
	r.seat("dart", "ann", "bo")
	r.beforeEdit = func(chat.Address) error { r.clock.Add(5000); return nil }
	r.pass(4 * time.Second)
	r.beforeEdit = nil
	r.closesIn(4*time.Second, "throw 2 of 3")
}

func TestAFormLostInAnOutageStopsTheClock(t *testing.T) {
	r := newRoom(t)
	r.seat("archery", "ann", "bo")
	r.pass(100 * time.Second)
	r.pressInOutage("ann", "Shoot")
	r.pass(5 * time.Minute)
	r.endOutage()
	r.pass(5 * time.Second)
	r.has(r.board().Text, r.countdown(20*time.Second))
	r.closesIn(20*time.Second, "end 1 of 3")
}

func TestAFormThatOpensOrIsRejectedCostsNoEdit(t *testing.T) {
	r := newRoom(t)
	r.seat("archery", "ann", "bo")
	edits := r.failEdits(errOutage)
	for _, r.failAnswers = range []error{nil, chat.ErrRejected} {
		r.press("ann", "Shoot")
		if r.pass(5 * time.Second); edits.Load() > 0 {
			t.Errorf("%v: %d edits", r.failAnswers, edits.Load())
		}
	}
}

func TestAnOldLobbyIsKeptForItsLastEdit(t *testing.T) {
	r := newRoom(t)
	r.command("ann", "play", "dart")
	storetest.Exec(t, storetest.Open(t, r.options.Database), `UPDATE game_tables SET opened_at = opened_at - 7200000`)
	r.pressInOutage("ann", "Leave")
	r.pass(2 * time.Minute)
	r.endOutage()
	r.pass(2 * time.Minute)
	r.has(r.board().Text, r.say("table.closed"))
	r.has(r.rows(t, `SELECT 'tables', COUNT(*) FROM game_tables`), "tables 0")
}
