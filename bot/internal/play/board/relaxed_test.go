package board_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func stopFor(r *bottest.Room, d time.Duration) {
	r.Restart(d)
	r.Idle(0)
}

// wants checks how many public messages there are, and whom the newest pings.
func wants(r *bottest.Room, messages int, pinged ...string) {
	r.T.Helper()
	public := slices.DeleteFunc(slices.Clone(r.Posts), func(p *bottest.Post) bool { return p.Only != "" })
	var got []string
	for _, person := range r.Board().Pings {
		r.Has(r.Board().Text, chat.Mention(person))
		got = append(got, person.Name)
	}
	slices.Sort(got)
	if len(public) != messages || !slices.Equal(got, pinged) {
		r.T.Fatalf("%d messages that ping %v, not %d that ping %v:\n%s", len(public), got, messages, pinged, r.Log.String())
	}
}

// moveOn presses the last of a board's moves, which is always allowed.
func moveOn(r *bottest.Room, board *bottest.Post, who string) string {
	buttons := board.Rows[0].Buttons
	return r.Use(who, bottest.Usable{Label: "a move", Control: buttons[len(buttons)-1].Control, Source: board})
}

func TestTwoWhoAreNeverThereTogetherFinishEachRelaxedGame(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, base *bottest.Room) {
		r := base
		r.Bare = true
		for i, game := range slices.Repeat(puzzles.All().AtTables().Names(), 2) {
			r.IsInServer, r.Posts = i < len(puzzles.All().AtTables().Names()), nil
			r.Command("ann", "play", game, "pace", "relaxed", "opponent", "bo")
			for turn := 0; r.Board().Rows[0].Buttons[0].Label != r.Say("table.button.rematch"); turn++ {
				if turn > 40 {
					r.T.Fatalf("no end:\n%s", r.Board().Text)
				}
				moveOn(r, r.Board(), []string{"ann", "bo"}[turn%2])
				r.Idle(3 * time.Hour)
				if turn == 2 {
					stopFor(r, time.Minute)
				}
			}
			r.Has(r.Board().Text, "<@id-of-ann>", "<@id-of-bo>", "!💤", "(")
			for _, p := range r.Posts {
				if p.Only == "" && p != r.Board() && !strings.HasSuffix(p.Text, r.Say("table.moved")) {
					r.T.Fatalf("an old board has not shrunk:\n%s", p.Text)
				}
			}
			r.Press("bo", r.Say("table.button.rematch"))
			r.Has(r.Board().Text, r.Say("relaxed.hours", "hours", 24))
			r.PressUnderMore("bo", r.Say("table.button.leave"))
		}
	})
}

func TestARelaxedLobbyCloses(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		then func(*bottest.Room)
		want string
	}{
		"when the host starts": {func(r *bottest.Room) { r.Press("bo", "Bold"); r.Press("ann", "Start") }, "2 of 3"},
		"with a computer":      {func(r *bottest.Room) { r.Press("ann", "Start") }, "🤖"},
		"when the day is over": {func(r *bottest.Room) {
			r.Idle(time.Hour)
			r.Press("bo", "Bold")
			r.Idle(23 * time.Hour)
		}, "2 of 3"},
		"unplayed": {func(r *bottest.Room) { r.Idle(bottest.Day) }, "closed without a game"},
		"when it is full": {func(r *bottest.Room) {
			for i := range 7 {
				r.Has(r.Board().Text, "Make a move to join")
				r.Press(fmt.Sprint("guest", i), "Bold")
			}
		}, "2 of 3"},
	} {
		t.Run(name, func(t *testing.T) {
			r := bottest.NewRoom(t)
			r.IsInServer, r.Bare = true, true
			r.Command("ann", "play", "dart", "pace", "relaxed")
			r.Has(r.Press("ann", "Steady"), "✅ ann", "24 h a round")
			c.then(r)
			r.Has(r.Board().Text, c.want, "!💤")
		})
	}
}

func TestARelaxedLobbyKeepsItsDealAndItsButtons(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.Bare = false, true
	r.Command("ann", "play", "cards", "pace", "relaxed")
	lobby := *r.Board()
	hand := strings.Split(strings.Split(lobby.Text, "\n\n")[1], "\n")[0]
	for _, who := range []string{"bo", "cy", "di", "ed"} {
		r.Has(moveOn(r, r.Board(), who), hand, "✅ "+who)
	}
	r.Has(r.Press("ann", "Start"), hand, "⏳ ann", "✅ ed")
	r.Has(moveOn(r, &lobby, "ann"), "round 2", "!did not count")
}

