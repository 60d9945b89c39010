package daily_test

import (
	"context"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
)

// dealDaily stores the day's challenge, as an earlier version of the bot may have.
func dealDaily(r *bottest.Room, game, challenge string) {
	r.T.Helper()
	err := r.App.Settings.Store.Write(context.Background(), func(tx groupdb.Tx) error {
		return tx.OfferPuzzle(groupdb.Day(r.Now().Unix()/86400), game, challenge)
	})
	if err != nil {
		r.T.Fatalf("%v", err)
	}
}

func TestNearnessInDarts(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		press := func(key string, throw int) string { return r.Press("ann", r.Say("dart.menu."+key, "throw", throw)) }
		dealDaily(r, "dart", `{"v":1,"body":{"game":"1S2D*3T","hidden":2}}`)
		r.Has(r.Command("ann", "daily", "dart"), "!🟨")
		press("single", 3)
		r.Has(press("submit", 0), "🟥 `1S2D3S`", r.Say("dart.puzzle.near"))
		press("triple", 3)
		r.Has(press("submit", 0), "🟨 `1S2D3T`")
		press("star", 2)
		r.Has(press("submit", 0), "🟩 `1S2D*3T`")
		r.Has(r.Press("ann", r.Say("daily.button.share")), "** 🟥🟨🟩 3/3", "!`")
	})
}

func TestNearnessInArchery(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		shoot := func(rings string) string {
			r.Press("ann", r.Say("archery.type"))
			return r.Fill("ann", rings)
		}
		dealDaily(r, "archery", `{"v":1,"body":[2,1,1,1,0,0,0,0,0,0,0]}`) // the widest margin is 6
		r.Command("ann", "daily", "archery")
		r.Has(shoot("9 9 8 8 2"), "**2**", "🟥 `9")
		r.Has(shoot("9 9 8 8 3"), "**3**", "🟨 `9")
		r.Has(shoot("0 0 0 0 0"), r.Say("daily.failed"))
		r.Has(r.Press("ann", r.Say("daily.button.share")), "** 🟥🟨🟥 X/3")
	})
}

func TestNearnessInCards(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		// The hand holds three pairs, and the two coins buy one more.
		dealDaily(r, "cards", `{"v":1,"body":{"coins":2,"deck":[1,18,2,17,3,16,4,15,5,14,6,13,7,12,8,11,9,10]}}`)
		r.Command("ann", "daily", "cards")
		for range 3 {
			r.Press("ann", r.Say("cards.choice.neither"))
		}
		r.Has(r.Press("ann", r.Say("cards.choice.neither")), "\n🟨 ", "!\n🟥 ", r.Say("cards.puzzle.near"))
	})
}
