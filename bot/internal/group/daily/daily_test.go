package daily_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/games/archery"
)

func TestAGroupsStreakCountsALateSolve(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.SolveDaily("ann", "archery")
	r.Restart(24 * time.Hour)
	r.Command("bo", "daily", "archery")
	r.Restart(24 * time.Hour)
	r.SolveDaily("ann", "dart")
	r.Has(r.Command("ann", "daily"), "Group streak: 1 day")
	r.ShootBest("bo")
	r.Has(r.Command("ann", "daily"), "Group streak: 3 days")
	r.Restart(48 * time.Hour)
	r.Has(r.Command("ann", "daily"), "!Group streak")
}

func TestEveryoneGetsTheSamePuzzleOnce(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for _, game := range puzzles.All().AtTables().Names() {
		question := r.Command("ann", "daily", game)
		r.Restart(time.Minute)
		r.Has(r.Command("bo", "daily", game), question)
		r.Has(r.SolveDaily("ann", game), "Solved on the first try", "The solution")
		r.Has(r.Command("ann", "daily", game), "Solved on the first try")
		r.Has(r.Press("ann", "Share"), "** 🟩 1/3", "!`")
		first := r.Press("ann", "Practice")
		r.Has(first, "practice", "Try 1 of 3")
		r.Has(r.Redeliver(), first)
		r.Has(r.Press("ann", "Practice"), "!"+first)
	}
}

func TestThreeTriesAndFreeMistakes(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Command("ann", "daily", "dart"), "Try 1 of 3")
	r.Has(r.Press("ann", "Submit"), "hidden ring first")
	r.Command("ann", "daily", "archery")
	arrows := r.ArcheryPuzzle().Apeach().Arrows()
	r.Press("ann", "Type it")
	r.Has(r.Fill("ann", "11"), "cost you nothing", "Try 1 of 3")
	r.Command("ann", "daily", "archery")
	r.Has(r.Shoot("ann", archery.Volley{arrows}), "can be beaten", "Try 2 of 3")
	r.Has(r.Redeliver(), "Try 2 of 3")
	r.Has(r.Shoot("ann", archery.Volley{arrows}), "tried exactly that")
	r.Has(r.Shoot("ann", archery.Volley{1: arrows}), "Try 3 of 3")
	r.Has(r.Shoot("ann", archery.Volley{2: arrows}), "No tries left", "The solution", "!in a row")
	r.Has(r.Command("ann", "daily"), "ann · 🏹 X/3")

	r.Command("ann", "daily", "cards")
	both := r.Find("ann", "Both")
	r.Has(r.Use("ann", both), "**Round 2**")
	r.Has(r.Use("ann", both), "**Round 2**")
	r.Has(r.Press("ann", "Undo"), "**Round 1** · 🪙6", "Try 1 of 3")
}

func TestMenusKeepAWrongTry(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "daily", "dart")
	r.Press("ann", "ring S")
	// With no prize it is wrong, since every solution has one.
	r.Has(r.Press("ann", "Submit"), "Try 2 of 3", "Selected")
	r.Has(r.Press("ann", "Submit"), "tried exactly that")
}

func TestAFailedCardTrySaysWhy(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	text := r.Command("ann", "daily", "cards")
	for strings.Contains(text, "Try 1 of 3") {
		text = r.Press("ann", "Neither")
	}
	r.Has(text, "No pair to play in round", "🪙6 left")
}

func TestAnAttemptShowsWhereItsOwnerAsked(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.SolveDaily("ann", "archery")
	r.Has(r.Command("bo", "daily"), "ann · 🏹 1/3", "Group streak: 1 day")
	r.Group = "elsewhere"
	r.Has(r.Command("bo", "daily"), "!ann", "!Group streak")
	r.Has(r.Command("ann", "daily"), "ann · 🏹 1/3")
	r.Restart(24 * time.Hour)
	r.Has(r.Command("bo", "daily"), "Yesterday's winners**\n🏹 1/3 · ann", "Nobody here has tried", "Group streak: 1 day")
}

