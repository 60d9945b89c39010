package bot

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
	"github.com/starshot/starshot/games/archery"
	"github.com/starshot/starshot/games/cards"
	"github.com/starshot/starshot/games/dart"
)

// newestPuzzle loads the puzzle of the latest day that has one.
func newestPuzzle[T any](r *room, game string, load func([]byte) (T, error)) T {
	var stored string
	for day := store.Day(r.now().Unix()/86400 + 1); stored == ""; day-- {
		_ = r.app.Store.Read(context.Background(), func(tx *store.Tx) (err error) {
			stored, err = tx.Puzzle(day, game)
			return err
		})
	}
	puzzle, err := load([]byte(stored))
	if err != nil {
		r.t.Fatalf("%v", err)
	}
	return puzzle
}

func (r *room) archeryPuzzle() archery.Puzzle { return newestPuzzle(r, "archery", archery.LoadPuzzle) }

func (r *room) shoot(who string, volley archery.Volley) string {
	rings := ""
	for i, count := range volley {
		rings += strings.Repeat(fmt.Sprint(archery.Value(i), " "), count)
	}
	r.press(who, r.say("archery.type"))
	return r.fill(who, rings)
}

func (r *room) shootBest(who string) string {
	best, _ := archery.Solve(r.archeryPuzzle().Apeach())
	return r.shoot(who, best)
}

func (r *room) solveDaily(who, game string) (text string) {
	r.command(who, "daily", game)
	switch game {
	case "archery":
		return r.shootBest(who)
	case "dart":
		puzzle := newestPuzzle(r, game, dart.LoadPuzzle)
		for i, throw := range puzzle.Solution() {
			r.press(who, r.say("dart.menu."+[]string{"none", "star", "oops"}[throw.Prize], "throw", i+1))
		}
		r.press(who, r.say("dart.menu."+[]string{"", "single", "double", "triple"}[puzzle.Solution()[puzzle.Hidden()].Ring], "throw", puzzle.Hidden()+1))
		return r.press(who, r.say("dart.menu.submit"))
	}
	for _, step := range cards.Solve(newestPuzzle(r, game, cards.LoadGame)).Steps() {
		labels := []string{r.say("cards.choice.neither"), r.say("cards.choice.one", "card", step.Drawn[0]),
			r.say("cards.choice.one", "card", step.Drawn[1]), r.say("cards.choice.both")}
		for _, u := range r.controls(who) {
			if u.label == labels[step.Choice] {
				text = r.use(who, u)
				break
			}
		}
	}
	return text
}

func TestEveryoneGetsTheSamePuzzleOnce(t *testing.T) {
	r := newRoom(t)
	for _, game := range puzzles.All().Names() {
		question := r.command("ann", "daily", game)
		r.restart(time.Minute)
		r.has(r.command("bo", "daily", game), question)
		r.has(r.solveDaily("ann", game), "Solved on the first try", "The solution")
		r.has(r.command("ann", "daily", game), "Solved on the first try")
		r.has(r.press("ann", "Share"), "ann 🟩 1/3", "!`")
		first := r.press("ann", "Practice")
		r.has(first, "practice", "Try 1 of 3")
		r.has(r.redeliver(), first)
		r.has(r.press("ann", "Practice"), "!"+first)
	}
}

func TestThreeTriesAndFreeMistakes(t *testing.T) {
	r := newRoom(t)
	r.has(r.command("ann", "daily", "dart"), "Try 1 of 3")
	r.has(r.press("ann", "Submit"), "hidden ring first")
	r.command("ann", "daily", "archery")
	arrows := r.archeryPuzzle().Apeach().Arrows()
	r.press("ann", "Type it")
	r.has(r.fill("ann", "11"), "cost you nothing", "Try 1 of 3")
	r.command("ann", "daily", "archery")
	r.has(r.shoot("ann", archery.Volley{arrows}), "can be beaten", "Try 2 of 3")
	r.has(r.redeliver(), "Try 2 of 3")
	r.has(r.shoot("ann", archery.Volley{arrows}), "tried exactly that")
	r.has(r.shoot("ann", archery.Volley{1: arrows}), "Try 3 of 3")
	r.has(r.shoot("ann", archery.Volley{2: arrows}), "No tries left", "The solution", "!in a row")
	r.has(r.command("ann", "daily"), "ann · 🏹 X/3")

	r.command("ann", "daily", "cards")
	both := r.find("ann", "Both")
	r.has(r.use("ann", both), "**Round 2**")
	r.has(r.use("ann", both), "**Round 2**")
	r.has(r.press("ann", "Undo"), "**Round 1** · 🪙6", "Try 1 of 3")
}

func TestMenusKeepAWrongTry(t *testing.T) {
	r := newRoom(t)
	r.command("ann", "daily", "dart")
	r.press("ann", "ring S")
	// With no prize it is wrong, since every solution has one.
	r.has(r.press("ann", "Submit"), "Try 2 of 3", "Selected")
	r.has(r.press("ann", "Submit"), "tried exactly that")
}

func TestAFailedCardTrySaysWhy(t *testing.T) {
	r := newRoom(t)
	text := r.command("ann", "daily", "cards")
	for strings.Contains(text, "Try 1 of 3") {
		text = r.press("ann", "Neither")
	}
	r.has(text, "No pair to play in round", "🪙6 left")
}

func TestAnAttemptShowsWhereItsOwnerAsked(t *testing.T) {
	r := newRoom(t)
	r.solveDaily("ann", "archery")
	r.has(r.command("bo", "daily"), "ann · 🏹 1/3", "Group streak: 1 day")
	r.group = "elsewhere"
	r.has(r.command("bo", "daily"), "!ann", "!Group streak")
	r.has(r.command("ann", "daily"), "ann · 🏹 1/3")
	r.restart(24 * time.Hour)
	r.has(r.command("bo", "daily"), "Yesterday's winners**\n🏹 1/3 · ann", "Nobody here has tried", "Group streak: 1 day")
}

