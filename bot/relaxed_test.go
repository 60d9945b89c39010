package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

const aDay = 24 * time.Hour

// slowRoom is a room in which days go by.
type slowRoom struct {
	*room
}

func newSlowRoom(t testing.TB, isInServer bool) *slowRoom {
	r := &slowRoom{room: newRoom(t)}
	r.isInServer, r.bare = isInServer, true
	return r
}

// idle lets time go by with the bot running, and does the upkeep only at its end.
func (r *slowRoom) idle(d time.Duration, otherCopies ...*app.App) {
	for ; d > 0; d -= 10 * time.Second {
		r.clock.Add(min(d, 10*time.Second).Milliseconds())
		for _, a := range append(otherCopies, r.app) {
			a.Downtime.Reached(true)
		}
	}
	if err := r.app.Upkeep(context.Background()); err != nil {
		r.t.Fatalf("%v", err)
	}
	r.app.Painter.Settle()
	r.app.TendRelaxed(context.Background())
	r.app.Painter.Settle()
}

func (r *slowRoom) stopFor(d time.Duration) {
	r.restart(d)
	r.idle(0)
}

// duel opens a relaxed game of darts, and plays its first round.
func (r *slowRoom) duel() {
	r.command("ann", "play", "dart", "pace", "relaxed", "opponent", "bo")
	r.press("ann", "Steady")
	r.press("bo", "Bold")
}

// wants checks how many public messages there are, and whom the newest pings.
func (r *slowRoom) wants(messages int, pinged ...string) {
	r.t.Helper()
	public := slices.DeleteFunc(slices.Clone(r.posts), func(p *post) bool { return p.only != "" })
	var got []string
	for _, person := range r.board().Pings {
		r.has(r.board().Text, chat.Mention(person))
		got = append(got, person.Name)
	}
	if slices.Sort(got); len(public) != messages || !slices.Equal(got, pinged) {
		r.t.Fatalf("%d messages that ping %v, not %d that ping %v:\n%s", len(public), got, messages, pinged, r.log.String())
	}
}

// moveOn presses the last of a board's moves, which is always allowed.
func (r *room) moveOn(board *post, who string) string {
	buttons := board.Rows[0].Buttons
	return r.use(who, usable{label: "a move", control: buttons[len(buttons)-1].Control, source: board})
}

func TestTwoWhoAreNeverThereTogetherFinishEachRelaxedGame(t *testing.T) {
	inBothLanguages(t, func(_ *testing.T, base *room) {
		r := &slowRoom{room: base}
		r.bare = true
		for i, game := range slices.Repeat(puzzles.All().Names(), 2) {
			r.isInServer, r.posts = i < len(puzzles.All().Names()), nil
			r.command("ann", "play", game, "pace", "relaxed", "opponent", "bo")
			for turn := 0; r.board().Rows[0].Buttons[0].Label != r.say("table.button.rematch"); turn++ {
				if turn > 40 {
					r.t.Fatalf("no end:\n%s", r.board().Text)
				}
				r.moveOn(r.board(), []string{"ann", "bo"}[turn%2])
				if r.idle(3 * time.Hour); turn == 2 {
					r.stopFor(time.Minute)
				}
			}
			r.has(r.board().Text, "<@id-of-ann>", "<@id-of-bo>", "!💤", "(")
			for _, p := range r.posts {
				if p.only == "" && p != r.board() && p.Text != r.say("table.moved") {
					r.t.Fatalf("an old board has not shrunk:\n%s", p.Text)
				}
			}
			r.press("bo", r.say("table.button.rematch"))
			r.has(r.board().Text, r.say("relaxed.hours", "hours", 24))
			r.press("bo", r.say("table.button.leave"))
		}
	})
}

func TestARelaxedLobbyCloses(t *testing.T) {
	for name, c := range map[string]struct {
		then func(*slowRoom)
		want string
	}{
		"when the host starts": {func(r *slowRoom) { r.press("bo", "Bold"); r.press("ann", "Start") }, "2 of 3"},
		"with a computer":      {func(r *slowRoom) { r.press("ann", "Start") }, "🤖"},
		"when the day is over": {func(r *slowRoom) { r.idle(time.Hour); r.press("bo", "Bold"); r.idle(23 * time.Hour) }, "2 of 3"},
		"unplayed":             {func(r *slowRoom) { r.idle(aDay) }, "closed without a game"},
		"when it is full": {func(r *slowRoom) {
			for i := range 7 {
				r.has(r.board().Text, "Make a move to join")
				r.press(fmt.Sprint("guest", i), "Bold")
			}
		}, "2 of 3"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newSlowRoom(t, true)
			r.command("ann", "play", "dart", "pace", "relaxed")
			r.has(r.press("ann", "Steady"), "✅ ann", "24 h a round")
			c.then(r)
			r.has(r.board().Text, c.want, "!💤")
		})
	}
}

