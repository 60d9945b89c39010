package emoticons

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
	input, err := puzzle.InputOf(p, "[[10,900],[10,5000]] [1000,100]")
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range puzzletest.Catalogue(t, p).Voices() {
		for claim, want := range map[puzzle.Answer]string{
			"[0,1320]": v.Say("emoticons.wrong.subscribers", "discounts", "40%, 40%"),
			"[1,960]":  v.Say("emoticons.wrong.sales", "discounts", "10%, 40%"),
			"[2,0]":    v.Say("emoticons.wrong.impossible"),
			"[1]":      v.Say("emoticons.wrong.shape"),
		} {
			if got := input.Refute(v, claim); got != want || strings.Contains(got, locale.Missing) {
				t.Errorf("%s: got %q, want %q", claim, got, want)
			}
		}
	}
}
