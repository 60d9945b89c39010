package bot

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
	"github.com/starshot/starshot/games/archery"
)

// set takes pairs of options and values.
func (r *room) set(who string, pairs ...string) string {
	request := r.request(who, chat.Request{Kind: chat.Typed, Command: "settings", Options: map[string]string{}})
	for pair := range slices.Chunk(pairs, 2) {
		request.Options[pair[0]] = pair[1]
	}
	return r.deliver(r.app, pending{request: request})
}

// jumpTo sets the clock to a time in 2026, in UTC.
func (r *room) jumpTo(when string) {
	at, err := time.Parse(time.DateTime, "2026-"+when+":00")
	if err != nil {
		r.t.Fatalf("%v", err)
	}
	r.clock.Store(at.UnixMilli())
}

// solveGroupsDaily solves the archery puzzle of the group's own date.
func (r *room) solveGroupsDaily(who string) string {
	r.command(who, "daily", "archery")
	var stored string
	err := r.app.Store.Read(context.Background(), func(tx *store.Tx) error {
		group, err := r.app.Settings.Of(tx, r.group)
		if err == nil {
			stored, err = tx.Puzzle(store.DayOf(r.now().In(group.Zone)), "archery")
		}
		return err
	})
	puzzle, unreadable := archery.LoadPuzzle([]byte(stored))
	if err := errors.Join(err, unreadable); err != nil {
		r.t.Fatalf("%v", err)
	}
	best, _ := archery.Solve(puzzle.Apeach())
	return r.shoot(who, best)
}

// morningRoom is a server with the morning post on. It counts the calls to post, which the room itself would merge.
type morningRoom struct {
	*room
	calls atomic.Int64
}

func newMorningRoom(t *testing.T, zone string) *morningRoom {
	r := &morningRoom{room: newRoom(t)}
	r.isInServer = true
	r.answerPostsWith(nil)
	r.has(r.set("admin", "timezone", zone, "daily_post", "true"), "here at 9:00")
	return r
}

func (r *morningRoom) answerPostsWith(err error) {
	r.beforePost = func() error { r.calls.Add(1); return err }
}

func (r *morningRoom) wantPostsAt(when string, want int64) {
	r.t.Helper()
	r.jumpTo(when)
	defer r.app.Painter.Settle()
	before := r.calls.Load()
	if err := r.app.Mornings.PostDue(context.Background()); err != nil || r.calls.Load()-before != want {
		r.t.Fatalf("at %s: %d posts, want %d (%v)", when, r.calls.Load()-before, want, err)
	}
}

func TestSettingsAreShownChangedAndReset(t *testing.T) {
	r := newRoom(t, withZone(t, "Europe/Paris"), withRound(45))
	defaults := []string{"Europe/Paris`, now 13:00 (default)", "The opener's", "45 seconds (default)", "Live", "off"}
	r.has(r.set("ann"), defaults...)
	r.has(r.set("ann", "timezone", "부산", "language", "ko", "round_seconds", "20", "pace", "relaxed"), "Saved")
	r.restart(0)
	r.has(r.set("bo"), "Asia/Seoul`, now 21:00", "Korean", "20 seconds", "Relaxed", "!(default)")
	r.has(r.set("ann", "timezone", "Default", "language", "opener", "round_seconds", "기본값", "pace", "live"), defaults...)
	if r.board().Text != "" {
		t.Errorf("everybody saw %q", r.board().Text)
	}
}

func TestARefusedSettingChangesNothing(t *testing.T) {
	r := newRoom(t)
	r.has(r.set("ann", "timezone", "Seoul", "daily_post", "true"), "cannot post here")
	r.isInServer = true
	r.has(r.set("ann", "timezone", "Seoul"), "Manage Server", "changed nothing")
	for _, bad := range []string{"Atlantis", "Local", "UTC+9", "", strings.Repeat("x", 6000)} {
		r.has(r.set("admin", "timezone", bad, "pace", "relaxed"), "no city or time zone")
	}
	r.has(r.set("admin", "timezone", "seou"), "Did you mean `Asia/Seoul`")
	for _, bad := range []string{"9", "301", "1.5", "soon"} {
		r.has(r.set("admin", "timezone", "Seoul", "round_seconds", bad), "from 10 to 300", bad)
	}
	r.has(r.set("admin", "language", "fr"), "not one of the choices")
	r.has(r.set("admin", "pace", "slow"), "not one of the choices")
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!group_settings", "!short_days")
}

