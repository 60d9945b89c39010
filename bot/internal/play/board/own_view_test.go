package board_test

import (
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/store/storetest"
	"github.com/starshot/starshot/games/archery"
)

// privateTo lists the messages that only one person sees.
func privateTo(r *bottest.Room, who string) (posts []*bottest.Post) {
	for _, p := range r.Posts {
		if p.Only == r.Person(who).ID {
			posts = append(posts, p)
		}
	}
	return posts
}

func TestMyViewStaysCurrentInItsOwnLanguage(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Language = "ko"
	r.Has(r.Press("bo", "My view"), "다트")
	own := privateTo(r, "bo")[0]
	r.Has(r.Press("bo", "올인"), "내 선택: 올인", "바꿀 수 있어요")
	r.Has(r.Board().Text, "✅ bo", "!올인")
	r.Language = locale.English
	r.Restart(0)
	r.Press("ann", "Bold")
	r.Has(own.Text, "⏳ bo", "올인:", "!바꿀 수 있어요")
	r.Has(r.Press("bo", "My view"), "throw 2 of 3")
	r.Has(own.Text, "옮겼어요")
	r.Resign("ann")
	r.Has(privateTo(r, "bo")[1].Text, "bo wins")

	r.Command("bo", "forget")
	r.Press("bo", "Delete")
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!id-of-bo")
}

func TestASpectatorsViewHoldsNoSecretAndIsNotStored(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("archery", "ann", "bo")
	r.Press("ann", "Random")
	r.Has(r.Press("cy", "My view"), "✅ ann", "!Your move")
	r.Press("bo", "Random")
	r.Has(r.Press("cy", "Refresh"), "end 2 of 3")
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!id-of-cy")
}

func TestThePadServesAWholeGameInOneMessage(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("archery", "ann", "bo")
	r.Has(r.Press("ann", "Shoot"), "`_ _ _ _ _`")
	nine := r.Find("ann", "9")
	r.Use("ann", nine)
	r.Use("ann", nine) // before the first press has shown
	r.Redeliver()
	r.Press("ann", "10")
	r.Has(r.Press("ann", "Undo"), "`9 9 _ _ _`")
	r.Press("bo", "Random")
	pad := privateTo(r, "ann")[0]
	r.Has(pad.Text, "✅ bo", "`9 9 _ _ _`")
	for range 4 {
		r.Use("ann", nine)
	}
	r.Has(pad.Text, "`9 9 9 9 9`")
	r.Has(r.Board().Text, "⏳ ann", "!9 9")
	r.Has(r.Press("ann", "Fire"), "end 2 of 3", "`_ _ _ _ _ _ _`", "!can change")
	r.Has(r.Use("ann", nine), "did not count", "`_ _ _ _ _ _ _`")

	for range 7 {
		r.Press("ann", "8")
	}
	r.Press("bo", "Random")
	r.Pass(2 * time.Minute)
	r.Has(pad.Text, "end 3 of 3", "`8 8 8 8 8 8 8`", "!💤") // a whole volley counts without Fire
	r.Press("ann", "Random")
	r.Press("bo", "Random")
	if ann, bo := privateTo(r, "ann"), privateTo(r, "bo"); len(ann) != 1 || len(bo) != 1 {
		t.Errorf("%d and %d private messages", len(ann), len(bo))
	}
	r.Has(r.Log.String(), "Your move")
	r.Has(pad.Text+privateTo(r, "bo")[0].Text, "🥇", "!can change")
}

func TestTheArcheryDailyHasThePadToo(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "daily", "archery")
	arrows := bottest.NewestPuzzle(r, "archery", archery.LoadPuzzle).Apeach().Arrows()
	r.Press("ann", "10")
	r.Has(r.Press("ann", "Undo"), "`_ _", "Try 1 of 3")
	four := r.Find("ann", "4")
	for range arrows + 1 {
		r.Use("ann", four)
	}
	r.Restart(0)
	r.Has(r.Press("ann", "Fire"), "🟥 `"+strings.TrimSpace(strings.Repeat("4 ", arrows))+"`", "Try 2 of 3", "`_ _")
}

func TestARelaxedTableOffersNoChangeThatItCannotTakeBack(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "archery", "pace", "relaxed")
	r.Has(r.Press("ann", "Random"), "Your move: `", "!can change")
	r.Has(r.Press("ann", "Shoot"), "Your move: `", "!can change")
}

func TestAnOwnViewSaysThatItsTableHasClosed(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "dart", "pace", "relaxed")
	r.Press("ann", "My view")
	own := r.Posts[len(r.Posts)-1]
	r.PressUnderMore("ann", "Leave")
	r.Has(own.Text, "has closed")
}

func TestArcheryTakesAFewTaps(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("archery", "ann")
	r.Press("ann", "Shoot")
	r.Has(r.Press("ann", "9"), "`9 _ _ _ _`")
	r.Has(r.Press("ann", "Fill the rest"), "`10 9 8 7 6`")
	r.Press("ann", "Fire")
	r.Has(r.Press("ann", "Repeat"), "`10 9 8 7 6 _ _`")
	r.Press("ann", "Undo")
	r.Has(r.Press("ann", "10"), "`10 9 8 7 10 _ _`")
	r.Has(r.Press("ann", "Fill the rest"), "`10 10 9 8 7 6 5`")
	for _, u := range r.Controls("ann") {
		if u.Label == "0" {
			t.Error("the pad has ring 0")
		}
	}
	r.Has(r.Press("ann", "Fire"), "end 3 of 3")
}
