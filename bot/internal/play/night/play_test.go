package night_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/effort"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

const nightTables = `SELECT 'tables', COUNT(*) FROM game_tables`

func TestANightsSignUp(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Command("ann", "night"), "1 of 64", "ann (host)", "three computers")
	r.Has(r.Press("bo", "Start"), "Only the host, ann")
	r.Has(r.Press("bo", "Leave"), "not in this night")
	r.Has(r.Press("bo", "Join"), "2 of 64", "bo")
	r.Has(r.Press("bo", "Join"), "in already")
	r.Has(r.Press("bo", "Rules"), "share of your table", "Equal points")
	r.Has(r.Command("cy", "night"), "3 of 64")
	r.Has(r.Posts[0].Text, "moved")
	r.Has(r.Press("ann", "Leave"), "bo (host)", "!ann")
	r.Has(r.Redeliver(), "2 of 64")
	r.Pass(10*time.Minute + time.Second)
	r.Has(r.Board().Text, "closed without a game")
	r.Has(r.Command("cy", "night"), "1 of 64")
	r.Has(r.Press("cy", "Leave"), "closed without a game")
	r.Pass(62 * time.Minute)
	r.Has(r.Rows(t, `SELECT 'nights', COUNT(*) FROM nights`), "nights 0")
}

func TestANightOfAnySizeHasOneChampionAndOneMessage(t *testing.T) {
	t.Parallel()
	for size, tables := range effort.Pick(map[int]int{1: 3, 9: 6}, map[int]int{1: 3, 2: 3, 8: 3, 9: 6, 12: 6}) {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			r, people := bottest.NewRoom(t), bottest.Guests(size)
			r.IsInServer = true
			r.StartNight(people...)
			r.PlayNight("after game 1", people...)
			r.Has(r.Board().Text, "Standings", "Next: 🏹 Archery")
			r.PlayNight("", people...)
			r.Has(r.Board().Text, "is the champion")
			r.Has(r.Rows(t, nightTables+` WHERE phase = 'finished'`), fmt.Sprint("tables ", tables))
			r.Has(r.Rows(t, `SELECT 'champions', COUNT(*) FROM night_players WHERE is_champion = 1`), "champions 1")
			if publicPosts(r) != 1 || len(r.Board().Files) != 1 {
				t.Errorf("%d public messages, and %d pictures on the last", publicPosts(r), len(r.Board().Files))
			}
			for _, who := range people {
				isChampion := strings.Contains(r.Board().Text, "**"+who+" is the champion")
				r.Has(r.Command(who, "stats"), map[bool]string{true: "Nights won here: 1", false: "!Nights won"}[isChampion])
				r.Posts = r.Posts[:len(r.Posts)-1]
			}
			r.Has(r.Rows(t, `SELECT 'rated', COUNT(*) FROM standings WHERE rating > 0`),
				fmt.Sprint("rated ", 3*size*min(size-1, 1)))
			r.Has(r.Press("p0", "Rematch"), "1 of 64")
		})
	}
}

func TestThePauseIsAThirdOfARound(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, bottest.WithRound(90))
	r.StartNight("ann", "bo")
	r.PlayNight("after game 1", "ann", "bo")
	r.Pass(29 * time.Second)
	r.Has(r.Board().Text, "after game 1")
	r.Pass(time.Second)
	r.Has(r.Board().Text, "game 2 of 3", "Archery")
}

func TestANoShowHoldsANightUpOnceAndMayComeBack(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.StartNight("ann", "bo", "cy")
	r.Has(r.Press("di", "Join"), "from the next game on", "next: di")
	r.Has(r.Press("di", "Steady"), "no move in this game")
	r.PlayNight("game 2 of 3", "bo", "cy")
	r.Has(r.Board().Text, "di ·", "!ann")
	began := r.Now()
	r.Has(r.Press("ann", "Join"), "next: ann")
	r.Has(r.PressUnderMore("ann", "Call off"), "Only the host, bo")
	r.PlayNight("after game 2", "bo", "cy", "di")
	if r.Now() != began {
		t.Errorf("the second game waited %v", r.Now().Sub(began))
	}
	r.PlayNight("game 3 of 3")
	r.Has(r.Board().Text, "ann ·")
	r.Has(r.Press("ed", "Join"), "last game has begun")
}

