package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/store/storetest"
	"github.com/starshot/starshot/games/archery"
)

// privateTo lists the messages that only one person sees.
func (r *room) privateTo(who string) (posts []*post) {
	for _, p := range r.posts {
		if p.only == r.person(who).ID {
			posts = append(posts, p)
		}
	}
	return posts
}

func TestMyViewStaysCurrentInItsOwnLanguage(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.language = "ko"
	r.has(r.press("bo", "My view"), "다트")
	own := r.privateTo("bo")[0]
	r.has(r.press("bo", "올인"), "내 선택: 올인", "바꿀 수 있어요")
	r.has(r.board().Text, "✅ bo", "!올인")
	r.language = locale.English
	r.restart(0)
	r.press("ann", "Bold")
	r.has(own.Text, "⏳ bo", "올인:", "!바꿀 수 있어요")
	r.has(r.press("bo", "My view"), "throw 2 of 3")
	r.has(own.Text, "옮겼어요")
	r.resign("ann")
	r.has(r.privateTo("bo")[1].Text, "bo wins")

	r.command("bo", "forget")
	r.press("bo", "Delete")
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!id-of-bo")
}

func TestASpectatorsViewHoldsNoSecretAndIsNotStored(t *testing.T) {
	r := newRoom(t)
	r.seat("archery", "ann", "bo")
	r.press("ann", "Random")
	r.has(r.press("cy", "My view"), "✅ ann", "!Your move")
	r.press("bo", "Random")
	r.has(r.press("cy", "Refresh"), "end 2 of 3")
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!id-of-cy")
}

func TestThePadServesAWholeGameInOneMessage(t *testing.T) {
	r := newRoom(t)
	r.seat("archery", "ann", "bo")
	r.has(r.press("ann", "Shoot"), "`_ _ _ _ _`")
	nine := r.find("ann", "9")
	r.use("ann", nine)
	r.use("ann", nine) // before the first press has shown
	r.redeliver()
	r.press("ann", "10")
	r.has(r.press("ann", "Undo"), "`9 9 _ _ _`")
	r.press("bo", "Random")
	pad := r.privateTo("ann")[0]
	r.has(pad.Text, "✅ bo", "`9 9 _ _ _`")
	for range 4 {
		r.use("ann", nine)
	}
	r.has(pad.Text, "`9 9 9 9 9`")
	r.has(r.board().Text, "⏳ ann", "!9 9")
	r.has(r.press("ann", "Fire"), "end 2 of 3", "`_ _ _ _ _ _ _`", "!can change")
	r.has(r.use("ann", nine), "did not count", "`_ _ _ _ _ _ _`")

	for range 7 {
		r.press("ann", "8")
	}
	r.press("bo", "Random")
	r.pass(2 * time.Minute)
	r.has(pad.Text, "end 3 of 3", "`8 8 8 8 8 8 8`", "!💤") // a whole volley counts without Fire
	r.press("ann", "Random")
	r.press("bo", "Random")
	if ann, bo := r.privateTo("ann"), r.privateTo("bo"); len(ann) != 1 || len(bo) != 1 {
		t.Errorf("%d and %d private messages", len(ann), len(bo))
	}
	r.has(r.log.String(), "Your move")
	r.has(pad.Text+r.privateTo("bo")[0].Text, "🥇", "!can change")
}

func TestTheArcheryDailyHasThePadToo(t *testing.T) {
	r := newRoom(t)
	r.command("ann", "daily", "archery")
	arrows := newestPuzzle(r, "archery", archery.LoadPuzzle).Apeach().Arrows()
	r.press("ann", "10")
	r.has(r.press("ann", "Undo"), "`_ _", "Try 1 of 3")
	four := r.find("ann", "4")
	for range arrows + 1 {
		r.use("ann", four)
	}
	r.restart(0)
	r.has(r.press("ann", "Fire"), "🟥 `"+strings.TrimSpace(strings.Repeat("4 ", arrows))+"`", "Try 2 of 3", "`_ _")
}

func TestARelaxedTableOffersNoChangeThatItCannotTakeBack(t *testing.T) {
	r := newRoom(t)
	r.command("ann", "play", "archery", "pace", "relaxed")
	r.has(r.press("ann", "Random"), "Your move: `", "!can change")
	r.has(r.press("ann", "Shoot"), "Your move: `", "!can change")
}

func TestAnOwnViewSaysThatItsTableHasClosed(t *testing.T) {
	r := newRoom(t)
	r.command("ann", "play", "dart", "pace", "relaxed")
	r.press("ann", "My view")
	own := r.posts[len(r.posts)-1]
	r.press("ann", "Leave")
	r.has(own.Text, "has closed")
}