func TestStreaks(t *testing.T) {
	r := newRoom(t, withZone(t, "America/New_York"))
	at := func(month time.Month, day, hour, minute int) time.Time {
		return time.Date(2026, month, day, hour, minute, 0, 0, r.options.Zone)
	}
	goTo := func(when time.Time) { r.restart(when.Sub(r.now())) }

	goTo(at(time.March, 6, 23, 59))
	r.command("ann", "daily", "archery")
	goTo(at(time.March, 7, 9, 0))
	r.has(r.shootBest("ann"), "daily 2026-03-06", "1 day in a row")
	r.has(r.solveDaily("ann", "archery"), "daily 2026-03-07", "2 days in a row")
	goTo(at(time.March, 8, 0, 30)) // a day of 23 hours
	r.has(r.solveDaily("ann", "dart"), "3 days in a row", fmt.Sprintf("<t:%d:R>", r.now().Add(22*time.Hour+30*time.Minute).Unix()))
	goTo(at(time.March, 9, 0, 0))
	r.has(r.solveDaily("ann", "cards"), "4 days in a row")
	goTo(at(time.March, 10, 23, 59))
	r.has(r.command("ann", "stats"), "4 days (best 4)")
	r.command("ann", "daily", "archery")
	goTo(at(time.March, 11, 0, 0))
	r.has(r.command("ann", "stats"), "0 days (best 4)")
	goTo(at(time.March, 11, 0, 30))
	r.has(r.shoot("ann", archery.Volley{r.archeryPuzzle().Apeach().Arrows()}), "daily 2026-03-10", "Try 2 of 3")
	goTo(at(time.March, 11, 1, 0))
	r.has(r.press("ann", "Type it"), "day is over")
	r.has(r.solveDaily("ann", "archery"), "1 day in a row")

	goTo(at(time.November, 1, 0, 10)) // a day of 25 hours
	r.solveDaily("ann", "archery")
	goTo(r.now().Add(24 * time.Hour))
	r.has(r.command("ann", "daily", "archery"), "daily 2026-11-01", "Solved")
}

func TestACrowdedDayAndLeaderboardFit(t *testing.T) {
	inBothLanguages(t, func(_ *testing.T, r *room) {
		r.bare = true
		for day := range 2 {
			for i := range 24 {
				who := fmt.Sprintf("p%02d", i)
				r.names[who] = who + strings.Repeat("*", 29)
				for _, game := range puzzles.All().Names() {
					r.solveDaily(who, game)
				}
				if r.posts = nil; day == 0 {
					r.seat("dart", who, "boss")
					r.resign(who)
				}
			}
			r.has(r.command("p00", "daily"), r.say("person.more", "more", 14))
			r.restart(24 * time.Hour)
		}
		r.has(r.command("p00", "leaderboard", "dart"), "🥇 boss", r.say("league.page", "page", 1, "pages", 3))
		r.press("p00", r.say("league.next"))
		r.has(r.press("p00", r.say("league.next")), "`#25` p00", r.say("league.own", "name", r.names["p00"][:3]+strings.Repeat(`\*`, 29), "place", 25, "rating", r.say("league.rating", "rating", "1338?")))
	})
}

func TestForget(t *testing.T) {
	r := newRoom(t)
	r.names["ann"] = "Annabelle"
	r.seat("dart", "ann")
	solo := r.board()
	r.seat("dart", "bo", "ann")
	r.resign("ann")
	review := r.find("bo", "Rematch")
	r.command("bo", "play", "cards", "opponent", "ann")
	r.command("ann", "play", "cards")
	r.press("cy", "Join")
	r.seat("archery", "ann", "bo", "cy")
	r.solveDaily("ann", "archery")
	r.press("ann", "Practice")
	r.solveDaily("bo", "archery")

	r.command("ann", "forget")
	r.has(r.press("ann", "Cancel"), "Nothing was deleted")
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "Annabelle", "id-of-ann")
	r.command("ann", "forget")
	r.has(r.press("ann", "Delete"), "has been deleted")
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!Annabelle", "!id-of-ann", "id-of-bo")
	r.pass(time.Second) // a repaint may have been reading, and then the scrub is left to the upkeep
	for _, suffix := range []string{"", "-wal"} {
		if raw, _ := os.ReadFile(r.options.Database + suffix); strings.Contains(string(raw), "Annabelle") || strings.Contains(string(raw), "id-of-ann") {
			t.Errorf("the bytes of the file%s still hold her", suffix)
		}
	}
	r.has(solo.Text, "has closed", "!Annabelle")
	r.has(r.board().Text, "A former player", "left the game")
	r.has(r.command("bo", "stats"), "rating 1662? · won 1 of 1", "1 day")
	r.has(r.use("bo", review), "throw 1 of 3", "!former")
	r.has(r.command("cy", "board", "cards"), "cy (host)")
}

func TestPurge(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.resign("ann")
	r.command("cy", "play", "dart")
	const query = `SELECT 'left', COUNT(*), (SELECT COUNT(*) FROM messages), (SELECT COUNT(token) FROM messages),
		(SELECT COUNT(*) FROM interactions), (SELECT COUNT(*) FROM seats) FROM game_tables`
	r.pass(14 * time.Minute)
	r.has(r.rows(t, query), "left 2 2 2 4 3")
	r.restart(time.Hour)
	r.pass(time.Second)
	r.has(r.rows(t, query), "left 1 2 0 0 2")
	r.restart(24 * time.Hour)
	r.pass(time.Second)
	r.has(r.rows(t, query), "left 1 0 0 0 2")
}