func TestARelaxedLobbyKeepsItsDealAndItsButtons(t *testing.T) {
	r := newSlowRoom(t, false)
	r.command("ann", "play", "cards", "pace", "relaxed")
	lobby := *r.board()
	hand := strings.Split(strings.Split(lobby.Text, "\n\n")[1], "\n")[0]
	for _, who := range []string{"bo", "cy", "di", "ed"} {
		r.has(r.moveOn(r.board(), who), hand, "✅ "+who)
	}
	r.has(r.press("ann", "Start"), hand, "⏳ ann", "✅ ed")
	r.has(r.moveOn(&lobby, "ann"), "round 2", "!did not count")
}

func TestANewcomerJoinsARelaxedLobbyFromThePad(t *testing.T) {
	r := newSlowRoom(t, false)
	r.command("ann", "play", "archery", "pace", "relaxed", "opponent", "bo")
	for _, who := range []string{"bo", "ann"} {
		r.press(who, "Shoot")
		for slices.ContainsFunc(r.controls(who), func(u usable) bool { return u.label == "10" }) {
			r.press(who, "10")
		}
		r.press(who, r.say("archery.fire"))
	}
	r.wants(2, "ann", "bo")
	r.has(r.board().Text, "2 of")
}

func TestTheBotRemindsOnceAndPostsARoundThatTimedOutOnce(t *testing.T) {
	r := newSlowRoom(t, true)
	r.duel()
	r.press("ann", "Steady")
	r.idle(19 * time.Hour)
	r.wants(2)
	r.idle(12 * time.Minute)
	r.wants(3, "bo")
	r.stopFor(time.Minute)
	r.idle(4 * time.Hour)
	r.wants(3, "bo")

	r.expectLogs, r.beforePost = true, func() error { return errors.New("an outage") }
	r.idle(time.Hour)
	r.beforePost = nil
	r.stopFor(time.Minute)
	r.wants(4, "ann", "bo")
	r.has(r.board().Text, "3 of 3", "💤", chat.Countdown(r.now().Add(aDay)))
	r.has(r.posts[1].Text, "moved further down")
	r.idle(time.Hour)
	r.wants(4, "ann", "bo")
}

func TestTwoCopiesMakeEachRelaxedPostOnce(t *testing.T) {
	r := newSlowRoom(t, true)
	other, posts := r.newCopy(), make(chan struct{}, 10)
	defer other.Store.Close()
	r.duel()
	r.beforePost = func() error {
		posts <- struct{}{}
		var both sync.WaitGroup
		both.Go(func() { _ = other.Boards.PostDue(context.Background()) })
		both.Wait()
		return nil
	}
	r.idle(20*time.Hour, other)
	r.idle(4*time.Hour, other)
	if err := other.Boards.PostDue(context.Background()); err != nil || len(posts) != 2 {
		t.Fatalf("%d posts, %v", len(posts), err)
	}
}

func TestWithoutPostsARoundWaitsUntilItIsShown(t *testing.T) {
	for _, isRefused := range []bool{false, true} {
		r := newSlowRoom(t, isRefused)
		r.beforePost = func() error { return chat.ErrGone }
		r.duel()
		r.press("ann", "Steady")
		old := r.find("bo", "All in")
		r.idle(aDay)
		r.idle(5 * aDay)
		r.has(r.use("bo", old), "3 of 3", "did not count", "!✅", chat.Countdown(r.now().Add(aDay)))
		r.wants(3, "ann", "bo")
		r.has(r.use("ann", old), "3 of 3", "did not count", "!✅")
		r.wants(3, "ann", "bo")
		r.idle(aDay)
		r.has(r.command("ann", "board"), "wins!")
	}
}

func TestAnUntouchedRelaxedGameEndsUnrated(t *testing.T) {
	r := newSlowRoom(t, true)
	r.beforePost = func() error { return chat.ErrGone }
	r.duel()
	r.idle(aDay)
	r.idle(6*aDay - time.Minute)
	r.has(r.board().Text, "clock not started")
	r.idle(time.Minute)
	r.has(r.board().Text, "ended unrated")
	if rows := storetest.Rows(t, storetest.Open(t, r.options.Database), `SELECT * FROM standings`); len(rows) > 0 {
		t.Fatalf("rated: %v", rows)
	}
}

