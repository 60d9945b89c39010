package dice

import (
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/puzzletest"
)

func TestRefuteSaysWhatAClaimAmountsTo(t *testing.T) {
	p := New(picture.NewPool())
	input, err := puzzle.InputOf(p, "[[1,2,3,4,5,6],[3,3,3,3,4,4],[1,3,3,4,4,4],[1,1,4,4,5,5]]")
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range puzzletest.Catalogue(t, p).Voices() {
		for claim, want := range map[puzzle.Answer]string{
			"[2,3]": v.Say("dice.wrong.fewer", "wins", 496, "most", 616),
			"[4,1]": v.Say("dice.wrong.shape", "count", 2, "dice", 4),
			"[]":    v.Say("dice.wrong.shape", "count", 2, "dice", 4),
		} {
			if got := input.Refute(v, claim); got != want || strings.Contains(got, locale.Missing) {
				t.Errorf("%s: got %q, want %q", claim, got, want)
			}
		}
	}
}
