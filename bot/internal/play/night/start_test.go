package night_test

import (
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
)

func at(day, hour, minute int) string {
	return chat.Moment(time.Date(2026, time.March, day, hour-9, minute, 0, 0, time.UTC))
}

// It is Monday 2 March, 21:00, in Seoul.
func TestAStartIsReadOnTheGroupsClock(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, bottest.WithZone(t, "Asia/Seoul"))
	unreadable, tooFar := "could not read", "within the next week"
	for typed, want := range map[string]string{
		"21:01": at(2, 21, 1), "21:00": at(3, 21, 0), "9:30 PM": at(2, 21, 30), "12am": at(3, 0, 0), "22": at(2, 22, 0),
		"오후 10시 5분": at(2, 22, 5), "내일 오전 9시": at(3, 9, 0), "tomorrow 23:59": at(3, 23, 59), "금 21시": at(6, 21, 0),
		"Fri 9pm": at(6, 21, 0), "monday 21:00": at(9, 21, 0), "3/5 8:00": at(5, 8, 0), "2026-03-09 21:00": at(9, 21, 0),
		"03-09 21:01": tooFar, "today 20:00": tooFar, "2027-03-05 8:00": tooFar,
		"24:00": unreadable, "21:60": unreadable, "13pm": unreadable, "soon": unreadable,
		"tonight 10": at(2, 22, 0), "tonight 22:30": at(2, 22, 30), "tonight 11pm": at(2, 23, 0), "밤 12시": at(3, 0, 0),
		"내일 저녁 7시": at(3, 19, 0), "내일밤 9시": at(3, 21, 0), "새벽 2시": at(3, 2, 0), "someday 9pm": unreadable,
	} {
		r.Group = typed
		r.Has(r.Command("ann", "night", typed), want)
	}
}

func TestANightPingsItsPlayersAtItsTime(t *testing.T) {
	t.Parallel()
	for _, size := range []int{1, 8, 64} {
		r, people := bottest.NewRoom(t), bottest.Guests(size)
		r.IsInServer = true
		r.Has(r.Command(people[0], "night", "wed 21:00"), "will ping", "`UTC`")
		for _, who := range people[1:] {
			r.PressPublic(who, "table.button.join")
		}
		r.Restart(7 * time.Hour) // which must not move it
		r.JumpTo("03-04 20:49")
		r.Pass(59 * time.Second)
		r.Has(r.Board().Text, "signed up")
		r.Pass(10 * time.Minute)
		r.Has(r.Board().Text, "The night starts", "<@id-of-p0>")
		r.Pass(10 * time.Second)
		r.Has(r.Board().Text, "game 1 of 3")
		if publicPosts(r) != 3 || strings.Count(r.Log.String(), "<@id-of-p") != 2*size {
			t.Errorf("%d messages for %d people:\n%s", publicPosts(r), size, r.Log.String())
		}
	}
}

func TestWhereTheBotCannotPostTheFirstPressStartsIt(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Command("ann", "night", "21:00"), "first press")
	r.Has(r.Command("bo", "night", "22:00"), "only its host can set the time")
	r.JumpTo("03-02 20:59")
	r.Has(r.Press("cy", "Join"), "2 of 64")
	r.Idle(3 * time.Hour)
	r.Has(r.Press("di", "Join"), "has begun", "<@id-of-ann>", "<@id-of-di>", "throw 1 of 3")
	r.Has(r.Press("ann", "Steady"), "✅ ann")
}

func TestANightThatTheBotSleptThroughWaitsForAPress(t *testing.T) {
	t.Parallel()
	const limit = 15 * time.Minute
	for late, want := range map[time.Duration]string{limit: "game 1 of 3", limit + time.Second: "first press"} {
		r := bottest.NewRoom(t)
		r.IsInServer = true
		r.Command("ann", "night", "13:00")
		r.Restart(time.Hour + late)
		r.Idle(0)
		r.Pass(10 * time.Second)
		r.Has(r.Board().Text, want)
	}
}

func TestSomebodyWhoNeverMovedIsNoChampion(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer = true
	r.StartNight("ann", "idle")
	r.PlayNight("after game 2", "ann")
	r.PressPublic("idle", "table.button.join")
	r.PlayNight("game 3 of 3")
	r.PressUnderMore("ann", "Leave")
	r.Press("ann", "Withdraw")
	r.Has(r.Board().Text, "no champion")
	r.Has(r.Command("idle", "stats"), "!Nights won")
}