func TestAFreshBoardThatIsLostComesWithTheNextPress(t *testing.T) {
	r := newSlowRoom(t, false)
	r.command("ann", "play", "dart", "pace", "relaxed", "opponent", "bo")
	r.press("ann", "Steady")
	bold := r.find("bo", "Bold")
	r.expectLogs, r.failAnswers = true, errors.New("an outage")
	r.use("bo", bold)
	r.failAnswers = nil
	r.has(r.use("bo", bold), "2 of 3", "did not count")
	r.redeliver()
	r.wants(2, "ann", "bo")
}

func TestAPressWhoseRepliesNobodySeesLeavesTheFreshBoardToAnother(t *testing.T) {
	r := newSlowRoom(t, false)
	r.command("ann", "play", "dart", "pace", "relaxed", "opponent", "bo")
	r.press("ann", "Steady")
	unseen := r.pressing("bo", r.find("bo", "Bold"))
	unseen.request.IsUnseen = true
	r.deliver(r.app, unseen)
	r.wants(1)
	r.has(r.board().Text, "2 of 3", "clock not started")
	r.has(r.press("ann", "Steady"), chat.Countdown(r.now().Add(aDay)))
	r.wants(2, "bo")
}

func TestRelaxedDeadlinesAfterAStop(t *testing.T) {
	r := newSlowRoom(t, false)
	r.duel()
	r.idle(aDay - time.Minute)
	r.stopFor(5 * time.Minute)
	r.idle(50 * time.Second)
	r.has(r.press("ann", "Steady"), "2 of 3", "✅ ann")
	r.idle(10 * time.Second)
	r.has(r.command("ann", "board"), "3 of 3")

	due := r.now().Add(aDay)
	r.idle(time.Hour)
	r.beforeEdit = func(chat.Address) error { t.Error("a start repaints"); return nil }
	r.stopFor(30 * time.Hour)
	r.stopFor(0)
	r.beforeEdit = nil
	r.has(r.command("ann", "board"), "3 of 3", chat.Countdown(due.Add(30*time.Hour)))
}

func TestPingsGoOffAndOnAndAreForgotten(t *testing.T) {
	r := newSlowRoom(t, true)
	r.duel()
	r.has(r.press("bo", "Pings"), "are off")
	r.has(r.redeliver(), "are off")
	r.idle(20 * time.Hour)
	r.wants(3, "ann")
	r.idle(4 * time.Hour)
	r.wants(4, "ann")
	r.has(r.press("bo", "Pings"), "on again")
	r.idle(20 * time.Hour)
	r.wants(5, "ann", "bo")
	r.press("bo", "Pings")
	r.command("bo", "forget")
	r.press("bo", "Delete")
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!id-of-bo")
}

func TestBoardListsTheGamesThatWaitFirst(t *testing.T) {
	r := newSlowRoom(t, false)
	r.duel()
	r.press("ann", "Steady")
	r.idle(time.Hour)
	r.command("bo", "play", "cards", "pace", "relaxed", "opponent", "ann")
	r.has(r.command("ann", "board"), "⏳ 1. Card", "✅ 2. Dart")
	r.has(r.press("ann", "2. Dart"), "2 of 3")
	for range 4 {
		r.command("ann", "play", "dart", "pace", "relaxed")
	}
	r.has(r.command("ann", "play", "dart"), "hosting 5")
}

func TestBoardListsAGameAtWhichOneIsOnlyNext(t *testing.T) {
	r := newSlowRoom(t, false)
	r.duel()
	r.press("cy", "I'm next")
	r.command("cy", "play", "cards", "pace", "relaxed")
	r.has(r.command("cy", "board"), "⏳ 1. Card", "✅ 2. Dart")
}

func TestARelaxedBoardOfFiveFitsAPhone(t *testing.T) {
	people := strings.Fields("Minjun Sophie Jiwoo 김하늘 Olivia")
	inBothLanguages(t, func(t *testing.T, r *room) {
		r.bare = true
		for _, game := range puzzles.All().Names() {
			r.command(people[0], "play", game, "pace", "relaxed")
			for _, who := range people {
				r.moveOn(r.board(), who)
			}
			r.press(people[0], r.say("table.button.start"))
			if text := strings.NewReplacer("<@id-of-", "@", "> ·", " ·").Replace(r.board().Text); onAPhone(text) > 16 {
				t.Errorf("%d lines:\n%s", onAPhone(text), text)
			}
		}
	})
}

func TestAGroupsPaceIsTheDefaultAndARematchKeepsItsOwn(t *testing.T) {
	r := newRoom(t)
	r.set("ann", "pace", "relaxed")
	r.has(r.command("ann", "play", "dart"), "24 h a round")
	r.has(r.command("ann", "play", "dart", "pace", "live"), "seats taken")
	r.press("bo", "Join")
	r.press("ann", "Start")
	r.resign("ann")
	r.has(r.press("bo", "Rematch"), "seats taken")
}