func TestZonesAreSuggestedByCity(t *testing.T) {
	r := newRoom(t)
	for typed, want := range map[string]string{"": "default", "seo": "Asia/Seoul", "뉴욕": "America/New_York", "san fr": "America/Los_Angeles", "a": "America/New_York"} {
		request := chat.Request{Options: map[string]string{"timezone": typed}, Voice: r.app.Router.Catalogue.In(r.language)}
		reply, err := r.app.Settings.Command().Suggest(t.Context(), &request)
		if err != nil || len(reply.Choices) == 0 || len(reply.Choices) > 25 || reply.Choices[0].Value != want {
			t.Errorf("%q suggests %v (%v)", typed, reply.Choices, err)
		}
	}
}

func TestATableTakesItsGroupsLanguageAndRound(t *testing.T) {
	r := newRoom(t)
	r.set("ann", "language", "ko", "round_seconds", "20")
	r.command("ann", "play", "dart")
	r.language = "ko"
	r.press("bo", r.say("table.button.join"))
	r.press("ann", r.say("table.button.start"))
	r.has(r.board().Text, chat.Countdown(r.now().Add(20*time.Second)))
	r.group, r.language = "elsewhere", "en"
	r.seat("dart", "cy", "di")
	r.has(r.board().Text, chat.Countdown(r.now().Add(time.Minute)))
}

func TestGroups25HoursApartShareEachDatesAttempt(t *testing.T) {
	r := newRoom(t)
	r.group = "west"
	r.set("ann", "timezone", "Pago Pago")
	r.jumpTo("03-02 10:30")
	r.has(r.solveGroupsDaily("ann"), "2026-03-01", "1 day in a row")
	r.group = "east"
	r.set("bo", "timezone", "Kiritimati")
	r.has(r.solveGroupsDaily("ann"), "2026-03-03")
	r.group = "west"
	r.jumpTo("03-02 11:00")
	r.has(r.solveGroupsDaily("ann"), "2026-03-02", "3 days in a row")
	r.jumpTo("03-03 11:00")
	r.has(r.command("ann", "daily", "archery"), "2026-03-03", "Solved on the first try", "3 days in a row")
}

func TestChangingTheZoneGivesNoSecondAttemptAndBreaksNoStreak(t *testing.T) {
	r := newRoom(t)
	r.set("ann", "timezone", "Pago Pago")
	r.solveGroupsDaily("ann")
	r.jumpTo("03-04 10:30") // half an hour before the end of the 3rd, which Ann has yet to play
	r.set("bo", "timezone", "Kiritimati")
	r.has(r.command("bo", "daily"), "2026-03-05", "Group streak: 1 day")
	r.has(r.solveGroupsDaily("ann"), "2026-03-05", "2 days in a row")
	r.has(r.command("bo", "daily"), "Group streak: 2 days")

	r.set("bo", "timezone", "Pago Pago")
	r.has(r.command("bo", "daily"), "2026-03-03", "Group streak: 2 days")
	r.jumpTo("03-05 12:00")
	r.has(r.command("ann", "daily", "archery"), "2026-03-05", "Solved on the first try", "2 days in a row")
	r.jumpTo("03-07 12:00") // the 6th was a whole day
	r.has(r.solveGroupsDaily("ann"), "1 day in a row")
	r.has(r.command("bo", "daily"), "Group streak: 1 day")
}

