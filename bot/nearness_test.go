package bot

import (
	"context"
	"testing"

	"github.com/starshot/starshot/bot/internal/store"
)

// dealDaily stores the day's challenge, as an earlier version of the bot may have.
func (r *room) dealDaily(game, challenge string) {
	r.t.Helper()
	err := r.app.Store.Write(context.Background(), func(tx *store.Tx) error {
		return tx.OfferPuzzle(store.Day(r.now().Unix()/86400), game, challenge)
	})
	if err != nil {
		r.t.Fatalf("%v", err)
	}
}

func TestNearnessInDarts(t *testing.T) {
	inBothLanguages(t, func(_ *testing.T, r *room) {
		press := func(key string, throw int) string { return r.press("ann", r.say("dart.menu."+key, "throw", throw)) }
		r.dealDaily("dart", `{"v":1,"body":{"game":"1S2D*3T","hidden":2}}`)
		r.has(r.command("ann", "daily", "dart"), "!🟨")
		press("single", 3)
		r.has(press("submit", 0), "🟥 `1S2D3S`", r.say("dart.puzzle.near"))
		press("triple", 3)
		r.has(press("submit", 0), "🟨 `1S2D3T`")
		press("star", 2)
		r.has(press("submit", 0), "🟩 `1S2D*3T`")
		r.has(r.press("ann", r.say("daily.button.share")), "ann 🟥🟨🟩 3/3", "!`")
	})
}

func TestNearnessInArchery(t *testing.T) {
	inBothLanguages(t, func(_ *testing.T, r *room) {
		shoot := func(rings string) string {
			r.press("ann", r.say("archery.type"))
			return r.fill("ann", rings)
		}
		r.dealDaily("archery", `{"v":1,"body":[2,1,1,1,0,0,0,0,0,0,0]}`) // the widest margin is 6
		r.command("ann", "daily", "archery")
		r.has(shoot("9 9 8 8 2"), "**2**", "🟥 `9")
		r.has(shoot("9 9 8 8 3"), "**3**", "🟨 `9")
		r.has(shoot("0 0 0 0 0"), r.say("daily.failed"))
		r.has(r.press("ann", r.say("daily.button.share")), "ann 🟥🟨🟥 X/3")
	})
}

func TestNearnessInCards(t *testing.T) {
	inBothLanguages(t, func(_ *testing.T, r *room) {
		// The hand holds three pairs, and the two coins buy one more.
		r.dealDaily("cards", `{"v":1,"body":{"coins":2,"deck":[1,18,2,17,3,16,4,15,5,14,6,13,7,12,8,11,9,10]}}`)
		r.command("ann", "daily", "cards")
		for range 3 {
			r.press("ann", r.say("cards.choice.neither"))
		}
		r.has(r.press("ann", r.say("cards.choice.neither")), "\n🟨 ", "!\n🟥 ", r.say("cards.puzzle.near"))
	})
}