func TestAPrivateBoardFollowsItsPlayer(t *testing.T) {
	t.Parallel()
	r, people := bottest.NewRoom(t), bottest.Guests(9)
	r.IsInServer = true
	r.StartNight(people...)
	r.Has(r.PressPublic("late", "night.button.play"), "not in this night")
	r.PressPublic("late", "table.button.join")
	r.Has(r.PressPublic("late", "night.button.play"), "from the next game on")
	late, first := r.OwnBoard("late"), r.OwnBoard("p1")
	r.PlayNight("game 2 of 3", people...)
	r.Has(late.Text, "game 2 of 3", "table 2", "Archery")
	r.Has(first.Text, "game 2 of 3", "Archery")

	r.Press("p1", "Leave")
	r.Has(r.Press("p1", "Withdraw"), "have left")
	r.Has(first.Text, "withdrawn")
	r.PlayNight("", append(people, "late")...)
	r.Has(late.Text, "is the champion", "of 10")
	r.Has(r.Board().Text, "🚪 p1", "!final")
}

func TestWhoMayCallANightOff(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.StartNight("ann", "bo")
	r.Has(r.PressUnderMore("bo", "Call off"), "Only the host") // although anybody may manage a DM
	r.PressUnderMore("ann", "Call off")
	r.Has(r.Press("ann", "Go on"), "goes on")

	steady := r.Find("bo", "Steady")
	r.Use("bo", steady)
	for range 2 { // the question, then its answer
		asking := r.Pressing("admin", r.Controls("admin")[0])
		if asking.Source.Only == "" {
			asking = r.Pressing("admin", r.FindUnderMore("admin", "Call off"))
		}
		asking.Request.IsModerator = true
		r.Deliver(r.App, asking)
	}
	r.Has(r.Board().Text, "called off")
	r.Has(r.Use("ann", steady), "game is over")
	r.Has(r.Rows(t, `SELECT phase, (SELECT COUNT(*) FROM standings) FROM game_tables`), "closed 0")
}

func TestANightOutlivesItsTokensInAGroupDM(t *testing.T) {
	t.Parallel()
	r, people := bottest.NewRoom(t, bottest.WithRound(300)), bottest.Guests(9)
	r.StartNight(people...)
	began := r.Now()
	for !r.IsNightOver() && r.Now().Sub(began) < 3*time.Hour {
		r.Pass(2 * time.Minute)
		for _, who := range people {
			if move, hasMove := r.NightMove(who); hasMove {
				r.Use(who, move)
			}
		}
	}
	r.Has(r.Board().Text, "is the champion", "!🚪")
	if posts, took := publicPosts(r), r.Now().Sub(began); took < 20*time.Minute || posts < 2 ||
		posts > 1+int(took/(10*time.Minute)) {
		t.Errorf("%d public messages in %v", posts, took)
	}
	r.Has(r.Posts[0].Text, "moved")
}

func TestAnOutageOfEditsTimesNobodyOutOfANight(t *testing.T) {
	t.Parallel()
	r, people := bottest.NewRoom(t), bottest.Guests(9)
	r.StartNight(people...)
	r.PlayNight("after game 1", people...)
	r.ExpectLogs, r.BeforeEdit = true, func(chat.Address) error { return fmt.Errorf("503") }
	r.Pass(8 * time.Minute)
	r.BeforeEdit = nil
	r.Pass(20 * time.Second)
	for _, who := range people {
		r.Has(r.OwnBoard(who).Text, "Archery", "end 1 of", "!withdrawn")
	}
}

func TestANightGoesOnAfterAnyRestart(t *testing.T) {
	t.Parallel()
	r, people := bottest.NewRoom(t), bottest.Guests(9)
	r.IsInServer = true
	r.StartNight(people...)
	for turn := 0; !r.IsNightOver() && turn < 200; turn++ {
		for _, who := range people {
			if move, hasMove := r.NightMove(who); hasMove {
				r.FailAnswers, r.ExpectLogs = map[bool]error{true: fmt.Errorf("killed")}[who == people[turn%9]], true
				r.Use(who, move)
			}
		}
		r.FailAnswers = nil
		r.Restart(3 * time.Minute)
		r.Pass(25 * time.Second)
	}
	r.Has(r.Board().Text, "is the champion", "!🚪")
	r.Has(r.Rows(t, nightTables), "tables 6")
}

