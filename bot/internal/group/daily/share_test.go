package daily_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func sharedResults(r *bottest.Room) (count int) {
	for _, p := range r.Posts {
		if p.Only == "" && strings.Contains(p.Text, "🟩") {
			count++
		}
	}
	return count
}

func readyToShare(r *bottest.Room) bottest.Usable {
	r.SolveDaily("ann", "archery")
	return r.Find("ann", r.Say("daily.button.share"))
}

func TestShareOnce(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		share := readyToShare(r)
		r.BeforeLanding = func(*chat.Request) {
			r.BeforeLanding = nil
			r.Has(r.Use("ann", share), r.Say("daily.sharing"))
		}
		r.Has(r.Use("ann", share), "** 🟩 1/3")
		r.Has(r.Use("ann", share), r.Say("daily.shared"))
		r.Restart(time.Hour)
		r.Has(r.Use("ann", share), r.Say("daily.shared"))
		if posts := sharedResults(r); posts != 1 {
			t.Errorf("it was posted %d times", posts)
		}
		r.SolveDaily("ann", "dart")
		r.Has(r.Press("ann", r.Say("daily.button.share")), "🎯", "** 🟩 1/3")
	})
}

func TestShareAgainAfterALostPost(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	share := readyToShare(r)
	r.ExpectLogs, r.FailAnswers = true, errors.New("an outage")
	r.Use("ann", share)
	r.FailAnswers = nil
	r.Has(r.Use("ann", share), "** 🟩 1/3")
}

func TestShareAgainAfterStoppingHalfway(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	share := readyToShare(r)
	r.ExpectLogs, r.FailAnswers = true, errors.New("stopped")
	r.BeforeLanding = func(*chat.Request) { _ = r.App.Store.Close() }
	r.Use("ann", share)
	r.BeforeLanding, r.FailAnswers = nil, nil
	r.Restart(10 * time.Second)
	r.Has(r.Use("ann", share), "in a minute")
	r.Restart(time.Minute)
	r.Has(r.Use("ann", share), "** 🟩 1/3")
}

func TestShareThatNobodySeesDoesNotCount(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	share := readyToShare(r)
	unseen := r.Pressing("ann", share)
	unseen.Request.IsForcedPrivate = true
	r.Deliver(r.App, unseen)
	r.Has(r.Use("ann", share), "** 🟩 1/3")
}

func TestShareBringsBackNobodyWhoWasForgotten(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	share := readyToShare(r)
	r.BeforeLanding = func(*chat.Request) {
		r.BeforeLanding = nil
		r.Command("ann", "forget")
		r.Press("ann", "Delete")
	}
	r.Use("ann", share)
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!id-of-ann")
}
