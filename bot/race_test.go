package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store/storetest"
	"github.com/starshot/starshot/games/archery"
)

// solveAfter misses the archery daily some times, and then solves it if a try is left.
func (r *room) solveAfter(who string, misses int) {
	r.command(who, "daily", "archery")
	best, _ := archery.Solve(r.archeryPuzzle().Apeach())
	arrows := 0
	for _, count := range best {
		arrows += count
	}
	for miss := range misses {
		var volley archery.Volley
		volley[len(volley)-1-miss] = arrows
		r.shoot(who, volley)
	}
	if misses < 3 {
		r.shootBest(who)
	}
}

func (r *room) goTo(t time.Time) { r.restart(t.Sub(r.now())) }

func TestAWeekGivesPointsByTryAndCrownsItsChampions(t *testing.T) {
	r := newRoom(t) // on a Monday
	r.has(r.command("ann", "leaderboard"), "This week", "No points yet", "!Last week")
	for misses, who := range []string{"ann", "bo", "cy", "di"} {
		r.solveAfter(who, misses)
	}
	r.redeliver()
	r.has(r.command("cy", "leaderboard"), "🥇 ann · 3 points\n🥈 bo · 2 points\n🥉 cy · 1 point\n", "cy is #3 (1 point)", "!di ·")
	r.has(r.command("di", "stats"), "- - 0`", "!This week")

	r.restart(6 * wholeDay)
	r.solveAfter("bo", 2)
	r.has(r.command("bo", "leaderboard"), "🥇 ann · 3 points\n🥇 bo · 3 points\n🥉 cy", "bo is #1")
	r.has(r.command("bo", "stats"), "This week: 3 points · #1", "`- - - - - - - 2 - - - - - 1`", "!Weeks won")

	r.restart(wholeDay)
	r.solveDaily("cy", "dart")
	r.solveDaily("cy", "cards")
	r.has(r.command("bo", "leaderboard"), "🥇 cy · 6 points", "Last week: ann, bo · 3 points")
	r.has(r.command("ann", "stats", "bo"), "Weeks won here: 1")
	r.has(r.command("cy", "stats"), "!Weeks won")

	r.restart(14 * wholeDay)
	r.has(r.command("cy", "leaderboard"), "No points yet", "!Last week")
	r.has(r.command("cy", "stats"), "Weeks won here: 1", "!last 14 days")
}

func TestPointsCountOnlyWhereAndWhenThePersonVisited(t *testing.T) {
	r := newRoom(t)
	r.solveDaily("ann", "dart")
	r.restart(wholeDay)
	r.solveDaily("ann", "archery")
	r.press("ann", "Practice")
	r.group = "other"
	r.has(r.command("ann", "leaderboard"), "No points yet")
	r.command("ann", "daily")
	r.has(r.command("ann", "leaderboard"), "ann · 3 points")
	r.solveDaily("ann", "cards")
	r.has(r.command("ann", "leaderboard"), "ann · 6 points")
	r.group, r.names["ann"] = "server", "Annie"
	r.command("ann", "help")
	r.pass(5 * time.Second)
	r.restart(0)
	r.has(r.command("bo", "leaderboard"), "Annie · 9 points")
}

func TestTheWeekTurnsAtMondaysMidnightAcrossDaylightSaving(t *testing.T) {
	for name, turn := range map[string]time.Time{
		"spring": time.Date(2026, time.March, 9, 4, 0, 0, 0, time.UTC),
		"autumn": time.Date(2026, time.November, 2, 5, 0, 0, 0, time.UTC),
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t, withZone(t, "America/New_York"))
			ends := fmt.Sprintf("ends <t:%d:R>", turn.Unix())
			r.goTo(turn.Add(-3 * wholeDay)) // before the clocks change
			r.has(r.command("ann", "leaderboard"), ends)
			r.goTo(turn.Add(-time.Second))
			r.solveAfter("ann", 1)
			r.command("bo", "daily", "archery")
			r.has(r.command("ann", "leaderboard"), ends, "🥇 ann · 2 points")
			r.goTo(turn)
			r.has(r.command("ann", "leaderboard"), "No points yet", "Last week: ann · 2 points")
			r.shootBest("bo") // Sunday's puzzle is still Sunday's
			r.has(r.command("ann", "leaderboard"), "No points yet", "Last week: bo · 3 points")
		})
	}
}

func TestOldDailiesCountForTheirWeeks(t *testing.T) {
	r := upgradedRoom(t)
	r.has(r.command("bo", "leaderboard"), "🥇 ann · 9 points", "!cy ·")
	r.restart(7 * wholeDay)
	r.has(r.command("ann", "stats"), "Weeks won here: 1", "9 - - - - - - -`")
}

func TestALeaderboardOfLongNamesFitsOneMessage(t *testing.T) {
	inBothLanguages(t, func(_ *testing.T, r *room) {
		people := strings.Fields("a b c d e f")
		for _, who := range people {
			r.names[who] = "א" + strings.Repeat("*", 31)
		}
		for range 2 {
			r.restart(7 * wholeDay)
			for _, who := range people {
				r.solveDaily(who, "archery")
			}
		}
		for _, game := range puzzles.All().Names() {
			r.seat(game, "a", "b", "c")
			for _, who := range people[:2] {
				r.resign(who)
			}
		}
		// The room holds it to Discord's limits.
		r.has(r.command("a", "leaderboard"), "👑", "🥇", r.say("race.legend"))
	})
}

func TestForgettingLeavesTheRace(t *testing.T) {
	r := newRoom(t)
	r.solveAfter("ann", 0)
	r.solveAfter("bo", 1)
	r.restart(7 * wholeDay)
	r.solveAfter("ann", 0)
	r.command("ann", "forget")
	r.press("ann", "Delete")
	r.has(r.command("bo", "leaderboard"), "No points yet", "Last week: bo")
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!id-of-ann", "! ann")
}

func TestEachGroupHasItsOwnMonday(t *testing.T) {
	r := newRoom(t)
	r.goTo(time.Date(2026, time.March, 8, 12, 0, 0, 0, time.UTC))
	for i, zone := range []string{"Pacific/Pago_Pago", "Pacific/Kiritimati"} { // Sunday and Monday
		r.group = zone
		r.command("ann", "settings", zone)
		r.solveAfter("ann", 1-i)
	}
	r.restart(wholeDay)
	r.has(r.command("ann", "leaderboard"), "🥇 ann · 3 points", "!Last week")
	r.group = "Pacific/Pago_Pago"
	r.has(r.command("ann", "leaderboard"), "No points yet", "Last week: ann · 2 points")
}
