package bot

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

const nightTables = `SELECT 'tables', COUNT(*) FROM game_tables`

func TestANightsSignUp(t *testing.T) {
	r := newRoom(t)
	r.has(r.command("ann", "night"), "1 of 64", "ann (host)", "three computers")
	r.has(r.press("bo", "Start"), "Only the host, ann")
	r.has(r.press("bo", "Leave"), "not in this night")
	r.has(r.press("bo", "Join"), "2 of 64", "bo")
	r.has(r.press("bo", "Join"), "in already")
	r.has(r.press("bo", "Rules"), "share of your table", "Ties")
	r.has(r.command("cy", "night"), "3 of 64")
	r.has(r.posts[0].Text, "moved")
	r.has(r.press("ann", "Leave"), "bo (host)", "!ann")
	r.has(r.redeliver(), "2 of 64")
	r.pass(10*time.Minute + time.Second)
	r.has(r.board().Text, "closed without a game")
	r.has(r.command("cy", "night"), "1 of 64")
	r.has(r.press("cy", "Leave"), "closed without a game")
	r.pass(62 * time.Minute)
	r.has(r.rows(t, `SELECT 'nights', COUNT(*) FROM nights`), "nights 0")
}

func TestANightOfAnySizeHasOneChampionAndOneMessage(t *testing.T) {
	for size, tables := range map[int]int{1: 3, 2: 3, 8: 3, 9: 7, 12: 7} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			r, people := newRoom(t), guests(size)
			r.isInServer = true
			r.startNight(people...)
			r.playNight("after game 1", people...)
			r.has(r.board().Text, "Standings", "Next: 🏹 Archery")
			r.playNight("", people...)
			r.has(r.board().Text, "is the champion")
			r.has(r.rows(t, nightTables+` WHERE phase = 'finished'`), fmt.Sprint("tables ", tables))
			r.has(r.rows(t, `SELECT 'champions', COUNT(*) FROM night_players WHERE is_champion = 1`), "champions 1")
			if r.publicPosts() != 1 || len(r.board().Files) != 1 {
				t.Errorf("%d public messages, and %d pictures on the last", r.publicPosts(), len(r.board().Files))
			}
			for _, who := range people {
				isChampion := strings.Contains(r.board().Text, "**"+who+" is the champion")
				r.has(r.command(who, "stats"), map[bool]string{true: "Nights won here: 1", false: "!Nights won"}[isChampion])
				r.posts = r.posts[:len(r.posts)-1]
			}
			r.has(r.rows(t, `SELECT 'rated', COUNT(*) FROM standings WHERE rating > 0`), fmt.Sprint("rated ", 3*size*min(size-1, 1)))
			r.has(r.press("p0", "Rematch"), "1 of 64")
		})
	}
}

func TestThePauseIsAThirdOfARound(t *testing.T) {
	r := newRoom(t, withRound(90))
	r.startNight("ann", "bo")
	r.playNight("after game 1", "ann", "bo")
	r.pass(29 * time.Second)
	r.has(r.board().Text, "after game 1")
	r.pass(time.Second)
	r.has(r.board().Text, "game 2 of 3", "Archery")
}

func TestANoShowHoldsANightUpOnceAndMayComeBack(t *testing.T) {
	r := newRoom(t)
	r.startNight("ann", "bo", "cy")
	r.has(r.press("di", "Join"), "from the next game on", "next: di")
	r.has(r.press("di", "Steady"), "no move in this game")
	r.playNight("game 2 of 3", "bo", "cy")
	r.has(r.board().Text, "di ·", "!ann")
	began := r.now()
	r.has(r.press("ann", "Join"), "next: ann")
	r.has(r.press("ann", "Call off"), "Only the host, bo")
	if r.playNight("after game 2", "bo", "cy", "di"); r.now() != began {
		t.Errorf("the second game waited %v", r.now().Sub(began))
	}
	r.playNight("game 3 of 3")
	r.has(r.board().Text, "ann ·")
	r.has(r.press("ed", "Join"), "last game has begun")
}

