package bot

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func (r *room) sharedResults() (count int) {
	for _, p := range r.posts {
		if p.only == "" && strings.Contains(p.Text, "🟩") {
			count++
		}
	}
	return count
}

func (r *room) readyToShare() usable {
	r.solveDaily("ann", "archery")
	return r.find("ann", r.say("daily.button.share"))
}

func TestShareOnce(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, r *room) {
		share := r.readyToShare()
		r.beforeLanding = func(*chat.Request) {
			r.beforeLanding = nil
			r.has(r.use("ann", share), r.say("daily.sharing"))
		}
		r.has(r.use("ann", share), "ann 🟩 1/3")
		r.has(r.use("ann", share), r.say("daily.shared"))
		r.restart(time.Hour)
		r.has(r.use("ann", share), r.say("daily.shared"))
		if posts := r.sharedResults(); posts != 1 {
			t.Errorf("it was posted %d times", posts)
		}
		r.solveDaily("ann", "dart")
		r.has(r.press("ann", r.say("daily.button.share")), "🎯", "ann 🟩 1/3")
	})
}

func TestShareAgainAfterALostPost(t *testing.T) {
	r := newRoom(t)
	share := r.readyToShare()
	r.expectLogs, r.failAnswers = true, errors.New("an outage")
	r.use("ann", share)
	r.failAnswers = nil
	r.has(r.use("ann", share), "ann 🟩 1/3")
}

func TestShareAgainAfterStoppingHalfway(t *testing.T) {
	r := newRoom(t)
	share := r.readyToShare()
	r.expectLogs, r.failAnswers = true, errors.New("stopped")
	r.beforeLanding = func(*chat.Request) { _ = r.app.Store.Close() }
	r.use("ann", share)
	r.beforeLanding, r.failAnswers = nil, nil
	r.restart(10 * time.Second)
	r.has(r.use("ann", share), "in a minute")
	r.restart(time.Minute)
	r.has(r.use("ann", share), "ann 🟩 1/3")
}

func TestShareThatNobodySeesDoesNotCount(t *testing.T) {
	r := newRoom(t)
	share := r.readyToShare()
	unseen := r.pressing("ann", share)
	unseen.request.IsUnseen = true
	r.deliver(r.app, unseen)
	r.has(r.use("ann", share), "ann 🟩 1/3")
}

func TestShareBringsBackNobodyWhoWasForgotten(t *testing.T) {
	r := newRoom(t)
	share := r.readyToShare()
	r.beforeLanding = func(*chat.Request) {
		r.beforeLanding = nil
		r.command("ann", "forget")
		r.press("ann", "Delete")
	}
	r.use("ann", share)
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!id-of-ann")
}