func TestTwoCopiesBeginEachStageOnce(t *testing.T) {
	t.Parallel()
	r, people := bottest.NewRoom(t), bottest.Guests(12)
	r.IsInServer = true
	copies := r.TwoCopies(t)
	together := func(requests ...bottest.Pending) {
		var race sync.WaitGroup
		for k, request := range requests {
			race.Go(func() { r.Deliver(copies[k%2], request) })
		}
		race.Wait()
		race.Go(func() { copies[0].Jobs.Step(t.Context(), func() {}) })
		race.Go(func() { copies[1].Jobs.Step(t.Context(), func() {}) })
		race.Wait()
		copies[0].Repainter.Settle()
		copies[1].Repainter.Settle()
	}
	var opening []bottest.Pending
	for _, who := range people {
		opening = append(opening, bottest.Pending{Request: r.Request(who, chat.Request{Kind: chat.Typed, Command: "night"})})
	}
	together(opening...)
	r.Pass(5 * time.Second)
	r.Has(r.Command("p0", "night"), "12 of 64")
	var starting []bottest.Pending
	for _, who := range append(people, people...) {
		starting = append(starting, r.Pressing(who, r.Find(who, "Start")))
	}
	together(starting...)
	r.Pass(5 * time.Second)
	for _, who := range people {
		r.PressPublic(who, "night.button.play")
	}
	for turn := 0; !r.IsNightOver() && turn < 200; turn++ {
		var moves []bottest.Pending
		for _, who := range people {
			if move, hasMove := r.NightMove(who); hasMove {
				moves = append(moves, r.Pressing(who, move))
			}
		}
		r.Clock.Add(4000)
		together(moves...)
	}
	r.Has(r.Board().Text, "is the champion")
	r.Has(r.Rows(t, nightTables), "tables 6")
	r.Has(r.Rows(t, `SELECT 'games', SUM(games), (SELECT COUNT(*) FROM nights) FROM standings`), "games 36 1")
}

func TestForgetReachesANight(t *testing.T) {
	t.Parallel()
	for _, size := range effort.Pick([]int{1, 2}, []int{1, 2, 9}) {
		for _, when := range []string{"signed up", "game 1 of", "after game 1", "champion"} {
			r, people := bottest.NewRoom(t), bottest.Guests(size)
			r.IsInServer, r.Names["p0"] = true, "Annabelle"
			if when == "signed up" {
				for _, who := range people {
					r.Command(who, "night")
				}
			} else {
				r.StartNight(people...)
				r.PlayNight(when, people...)
			}
			r.Command("p0", "forget")
			r.Press("p0", "Delete")
			r.Pass(5 * time.Second)
			if when != "champion" {
				r.Has(r.Board().Text, "!Annabelle")
				r.Has(r.OwnBoard(people[size-1]).Text, "!Annabelle")
			}
			if size > 1 && when != "signed up" {
				r.PlayNight("", people[1:]...)
				r.Has(r.Board().Text, "is the champion")
			}
			r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!id-of-p0", "!Annabelle")
			if size == 1 && when != "signed up" {
				r.Has(r.Rows(t, `SELECT 'nights', COUNT(*) FROM nights`), "nights 0")
			}
		}
	}
}

// The room holds each message to Discord's limits.
func TestTheLargestNightsFit(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		r.IsInServer = true
		for _, size := range effort.Pick([]int{8}, []int{8, 64}) {
			people := bottest.Guests(size)
			for _, who := range append(people, "late") {
				r.Names[who] = "א" + strings.Repeat("*", 10) + strings.Repeat("\U000E0100", 21)
			}
			r.Posts = nil
			r.StartNight(people...)
			r.PlayNight(r.Say("night.after", "stage", 1), people[1:]...)
			r.PressPublic("late", "table.button.join")
			r.PlayNight("", append(people, "late")...)
			r.PressPublic("late", "night.button.standings")
			for _, page := range r.Controls("late") {
				if page.Source == r.Posts[len(r.Posts)-1] {
					r.Has(r.Use("late", page), "+")
				}
			}
			r.Has(r.Board().Text, "🏆")
		}
	})
}

func TestBoardBringsANightDownAndItsTablesCountAgainstNobody(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for i := range 6 {
		r.Group = fmt.Sprint("group", i)
		r.StartNight("ann")
	}
	old := r.Board()
	r.Has(r.Command("ann", "board"), "game 1 of 3")
	r.Has(old.Text, "moved")
	r.Has(r.Command("ann", "play", "dart"), "1 of 8")
}

func TestAMemberWithPrivateRepliesCannotTakeTheBoardAway(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*bottest.Room){
		"table": func(r *bottest.Room) { r.Seat("dart", "ann", "bo") },
		"night": func(r *bottest.Room) { r.StartNight("ann", "bo") },
	} {
		t.Run(name, func(t *testing.T) {
			r := bottest.NewRoom(t)
			start(r)
			board, lowering := r.Board(), r.Pressing("bo", r.FindUnderMore("bo", "Move here"))
			lowering.Request.IsForcedPrivate = true
			r.Has(r.Deliver(r.App, lowering), "stays where everybody")
			r.Has(board.Text, "throw 1 of 3")
			r.Has(r.Press("bo", "My view"), "throw 1 of 3")
		})
	}
}

func TestBoardFindsTheNightThatGoesOn(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.StartNight("ann")
	r.PlayNight("", "ann")
	r.Press("ann", "Rematch")
	r.Has(r.Command("ann", "board"), "1 of 64")
	r.Press("ann", "Start")
	r.PressPublic("bo", "table.button.join")
	r.Has(r.Command("bo", "board"), "game 1 of 3")
}