func TestAPrivateBoardFollowsItsPlayer(t *testing.T) {
	r, people := newRoom(t), guests(9)
	r.isInServer = true
	r.startNight(people...)
	r.has(r.pressPublic("late", "night.button.play"), "not in this night")
	r.pressPublic("late", "table.button.join")
	r.has(r.pressPublic("late", "night.button.play"), "from the next game on")
	late, first := r.ownBoard("late"), r.ownBoard("p1")
	r.playNight("game 2 of 3", people...)
	r.has(late.Text, "game 2 of 3", "table 2", "Archery")
	r.has(first.Text, "game 2 of 3", "Archery")

	r.press("p1", "Leave")
	r.has(r.press("p1", "Withdraw"), "have left")
	r.has(first.Text, "withdrawn")
	r.playNight("the final**", append(people, "late")...)
	r.has(late.Text, "is the champion", "of 10")
	r.has(r.board().Text, "🚪 p1", "The final ranks")
}

func TestWhoMayCallANightOff(t *testing.T) {
	r := newRoom(t)
	r.startNight("ann", "bo")
	r.has(r.press("bo", "Call off"), "Only the host") // although anybody may manage a DM
	r.press("ann", "Call off")
	r.has(r.press("ann", "Go on"), "goes on")

	steady := r.find("bo", "Steady")
	r.use("bo", steady)
	for range 2 { // the question, then its answer
		asking := r.pressing("admin", r.controls("admin")[0])
		if asking.source.only == "" {
			asking = r.pressing("admin", r.find("admin", "Call off"))
		}
		asking.request.Channel, asking.request.CanManage = "a channel of a server", true
		r.deliver(r.app, asking)
	}
	r.has(r.board().Text, "called off")
	r.has(r.use("ann", steady), "game is over")
	r.has(r.rows(t, `SELECT phase, (SELECT COUNT(*) FROM standings) FROM game_tables`), "closed 0")
}

func TestANightOutlivesItsTokensInAGroupDM(t *testing.T) {
	r, people := newRoom(t, withRound(300)), guests(9)
	r.startNight(people...)
	began := r.now()
	for !r.isNightOver() && r.now().Sub(began) < 3*time.Hour {
		r.pass(2 * time.Minute)
		for _, who := range people {
			if move, hasMove := r.nightMove(who); hasMove {
				r.use(who, move)
			}
		}
	}
	r.has(r.board().Text, "is the champion", "!🚪")
	if posts, took := r.publicPosts(), r.now().Sub(began); took < 20*time.Minute || posts < 2 || posts > 1+int(took/(10*time.Minute)) {
		t.Errorf("%d public messages in %v", posts, took)
	}
	r.has(r.posts[0].Text, "moved")
}

func TestAnOutageOfEditsTimesNobodyOutOfANight(t *testing.T) {
	r, people := newRoom(t), guests(9)
	r.startNight(people...)
	r.playNight("after game 1", people...)
	r.expectLogs, r.beforeEdit = true, func(chat.Address) error { return fmt.Errorf("503") }
	r.pass(8 * time.Minute)
	r.beforeEdit = nil
	r.pass(20 * time.Second)
	for _, who := range people {
		r.has(r.ownBoard(who).Text, "Archery", "end 1 of", "!withdrawn")
	}
}

func TestANightGoesOnAfterAnyRestart(t *testing.T) {
	r, people := newRoom(t), guests(9)
	r.isInServer = true
	r.startNight(people...)
	for turn := 0; !r.isNightOver() && turn < 200; turn++ {
		for _, who := range people {
			if move, hasMove := r.nightMove(who); hasMove {
				r.failAnswers, r.expectLogs = map[bool]error{true: fmt.Errorf("killed")}[who == people[turn%9]], true
				r.use(who, move)
			}
		}
		r.failAnswers = nil
		r.restart(3 * time.Minute)
		r.pass(25 * time.Second)
	}
	r.has(r.board().Text, "is the champion", "!🚪")
	r.has(r.rows(t, nightTables), "tables 7")
}

func TestTwoCopiesBeginEachStageOnce(t *testing.T) {
	r, people := newRoom(t), guests(12)
	r.isInServer = true
	copies := r.twoCopies(t)
	together := func(requests ...pending) {
		var race sync.WaitGroup
		for k, request := range requests {
			race.Go(func() { r.deliver(copies[k%2], request) })
		}
		race.Wait()
		race.Go(func() { _ = copies[0].Upkeep(t.Context()) })
		race.Go(func() { _ = copies[1].Upkeep(t.Context()) })
		race.Wait()
		copies[0].Painter.Settle()
		copies[1].Painter.Settle()
	}
	var opening []pending
	for _, who := range people {
		opening = append(opening, pending{request: r.request(who, chat.Request{Kind: chat.Typed, Command: "night"})})
	}
	together(opening...)
	r.pass(5 * time.Second)
	r.has(r.command("p0", "night"), "12 of 64")
	var starting []pending
	for _, who := range append(people, people...) {
		starting = append(starting, r.pressing(who, r.find(who, "Start")))
	}
	together(starting...)
	r.pass(5 * time.Second)
	for _, who := range people {
		r.pressPublic(who, "night.button.play")
	}
	for turn := 0; !r.isNightOver() && turn < 200; turn++ {
		var moves []pending
		for _, who := range people {
			if move, hasMove := r.nightMove(who); hasMove {
				moves = append(moves, r.pressing(who, move))
			}
		}
		r.clock.Add(4000)
		together(moves...)
	}
	r.has(r.board().Text, "is the champion")
	r.has(r.rows(t, nightTables), "tables 7")
	r.has(r.rows(t, `SELECT 'games', SUM(games), (SELECT COUNT(*) FROM nights) FROM standings`), "games 40 1")
}

