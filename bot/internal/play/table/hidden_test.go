package table_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// closesIn checks that the round that a board names goes on for just so long.
func closesIn(r *bottest.Room, left time.Duration, round string) {
	r.T.Helper()
	r.Pass(left - time.Millisecond)
	r.Has(r.Board().Text, round)
	r.Pass(time.Millisecond)
	r.Has(r.Board().Text, "!"+round)
}

// countdown is how a board shows a deadline that is so far off.
func countdown(r *bottest.Room, left time.Duration) string {
	return fmt.Sprintf("<t:%d:R>", r.Now().Add(left).Unix())
}

// pressInOutage starts an outage of answers and edits, which lasts until endOutage.
func pressInOutage(r *bottest.Room, who, label string) {
	failEdits(r, bottest.ErrOutage)
	r.FailAnswers = bottest.ErrOutage
	r.Press(who, label)
	r.App.Repainter.Settle()
}

func endOutage(r *bottest.Room) { r.FailAnswers, r.BeforeEdit = nil, nil }

func TestHiddenTimeAddsToAnEarlierOutage(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.App.Contact.Lost(0)
	r.Pass(30 * time.Second)
	r.App.Contact.Heard(0)
	r.Idle(0)
	pressInOutage(r, "ann", "Bold")
	r.Pass(25 * time.Second)
	endOutage(r)
	r.Pass(5 * time.Second)
	closesIn(r, time.Minute, "throw 1 of 3")
}

func TestHiddenTimeWithinAnOutageCountsOnce(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Pass(30 * time.Second)
	pressInOutage(r, "ann", "Bold")
	r.App.Contact.Lost(0)
	r.Pass(15 * time.Second)
	endOutage(r)
	r.Pass(5 * time.Second)
	r.App.Contact.Heard(0)
	r.Idle(0)
	closesIn(r, 30*time.Second, "throw 1 of 3")
}

func TestAnAnswerThatEndsAnOutageGivesItsTimeBack(t *testing.T) {
	t.Parallel()
	for name, ask := range map[string]func(*bottest.Room){
		"a press":     func(r *bottest.Room) { r.Press("ann", "Bold") },
		"a new board": func(r *bottest.Room) { r.Command("ann", "board") },
	} {
		t.Run(name, func(t *testing.T) {
			r := bottest.NewRoom(t, bottest.WithRound(6))
			r.Seat("dart", "ann", "bo")
			r.Press("ann", "Bold")
			pressInOutage(r, "bo", "Bold")
			r.Pass(5 * time.Second)
			r.Clock.Add(4000)
			endOutage(r)
			ask(r)
			r.Has(r.Board().Text, countdown(r, 6*time.Second))
			closesIn(r, 6*time.Second, "throw 2 of 3")
		})
	}
}

func TestASlowEditTakesNothingFromTheRound(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, bottest.WithRound(4))
	r.Seat("dart", "ann", "bo")
	slow := sync.OnceFunc(func() { r.Clock.Add(5000) })
	r.BeforeEdit = func(chat.Address) error { slow(); return nil }
	r.Pass(4 * time.Second)
	r.Has(r.Board().Text, countdown(r, 4*time.Second))
	closesIn(r, 4*time.Second, "throw 2 of 3")
}

func TestAFormLostInAnOutageStopsTheClock(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("archery", "ann", "bo")
	r.Pass(100 * time.Second)
	pressInOutage(r, "ann", "Shoot")
	r.Pass(5 * time.Minute)
	endOutage(r)
	r.Pass(5 * time.Second)
	r.Has(r.Board().Text, countdown(r, 20*time.Second))
	closesIn(r, 20*time.Second, "end 1 of 3")
}

func TestAFormThatOpensOrIsRejectedCostsNoEdit(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("archery", "ann", "bo")
	edits := failEdits(r, bottest.ErrOutage)
	for _, r.FailAnswers = range []error{nil, chat.ErrRejected} {
		r.Press("ann", "Shoot")
		r.Pass(5 * time.Second)
		if edits.Load() > 0 {
			t.Errorf("%v: %d edits", r.FailAnswers, edits.Load())
		}
	}
}

func TestAnOldLobbyIsKeptForItsLastEdit(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "dart")
	storetest.Exec(t, storetest.Open(t, r.Options.Database), `UPDATE game_tables SET opened_at = opened_at - 7200000`)
	pressInOutage(r, "ann", "Leave")
	r.Pass(2 * time.Minute)
	endOutage(r)
	r.Pass(2 * time.Minute)
	r.Has(r.Board().Text, r.Say("table.closed"))
	r.Has(r.Rows(t, `SELECT 'tables', COUNT(*) FROM game_tables`), "tables 0")
}
