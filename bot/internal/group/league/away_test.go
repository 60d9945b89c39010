package league_test

import (
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
)

func TestAMonthAwayHidesARatingAndKeepsIt(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Resign("bo")
	r.Restart(20 * bottest.Day)
	r.Seat("dart", "cy", "bo")
	r.Resign("bo")
	r.Command("ann", "play", "dart")
	r.Press("ann", "Add hard")
	r.Press("ann", "Start")
	for r.IsPlaying() {
		r.Press("ann", "Bold")
	}

	r.Restart(10*bottest.Day - time.Second)
	r.Has(r.Command("cy", "leaderboard", "dart"), "🥇 ann", "🥈 cy")
	r.Restart(time.Second)
	r.Has(r.Command("cy", "leaderboard", "dart"), "!ann", "🥇 cy", "cy is #1")
	r.Has(r.Command("ann", "leaderboard"), "ann is back after one rated game")
	r.Has(r.Command("ann", "stats"), "rating 1662?", "no place until")

	r.Restart(20 * bottest.Day)
	r.Has(r.Command("ann", "leaderboard", "dart"), "No rated game in 30 days")
	r.Seat("dart", "ann", "di")
	r.Has(r.Resign("di"), "rating 1751? (+89)") // from 1662
	r.Has(r.Command("ann", "leaderboard", "dart"), "🥇 ann", "!cy")
}
