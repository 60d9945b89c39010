package bot

import (
	"os"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/store/storetest"
)

const wholeDay = 24 * time.Hour

func TestAMonthAwayHidesARatingAndKeepsIt(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.resign("bo")
	r.restart(20 * wholeDay)
	r.seat("dart", "cy", "bo")
	r.resign("bo")
	r.command("ann", "play", "dart")
	r.press("ann", "Add hard")
	r.press("ann", "Start")
	for r.isPlaying() {
		r.press("ann", "Bold")
	}

	r.restart(10*wholeDay - time.Second)
	r.has(r.command("cy", "leaderboard", "dart"), "🥇 ann", "🥈 cy")
	r.restart(time.Second)
	r.has(r.command("cy", "leaderboard", "dart"), "!ann", "🥇 cy", "cy is #1")
	r.has(r.command("ann", "leaderboard"), "ann is back after one rated game")
	r.has(r.command("ann", "stats"), "rating 1662?", "no place until")

	r.restart(20 * wholeDay)
	r.has(r.command("ann", "leaderboard", "dart"), "No rated game in 30 days")
	r.seat("dart", "ann", "di")
	r.has(r.resign("di"), "rating 1751? (+89)") // from 1662
	r.has(r.command("ann", "leaderboard", "dart"), "🥇 ann", "!cy")
}

// upgradedRoom opens the released sample, whose games and dailies were all played at noon().
func upgradedRoom(t *testing.T) *room {
	stored, err := os.ReadFile("testdata/format-1.db")
	if err != nil {
		t.Fatal(err)
	}
	file := storetest.File(t)
	if err := os.WriteFile(file, stored, 0o600); err != nil {
		t.Fatal(err)
	}
	r := newRoom(t, withDatabase(file))
	r.serial.Store(1000)
	return r
}

func TestOldRatingsTakeTheirDateFromTheStoredGames(t *testing.T) {
	r := upgradedRoom(t)
	r.restart(30*wholeDay - time.Second)
	r.has(r.command("bo", "leaderboard"), "rating 1662?", "!No rated game")
	r.restart(time.Second)
	r.has(r.command("bo", "leaderboard"), "!rating 1662?", "No rated game in 30 days")
}