func TestTheDayAndTheMorningPostFollowDaylightSaving(t *testing.T) {
	r := newMorningRoom(t, "New York")
	r.wantPostsAt("03-07 14:00", 1)
	r.jumpTo("03-08 04:59")
	r.has(r.solveGroupsDaily("ann"), "2026-03-07")
	r.wantPostsAt("03-08 12:59", 0)
	r.wantPostsAt("03-08 13:00", 1)
	if r.has(r.board().Text, "2026-03-08", "Yesterday's winners", "ann"); len(r.board().Pings) > 0 {
		t.Error("the post pings")
	}
	r.has(r.press("bo", "Archery"), "2026-03-08", "Try 1 of 3")
	r.jumpTo("03-09 04:00")
	r.has(r.command("bo", "daily"), "2026-03-09")

	r.jumpTo("10-31 12:00")
	r.set("admin", "daily_post", "true")
	r.wantPostsAt("10-31 13:00", 1)
	r.wantPostsAt("11-01 13:59", 0)
	r.wantPostsAt("11-01 14:00", 1)
}

func TestADateHasOneMorningPost(t *testing.T) {
	r := newMorningRoom(t, "Seoul")
	r.jumpTo("03-03 00:00")
	var copies sync.WaitGroup
	for _, a := range []*app.App{r.newCopy(), r.newCopy()} {
		defer a.Store.Close()
		copies.Go(func() {
			if err := a.Mornings.PostDue(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	if copies.Wait(); r.calls.Load() != 1 {
		t.Fatalf("two copies made %d posts", r.calls.Load())
	}
	r.restart(0)
	r.wantPostsAt("03-03 00:02", 0)
	r.set("admin", "daily_post", "false")
	r.set("admin", "daily_post", "true", "timezone", "London", "language", "ko")
	r.wantPostsAt("03-03 09:00", 0)
	r.wantPostsAt("03-05 08:00", 0) // the bot was down for all of the 4th
	r.wantPostsAt("03-05 15:00", 1)
	r.has(r.board().Text, "오늘의 퍼즐", "2026-03-05")
}

func TestAMorningPostInDoubtIsRepeatedOnlyWhileThatIsSafe(t *testing.T) {
	r := newMorningRoom(t, "UTC")
	failAt := func(when string) {
		r.jumpTo(when)
		r.answerPostsWith(errors.New("connection reset"))
		if r.app.Mornings.PostDue(t.Context()) == nil {
			t.Fatal("the failure was not reported")
		}
		r.app.Painter.Settle()
		r.answerPostsWith(nil)
	}
	failAt("03-03 09:00")
	r.wantPostsAt("03-03 09:00", 0)
	r.wantPostsAt("03-03 09:01", 1)
	failAt("03-04 09:00")
	r.wantPostsAt("03-04 09:10", 0)
	r.wantPostsAt("03-05 09:00", 1)
}

func TestTheMorningPostTurnsItselfOff(t *testing.T) {
	r := newMorningRoom(t, "UTC")
	r.answerPostsWith(chat.ErrGone)
	r.wantPostsAt("03-03 09:00", 1)
	r.wantPostsAt("03-04 09:00", 0)
	r.has(r.set("ann"), "Discord refused")

	r.answerPostsWith(nil)
	r.set("admin", "daily_post", "true")
	r.wantPostsAt("03-06 09:00", 1)
	r.solveGroupsDaily("bo")
	r.wantPostsAt("03-13 09:00", 1)
	r.wantPostsAt("03-14 09:00", 0)
	r.has(r.set("ann"), "nobody tried a daily for a week")
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!id-of-admin")
}

func TestForgettingTakesANameOffTheMorningPost(t *testing.T) {
	r := newMorningRoom(t, "UTC")
	r.set("admin", "language", "ko")
	r.solveAfter("ann", 0)
	r.solveAfter("bo", 1)
	r.wantPostsAt("03-03 09:00", 1)
	morning := r.board()
	r.has(morning.Text, "1/3 · ann")

	r.beforeEdit = func(at chat.Address) error {
		if at.Message == morning.id {
			t.Error("the day's own news edits the morning post")
		}
		return nil
	}
	r.postSheet("bo")
	r.solveAfter("ann", 0)
	r.pass(5 * time.Second)
	r.beforeEdit = nil

	r.restart(wholeDay)
	r.command("ann", "forget")
	r.press("ann", "Delete")
	r.has(morning.Text, "!ann", "2/3 · bo", "☀️", "오늘의 퍼즐", "2026-03-03")

	r.restart(2 * wholeDay)
	r.pass(5 * time.Second)
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!day_sheets:", "!messages:")
}