func TestForgetReachesANight(t *testing.T) {
	for _, size := range []int{1, 2, 9} {
		for _, when := range []string{"signed up", "game 1 of", "after game 1", "champion"} {
			r, people := newRoom(t), guests(size)
			r.isInServer, r.names["p0"] = true, "Annabelle"
			if when == "signed up" {
				for _, who := range people {
					r.command(who, "night")
				}
			} else {
				r.startNight(people...)
				r.playNight(when, people...)
			}
			r.command("p0", "forget")
			r.press("p0", "Delete")
			if r.pass(5 * time.Second); when != "champion" {
				r.has(r.board().Text, "!Annabelle")
				r.has(r.ownBoard(people[size-1]).Text, "!Annabelle")
			}
			if size > 1 && when != "signed up" {
				r.playNight("", people[1:]...)
				r.has(r.board().Text, "is the champion")
			}
			r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!id-of-p0", "!Annabelle")
			if size == 1 && when != "signed up" {
				r.has(r.rows(t, `SELECT 'nights', COUNT(*) FROM nights`), "nights 0")
			}
		}
	}
}

// The room holds each message to Discord's limits.
func TestTheLargestNightsFit(t *testing.T) {
	inBothLanguages(t, func(_ *testing.T, r *room) {
		r.isInServer = true
		sizes := []int{8, 64}
		if testing.Short() {
			sizes[1] = 13
		}
		for _, size := range sizes {
			people := guests(size)
			for _, who := range append(people, "late") {
				r.names[who] = "א" + strings.Repeat("*", 10) + strings.Repeat("\U000E0100", 21)
			}
			r.posts = nil
			r.startNight(people...)
			r.playNight(r.say("night.after", "stage", 1), people[1:]...)
			r.pressPublic("late", "table.button.join")
			r.playNight("", append(people, "late")...)
			r.pressPublic("late", "night.button.standings")
			for _, page := range r.controls("late") {
				if page.source == r.posts[len(r.posts)-1] {
					r.has(r.use("late", page), "+")
				}
			}
			r.has(r.board().Text, "🏆")
		}
	})
}

func TestBoardBringsANightDownAndItsTablesCountAgainstNobody(t *testing.T) {
	r := newRoom(t)
	for i := range 6 {
		r.group = fmt.Sprint("group", i)
		r.startNight("ann")
	}
	old := r.board()
	r.has(r.command("ann", "board"), "game 1 of 3")
	r.has(old.Text, "moved")
	r.has(r.command("ann", "play", "dart"), "1 of 8")
}

func TestAMemberWithPrivateRepliesCannotTakeTheBoardAway(t *testing.T) {
	for name, start := range map[string]func(*room){
		"table": func(r *room) { r.seat("dart", "ann", "bo") },
		"night": func(r *room) { r.startNight("ann", "bo") },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			start(r)
			board, lowering := r.board(), r.pressing("bo", r.find("bo", "Move here"))
			lowering.request.IsUnseen = true
			r.has(r.deliver(r.app, lowering), "stays where everybody")
			r.has(board.Text, "throw 1 of 3")
			r.has(r.press("bo", "My view"), "throw 1 of 3")
		})
	}
}

func TestBoardFindsTheNightThatGoesOn(t *testing.T) {
	r := newRoom(t)
	r.startNight("ann")
	r.playNight("", "ann")
	r.press("ann", "Rematch")
	r.has(r.command("ann", "board"), "1 of 64")
	r.press("ann", "Start")
	r.pressPublic("bo", "table.button.join")
	r.has(r.command("bo", "board"), "game 1 of 3")
}