func TestANewcomerJoinsARelaxedLobbyFromThePad(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.Bare = false, true
	r.Command("ann", "play", "archery", "pace", "relaxed", "opponent", "bo")
	for _, who := range []string{"bo", "ann"} {
		r.Press(who, "Shoot")
		for slices.ContainsFunc(r.Controls(who), func(u bottest.Usable) bool { return u.Label == "10" }) {
			r.Press(who, "10")
		}
		r.Press(who, r.Say("archery.fire"))
	}
	wants(r, 2, "ann", "bo")
	r.Has(r.Board().Text, "2 of")
}

func TestTheBotRemindsOnceAndPostsARoundThatTimedOutOnce(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.Bare = true, true
	r.Duel()
	r.Press("ann", "Steady")
	r.Idle(19 * time.Hour)
	wants(r, 2)
	r.Idle(12 * time.Minute)
	wants(r, 3, "bo")
	stopFor(r, time.Minute)
	r.Idle(4 * time.Hour)
	wants(r, 3, "bo")

	r.ExpectLogs, r.BeforePost = true, func() error { return errors.New("an outage") }
	r.Idle(time.Hour)
	r.BeforePost = nil
	stopFor(r, time.Minute)
	wants(r, 4, "ann", "bo")
	r.Has(r.Board().Text, "3 of 3", "💤", chat.Countdown(r.Now().Add(bottest.Day)))
	r.Has(r.Posts[1].Text, "moved further down")
	r.Idle(time.Hour)
	wants(r, 4, "ann", "bo")
}

func TestTwoCopiesMakeEachRelaxedPostOnce(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.Bare = true, true
	other, posts := r.NewCopy(), make(chan struct{}, 10)
	defer other.Store.Close()
	r.Duel()
	r.BeforePost = func() error {
		posts <- struct{}{}
		var both sync.WaitGroup
		both.Go(func() { other.Jobs.Step(t.Context(), other.Repainter.Settle) })
		both.Wait()
		return nil
	}
	r.Idle(20 * time.Hour)
	r.Idle(4 * time.Hour)
	other.Jobs.Step(t.Context(), other.Repainter.Settle)
	if len(posts) != 2 {
		t.Fatalf("%d posts", len(posts))
	}
}

func TestWithoutPostsARoundWaitsUntilItIsShown(t *testing.T) {
	t.Parallel()
	for _, isRefused := range []bool{false, true} {
		r := bottest.NewRoom(t)
		r.IsInServer, r.Bare = isRefused, true
		r.BeforePost = func() error { return chat.ErrGone }
		r.Duel()
		r.Press("ann", "Steady")
		old := r.Find("bo", "All in")
		r.Idle(bottest.Day)
		r.Idle(5 * bottest.Day)
		r.Has(r.Use("bo", old), "3 of 3", "did not count", "!✅", chat.Countdown(r.Now().Add(bottest.Day)))
		wants(r, 3, "ann", "bo")
		r.Has(r.Use("ann", old), "3 of 3", "did not count", "!✅")
		wants(r, 3, "ann", "bo")
		r.Idle(bottest.Day)
		r.Has(r.Command("ann", "board"), "wins!")
	}
}

func TestAnUntouchedRelaxedGameEndsUnrated(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.Bare = true, true
	r.BeforePost = func() error { return chat.ErrGone }
	r.Duel()
	r.Idle(bottest.Day)
	r.Idle(6*bottest.Day - time.Minute)
	r.Has(r.Board().Text, "clock not started")
	r.Idle(time.Minute)
	r.Has(r.Board().Text, "ended unrated")
	if rows := storetest.Rows(t, storetest.Open(t, r.Options.Database), `SELECT * FROM standings`); len(rows) > 0 {
		t.Fatalf("rated: %v", rows)
	}
}

func TestAFreshBoardThatIsLostComesWithTheNextPress(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.Bare = false, true
	r.Command("ann", "play", "dart", "pace", "relaxed", "opponent", "bo")
	r.Press("ann", "Steady")
	bold := r.Find("bo", "Bold")
	r.ExpectLogs, r.FailAnswers = true, errors.New("an outage")
	r.Use("bo", bold)
	r.FailAnswers = nil
	r.Has(r.Use("bo", bold), "2 of 3", "did not count")
	r.Redeliver()
	wants(r, 2, "ann", "bo")
}

func TestAPressWhoseRepliesNobodySeesLeavesTheFreshBoardToAnother(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.Bare = false, true
	r.Command("ann", "play", "dart", "pace", "relaxed", "opponent", "bo")
	r.Press("ann", "Steady")
	unseen := r.Pressing("bo", r.Find("bo", "Bold"))
	unseen.Request.IsForcedPrivate = true
	r.Deliver(r.App, unseen)
	wants(r, 1)
	r.Has(r.Board().Text, "2 of 3", "clock not started")
	r.Has(r.Press("ann", "Steady"), chat.Countdown(r.Now().Add(bottest.Day)))
	wants(r, 2, "bo")
}

