package daily_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// morningRoom is a server with the morning post on. It counts the calls to post, which the room itself would merge.
type morningRoom struct {
	*bottest.Room
	calls atomic.Int64
}

func newMorningRoom(t *testing.T, zone string) *morningRoom {
	r := &morningRoom{Room: bottest.NewRoom(t)}
	r.IsInServer = true
	r.answerPostsWith(nil)
	r.Has(r.Set("admin", "timezone", zone, "daily_post", "true"), "here at 9:00")
	return r
}

func (r *morningRoom) answerPostsWith(err error) {
	r.BeforePost = func() error { r.calls.Add(1); return err }
}

func (r *morningRoom) wantPostsAt(when string, want int64) {
	r.T.Helper()
	r.JumpTo(when)
	before := r.calls.Load()
	r.App.Jobs.Step(context.Background(), r.App.Repainter.Settle)
	if got := r.calls.Load() - before; got != want {
		r.T.Fatalf("at %s: %d posts, want %d", when, got, want)
	}
}

func TestTheDayAndTheMorningPostFollowDaylightSaving(t *testing.T) {
	t.Parallel()
	r := newMorningRoom(t, "New York")
	r.wantPostsAt("03-07 14:00", 1)
	r.JumpTo("03-08 04:59")
	r.Has(r.SolveGroupsDaily("ann"), "2026-03-07")
	r.wantPostsAt("03-08 12:59", 0)
	r.wantPostsAt("03-08 13:00", 1)
	r.Has(r.Board().Text, "2026-03-08", "Yesterday's winners", "ann")
	if len(r.Board().Pings) > 0 {
		t.Error("the post pings")
	}
	r.Has(r.Press("bo", "Archery"), "2026-03-08", "Try 1 of 3")
	r.JumpTo("03-09 04:00")
	r.Has(r.Command("bo", "daily"), "2026-03-09")

	r.JumpTo("10-31 12:00")
	r.Set("admin", "daily_post", "true")
	r.wantPostsAt("10-31 13:00", 1)
	r.wantPostsAt("11-01 13:59", 0)
	r.wantPostsAt("11-01 14:00", 1)
}

func TestADateHasOneMorningPost(t *testing.T) {
	t.Parallel()
	r := newMorningRoom(t, "Seoul")
	r.JumpTo("03-03 00:00")
	var copies sync.WaitGroup
	for _, a := range []*app.App{r.NewCopy(), r.NewCopy()} {
		defer a.Store.Close()
		copies.Go(func() { a.Jobs.Step(t.Context(), a.Repainter.Settle) })
	}
	copies.Wait()
	if r.calls.Load() != 1 {
		t.Fatalf("two copies made %d posts", r.calls.Load())
	}
	r.Restart(0)
	r.wantPostsAt("03-03 00:02", 0)
	r.Set("admin", "daily_post", "false")
	r.Set("admin", "daily_post", "true", "timezone", "London", "language", "ko")
	r.Has(r.Set("admin", "daily_post", "true"), chat.Countdown(time.Date(2026, time.March, 4, 9, 0, 0, 0, time.UTC)))
	r.wantPostsAt("03-03 09:00", 0)
	r.wantPostsAt("03-05 08:00", 0) // the bot was down for all of the 4th
	r.wantPostsAt("03-05 15:00", 1)
	r.Has(r.Board().Text, "오늘의 퍼즐", "2026-03-05")
}

func TestAMorningPostInDoubtIsRepeatedOnlyWhileThatIsSafe(t *testing.T) {
	t.Parallel()
	r := newMorningRoom(t, "UTC")
	r.ExpectLogs = true
	failAt := func(when string, failure error) {
		r.answerPostsWith(failure)
		r.wantPostsAt(when, 1)
		r.answerPostsWith(nil)
	}
	failAt("03-03 09:00", errors.New("connection reset"))
	r.wantPostsAt("03-03 09:00", 0)
	r.wantPostsAt("03-03 09:03", 1)
	failAt("03-04 09:00", errors.New("connection reset"))
	r.wantPostsAt("03-04 09:04", 0)
	failAt("03-05 09:00", chat.ErrNotSent)
	r.wantPostsAt("03-05 23:59", 1)
	failAt("03-06 09:00", chat.ErrNotSent)
	r.wantPostsAt("03-07 00:00", 0)
	failAt("03-07 09:00", chat.ErrRejected)
	r.wantPostsAt("03-07 10:00", 0)
	r.wantPostsAt("03-08 09:00", 1)
}

func TestTheMorningPostTurnsItselfOff(t *testing.T) {
	t.Parallel()
	r := newMorningRoom(t, "UTC")
	r.answerPostsWith(chat.ErrGone)
	r.wantPostsAt("03-03 09:00", 1)
	r.wantPostsAt("03-04 09:00", 0)
	r.Has(r.Set("ann"), "Discord refused")

	r.answerPostsWith(nil)
	r.Set("admin", "daily_post", "true")
	r.wantPostsAt("03-06 09:00", 1)
	r.SolveGroupsDaily("bo")
	r.wantPostsAt("03-13 09:00", 1)
	r.wantPostsAt("03-14 09:00", 0)
	r.Has(r.Set("ann"), "nobody tried a daily for a week")
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!id-of-admin")
}

func TestForgettingTakesANameOffTheMorningPost(t *testing.T) {
	t.Parallel()
	r := newMorningRoom(t, "UTC")
	r.Set("admin", "language", "ko")
	r.SolveAfter("ann", 0)
	r.SolveAfter("bo", 1)
	r.wantPostsAt("03-03 09:00", 1)
	morning := r.Board()
	r.Has(morning.Text, "1/3 · ann")

	r.BeforeEdit = func(at chat.Address) error {
		if at.Message == morning.ID {
			t.Error("the day's own news edits the morning post")
		}
		return nil
	}
	postSummary(r.Room, "bo")
	r.SolveAfter("ann", 0)
	r.Pass(5 * time.Second)
	r.BeforeEdit = nil

	r.Restart(bottest.Day)
	r.Command("ann", "forget")
	r.Press("ann", "Delete")
	r.Has(morning.Text, "!ann", "2/3 · bo", "☀️", "오늘의 퍼즐", "2026-03-03")

	r.Restart(2 * bottest.Day)
	r.Pass(5 * time.Second)
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!day:morning:20514", "!day:20515")
}

func TestANewMorningPostHasSevenDaysToBeAnswered(t *testing.T) {
	t.Parallel()
	r := newMorningRoom(t, "UTC")
	r.wantPostsAt("03-09 09:00", 1)
	r.wantPostsAt("03-10 09:00", 0)
}