func TestStreaks(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, bottest.WithZone(t, "America/New_York"))
	at := func(month time.Month, day, hour, minute int) time.Time {
		return time.Date(2026, month, day, hour, minute, 0, 0, r.Options.Zone)
	}
	goTo := func(when time.Time) { r.Restart(when.Sub(r.Now())) }

	goTo(at(time.March, 6, 23, 59))
	r.Command("ann", "daily", "archery")
	goTo(at(time.March, 7, 9, 0))
	r.Has(r.ShootBest("ann"), "daily 2026-03-06", "1 day in a row")
	r.Has(r.SolveDaily("ann", "archery"), "daily 2026-03-07", "2 days in a row")
	goTo(at(time.March, 8, 0, 30)) // a day of 23 hours
	r.Has(r.SolveDaily("ann", "dart"), "3 days in a row",
		fmt.Sprintf("<t:%d:R>", r.Now().Add(22*time.Hour+30*time.Minute).Unix()))
	goTo(at(time.March, 9, 0, 0))
	r.Has(r.SolveDaily("ann", "cards"), "4 days in a row")
	goTo(at(time.March, 10, 23, 59))
	r.Has(r.Command("ann", "stats"), "4 days (best 4)")
	r.Command("ann", "daily", "archery")
	goTo(at(time.March, 11, 0, 0))
	r.Has(r.Command("ann", "stats"), "0 days (best 4)")
	goTo(at(time.March, 11, 0, 30))
	r.Has(r.Shoot("ann", archery.Volley{r.ArcheryPuzzle().Apeach().Arrows()}), "daily 2026-03-10", "Try 2 of 3")
	goTo(at(time.March, 11, 1, 0))
	r.Has(r.Press("ann", "Type it"), "day is over")
	r.Has(r.SolveDaily("ann", "archery"), "1 day in a row")

	goTo(at(time.November, 1, 0, 10)) // a day of 25 hours
	r.SolveDaily("ann", "archery")
	goTo(r.Now().Add(24 * time.Hour))
	r.Has(r.Command("ann", "daily", "archery"), "daily 2026-11-01", "Solved")
}

func TestACrowdedDayAndLeaderboardFit(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		r.Bare = true
		for day := range 2 {
			for i := range 24 {
				who := fmt.Sprintf("p%02d", i)
				r.Names[who] = who + strings.Repeat("*", 29)
				for _, game := range puzzles.All().AtTables().Names() {
					r.SolveDaily(who, game)
				}
				r.Posts = nil
				if day == 0 {
					r.Seat("dart", who, "boss")
					r.Resign(who)
				}
			}
			r.Has(r.Command("p00", "daily"), r.Say("person.more", "more", 16))
			r.Restart(24 * time.Hour)
		}
		r.Has(r.Command("p00", "leaderboard", "dart"), "🥇 boss", r.Say("league.page", "page", 1, "pages", 3))
		r.Press("p00", r.Say("page.next"))
		r.Has(r.Press("p00", r.Say("page.next")), "`#25` p00", r.Say("league.own", "name",
			r.Names["p00"][:3]+strings.Repeat(`\*`, 29), "place", 25, "rating", r.Say("league.rating", "rating", "1338?")))
	})
}

func TestAStreakReadsTheSameEverywhere(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, bottest.WithZone(t, "Asia/Seoul"))
	r.Set("ann", "timezone", "Honolulu")
	r.SolveDaily("ann", "dart")
	for _, c := range []struct{ when, want string }{
		{"03-04 09:59", "1 day (best 1)"}, {"03-04 10:00", "0 days (best 1)"},
	} {
		r.JumpTo(c.when)
		for _, r.Group = range []string{"server", "a DM"} {
			r.Has(r.Command("ann", "stats"), c.want)
		}
	}
}
