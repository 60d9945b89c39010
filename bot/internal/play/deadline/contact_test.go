package deadline_test

import (
	"context"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// relaxedRound returns a room in which bo has a whole day to move, on a gateway that answers while isAlive.
func relaxedRound(t *testing.T) (r *bottest.Room, isAlive *bool) {
	r, isAlive = bottest.NewRoom(t), new(true)
	r.IsInServer, r.Bare = true, true
	r.Duel()
	r.Press("ann", "Steady")
	r.App.Contact.Listen(1, func() {
		if *isAlive {
			r.App.Contact.Heard(0)
		}
	})
	r.App.Contact.Heard(0)
	return r, isAlive
}

// run moves the clock on, and gives a probe's answer the time to count.
func run(r *bottest.Room, d time.Duration) {
	r.Idle(d)
	r.Idle(0)
}

func TestEveryOutageIsGivenBackToARelaxedRound(t *testing.T) {
	t.Parallel()
	const outage = 7 * time.Hour
	reconnect := func(r *bottest.Room, after time.Duration) {
		r.App.Contact.Lost(0)
		r.Idle(after)
		r.App.Contact.Heard(0)
		r.Idle(0)
	}
	for name, happen := range map[string]func(*testing.T, *bottest.Room, *bool){
		"no gateway": func(_ *testing.T, r *bottest.Room, _ *bool) { reconnect(r, outage) },
		"no gateway, and a reconnect later": func(_ *testing.T, r *bottest.Room, _ *bool) {
			reconnect(r, outage)
			run(r, 4*time.Hour)
			reconnect(r, 0)
		},
		"no gateway, and then a restart": func(_ *testing.T, r *bottest.Room, _ *bool) {
			r.App.Contact.Lost(0)
			r.Idle(outage)
			r.Restart(0)
		},
		"a start without a gateway": func(_ *testing.T, r *bottest.Room, _ *bool) {
			r.Restart(time.Hour)
			reconnect(r, outage-time.Hour)
		},
		"a machine asleep": func(_ *testing.T, r *bottest.Room, isAlive *bool) {
			*isAlive = false
			r.Idle(outage)
			*isAlive = true
			reconnect(r, 0)
		},
		"no database": func(t *testing.T, r *bottest.Room, _ *bool) {
			db := storetest.Open(t, r.Options.Database)
			storetest.Exec(t, db, `ALTER TABLE pulse RENAME TO away`)
			r.ExpectLogs = true
			r.Clock.Add(outage.Milliseconds())
			r.App.Contact.Heard(0)
			r.Idle(0)
			storetest.Exec(t, db, `ALTER TABLE away RENAME TO pulse`)
			r.Idle(0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, isAlive := relaxedRound(t)
			board, due := r.Board(), r.Now().Add(bottest.Day+outage)
			happen(t, r, isAlive)
			r.Pass(5 * time.Second)
			r.Has(board.Text, chat.Countdown(due))

			run(r, due.Add(-bottest.Day/5-time.Millisecond).Sub(r.Now()))
			r.Has(r.Board().Text, "⏳ ")
			run(r, time.Millisecond)
			r.Has(r.Board().Text, "<@id-of-bo>", chat.Countdown(due), "!⏳ ")
			run(r, bottest.Day/5-time.Millisecond)
			r.Has(r.Board().Text, "2 of 3")
			run(r, time.Millisecond)
			r.Has(r.Board().Text, "3 of 3", "💤")
		})
	}
}

func TestAJumpOfTheClockIsNoOutageOnALineThatAnswers(t *testing.T) {
	t.Parallel()
	r, isAlive := relaxedRound(t)
	*isAlive = false
	run(r, bottest.Day)
	r.Has(r.Board().Text, "2 of 3")
	*isAlive = true
	run(r, 0)
	r.Has(r.Board().Text, "3 of 3")
}

func TestOneCopyInContactMeansNoOutage(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	other := r.TwoCopies(t)[1]
	other.Contact.Lost(0)
	r.Pass(30 * time.Second)
	other.Contact.Heard(0)
	if err := other.Contact.Record(context.Background()); err != nil {
		t.Fatal(err)
	}
	r.Pass(30 * time.Second)
	r.Has(r.Board().Text, "throw 2 of 3")
}

func TestTheShortestOutageAndTheLongestPause(t *testing.T) {
	t.Parallel()
	stop, freeze := (*bottest.Room).Restart, (*bottest.Room).Freeze
	for _, c := range []struct {
		happen      func(*bottest.Room, time.Duration)
		length      time.Duration
		isGivenBack bool
	}{
		{stop, time.Second - time.Millisecond, false}, {stop, time.Second, true},
		{freeze, 10 * time.Second, false}, {freeze, 10*time.Second + time.Millisecond, true},
	} {
		r := bottest.NewRoom(t)
		r.Seat("dart", "ann", "bo")
		c.happen(r, c.length)
		r.Idle(0)
		r.Pass(time.Minute - c.length)
		r.Has(r.Board().Text, map[bool]string{true: "throw 1 of 3", false: "throw 2 of 3"}[c.isGivenBack])
	}
}

func TestTheFirstContactEverLeavesNoBoardHidden(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	storetest.Exec(t, storetest.Open(t, r.Options.Database), `DELETE FROM pulse`)
	r.Restart(0)
	r.Pass(65 * time.Second)
	r.Has(r.Board().Text, "throw 2 of 3")
}

func TestAJumpOfTheClockJustAfterAReconnectIsNoOutage(t *testing.T) {
	t.Parallel()
	r, _ := relaxedRound(t)
	r.App.Contact.Lost(0)
	r.Idle(time.Millisecond)
	r.App.Contact.Heard(0)
	run(r, bottest.Day)
	r.Has(r.Board().Text, "3 of 3")
}