func TestRelaxedDeadlinesAfterAStop(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.Bare = false, true
	r.Duel()
	r.Idle(bottest.Day - time.Minute)
	stopFor(r, 5*time.Minute)
	r.Idle(50 * time.Second)
	r.Has(r.Press("ann", "Steady"), "2 of 3", "✅ ann")
	r.Idle(10 * time.Second)
	r.Has(r.Command("ann", "board"), "3 of 3")

	due := r.Now().Add(bottest.Day)
	r.Idle(time.Hour)
	r.BeforeEdit = func(chat.Address) error { t.Error("a start repaints"); return nil }
	stopFor(r, 30*time.Hour)
	stopFor(r, 0)
	r.BeforeEdit = nil
	r.Has(r.Command("ann", "board"), "3 of 3", chat.Countdown(due.Add(30*time.Hour)))
}

func TestPingsGoOffAndOnAndAreForgotten(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.Bare = true, true
	r.Duel()
	r.Has(r.PressUnderMore("bo", "Pings"), "are off")
	r.Has(r.Redeliver(), "are off")
	r.Idle(20 * time.Hour)
	wants(r, 3, "ann")
	r.Idle(4 * time.Hour)
	wants(r, 4, "ann")
	r.Has(r.PressUnderMore("bo", "Pings"), "on again")
	r.Idle(20 * time.Hour)
	wants(r, 5, "ann", "bo")
	r.PressUnderMore("bo", "Pings")
	r.Command("bo", "forget")
	r.Press("bo", "Delete")
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!id-of-bo")
}

func TestBoardListsTheGamesThatWaitFirst(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.Bare = false, true
	r.Duel()
	r.Press("ann", "Steady")
	r.Idle(time.Hour)
	r.Command("bo", "play", "cards", "pace", "relaxed", "opponent", "ann")
	r.Has(r.Command("ann", "board"), "⏳ 1. Card", "✅ 2. Dart")
	r.Has(r.Press("ann", "2. Dart"), "2 of 3")
	for range 4 {
		r.Command("ann", "play", "dart", "pace", "relaxed")
	}
	r.Has(r.Command("ann", "play", "dart"), "hosting 5")
}

func TestBoardListsAGameAtWhichOneIsOnlyNext(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.Bare = false, true
	r.Duel()
	r.PressUnderMore("cy", "I'm next")
	r.Command("cy", "play", "cards", "pace", "relaxed")
	r.Has(r.Command("cy", "board"), "⏳ 1. Card", "✅ 2. Dart")
}

func TestARelaxedBoardOfFiveFitsAPhone(t *testing.T) {
	t.Parallel()
	people := strings.Fields("Minjun Sophie Jiwoo 김하늘 Olivia")
	bottest.InBothLanguages(t, func(t *testing.T, r *bottest.Room) {
		r.Bare = true
		for _, game := range puzzles.All().AtTables().Names() {
			r.Command(people[0], "play", game, "pace", "relaxed")
			for _, who := range people {
				moveOn(r, r.Board(), who)
			}
			r.Press(people[0], r.Say("table.button.start"))
			if text := strings.NewReplacer("<@id-of-", "@", "> ·", " ·").Replace(r.Board().Text); onAPhone(text) > 16 {
				t.Errorf("%d lines:\n%s", onAPhone(text), text)
			}
		}
	})
}

func TestAGroupsPaceIsTheDefaultAndARematchKeepsItsOwn(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Set("ann", "pace", "relaxed")
	r.Has(r.Command("ann", "play", "dart"), "24 h a round")
	r.Has(r.Command("ann", "play", "dart", "pace", "live"), "seats taken")
	r.Press("bo", "Join")
	r.Press("ann", "Start")
	r.Resign("ann")
	r.Has(r.Press("bo", "Rematch"), "seats taken")
}

func TestAPressKeepsARelaxedGameOpenForAnotherWeek(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.Bare = false, true
	r.Duel()
	r.Idle(bottest.Day - time.Hour)
	r.Press("ann", "Steady")
	r.Idle(time.Hour)
	r.Idle(7*bottest.Day - time.Hour - time.Millisecond)
	r.Has(r.Command("ann", "board"), "3 of 3", "!unrated")
}

func TestARelaxedLobbyWaitsForItsHostToo(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "dart", "pace", "relaxed", "opponent", "bo")
	r.Press("bo", "Bold")
	r.Has(r.Board().Text, r.Say("relaxed.lobby.invited"))
	r.Press("ann", "Bold")
	r.Has(r.Board().Text, "throw 2 of 3")
}
