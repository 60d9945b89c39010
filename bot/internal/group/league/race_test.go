package league_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func goTo(r *bottest.Room, t time.Time) { r.Restart(t.Sub(r.Now())) }

func TestAWeekGivesPointsByTryAndCrownsItsChampions(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t) // on a Monday
	r.Has(r.Command("ann", "leaderboard"), "Nothing here yet", "!This week")
	for misses, who := range []string{"ann", "bo", "cy", "di"} {
		r.SolveAfter(who, misses)
	}
	r.Redeliver()
	r.Has(r.Command("cy", "leaderboard"),
		"🥇 ann · 3 points\n🥈 bo · 2 points\n🥉 cy · 1 point\n", "cy is #3 (1 point)", "!di ·")
	r.Has(r.Command("di", "stats"), "- - 0`", "!This week")

	r.Restart(6 * bottest.Day)
	r.SolveAfter("bo", 2)
	r.Has(r.Command("bo", "leaderboard"), "🥇 ann · 3 points\n🥇 bo · 3 points\n🥉 cy", "bo is #1")
	r.Has(r.Command("bo", "stats"), "This week: 3 points · #1", "`- - - - - - - 2 - - - - - 1`", "!Weeks won")

	r.Restart(bottest.Day)
	r.SolveDaily("cy", "dart")
	r.SolveDaily("cy", "cards")
	r.Has(r.Command("bo", "leaderboard"), "🥇 cy · 6 points", "Last week: ann, bo · 3 points")
	r.Has(r.Command("ann", "stats", "bo"), "Weeks won here: 1")
	r.Has(r.Command("cy", "stats"), "!Weeks won")

	r.Restart(14 * bottest.Day)
	r.Has(r.Command("cy", "leaderboard"), "!points", "!Last week")
	r.Has(r.Command("cy", "stats"), "Weeks won here: 1", "!last 14 days")
}

func TestPointsCountOnlyWhereAndWhenThePersonVisited(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.SolveDaily("ann", "dart")
	r.Restart(bottest.Day)
	r.SolveDaily("ann", "archery")
	r.Press("ann", "Practice")
	r.Group = "other"
	r.Has(r.Command("ann", "leaderboard"), "!ann")
	r.Command("ann", "daily")
	r.Has(r.Command("ann", "leaderboard"), "ann · 3 points")
	r.SolveDaily("ann", "cards")
	r.Has(r.Command("ann", "leaderboard"), "ann · 6 points")
	r.Group, r.Names["ann"] = "server", "Annie"
	r.Command("ann", "help")
	r.Pass(5 * time.Second)
	r.Restart(0)
	r.Has(r.Command("bo", "leaderboard"), "Annie · 9 points")
}

func TestTheWeekTurnsAtMondaysMidnightAcrossDaylightSaving(t *testing.T) {
	t.Parallel()
	for name, turn := range map[string]time.Time{
		"spring": time.Date(2026, time.March, 9, 4, 0, 0, 0, time.UTC),
		"autumn": time.Date(2026, time.November, 2, 5, 0, 0, 0, time.UTC),
	} {
		t.Run(name, func(t *testing.T) {
			r := bottest.NewRoom(t, bottest.WithZone(t, "America/New_York"))
			ends := fmt.Sprintf("ends <t:%d:R>", turn.Unix())
			goTo(r, turn.Add(-3*bottest.Day)) // before the clocks change
			r.SolveAfter("cy", 2)
			r.Has(r.Command("ann", "leaderboard"), ends)
			goTo(r, turn.Add(-time.Second))
			r.SolveAfter("ann", 1)
			r.Command("bo", "daily", "archery")
			r.Has(r.Command("ann", "leaderboard"), ends, "🥇 ann · 2 points")
			goTo(r, turn)
			r.Has(r.Command("ann", "leaderboard"), "No points yet", "Last week: ann · 2 points")
			r.ShootBest("bo") // Sunday's puzzle is still Sunday's
			r.Has(r.Command("ann", "leaderboard"), "No points yet", "Last week: bo · 3 points")
		})
	}
}

func TestChampionsWhoDoNotFitAreCounted(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for _, who := range bottest.Guests(5) {
		r.SolveDaily(who, "dart")
	}
	r.Restart(7 * bottest.Day)
	r.Has(r.Command("p0", "leaderboard"), r.Say("person.more", "more", 2)+" · 3 points")
}

func TestALeaderboardOfLongNamesFitsOneMessage(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		people := strings.Fields("a b c d e f")
		for _, who := range people {
			r.Names[who] = "א" + strings.Repeat("*", 31)
		}
		for range 2 {
			r.Restart(7 * bottest.Day)
			for _, who := range people {
				r.SolveDaily(who, "archery")
			}
		}
		for _, game := range puzzles.All().AtTables().Names() {
			r.Seat(game, "a", "b", "c")
			for _, who := range people[:2] {
				r.Resign(who)
			}
		}
		// The room holds it to Discord's limits.
		r.Has(r.Command("a", "leaderboard"), "👑", "🥇", r.Say("race.legend"))
	})
}

func TestForgettingLeavesTheRace(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.SolveAfter("ann", 0)
	r.SolveAfter("bo", 1)
	r.Restart(7 * bottest.Day)
	r.SolveAfter("ann", 0)
	r.Command("ann", "forget")
	r.Press("ann", "Delete")
	r.Has(r.Command("bo", "leaderboard"), "No points yet", "Last week: bo")
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!id-of-ann", "! ann")
}

func TestEachGroupHasItsOwnMonday(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	goTo(r, time.Date(2026, time.March, 8, 12, 0, 0, 0, time.UTC))
	for i, zone := range []string{"Pacific/Pago_Pago", "Pacific/Kiritimati"} { // Sunday and Monday
		r.Group = zone
		r.Command("ann", "settings", zone)
		r.SolveAfter("ann", 1-i)
	}
	r.Restart(bottest.Day)
	r.Has(r.Command("ann", "leaderboard"), "🥇 ann · 3 points", "!Last week")
	r.Group = "Pacific/Pago_Pago"
	r.Has(r.Command("ann", "leaderboard"), "No points yet", "Last week: ann · 2 points")
}

func TestASettledWeekKeepsItsWinnersUntilOneIsForgotten(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.SolveAfter("ann", 0)
	r.SolveAfter("bo", 1)
	won := r.Say("stats.weeks_won", "weeks", 1)
	for _, step := range []struct {
		wait    time.Duration
		settled string
	}{{13 * bottest.Day, "0"}, {bottest.Day, "2"}} {
		r.Idle(step.wait)
		r.Has(r.Rows(t, `SELECT COUNT(has_won) FROM week_points`), step.settled)
		r.Has(r.Command("ann", "stats"), won)
		r.Has(r.Command("bo", "stats"), "!"+won)
	}
	r.Command("ann", "forget")
	r.Press("ann", r.Say("forget.delete"))
	r.Has(r.Command("bo", "stats"), won)
}
