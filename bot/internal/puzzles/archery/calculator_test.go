package archery_test

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
)

func TestADrawIsNoWinAndAnEqualMarginIsNotNarrower(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Command("ann", "archery", "[1,1,1,0,0,0,0,0,0,0,0]", "answer", "[2,0,0,1,0,0,0,0,0,0,0]"),
		"17–17, which is no win", "The closest he can come is 17–17", "!tie-break decided")
	r.Has(r.Command("ann", "archery", "[0,1,0,1,0,0,0,0,0,0,0]", "answer", "[0,2,0,0,0,0,0,0,0,0,0]"),
		"loses the tie-break", "10 | A0  R1  | 1→+10 | R", " 9 | A1  R0  | 2→+18 | A", "! 0 | A")
	r.Has(r.Command("ann", "archery", "[0,1,0,1,0,0,0,0,0,0,0]", "answer", "[1,0,1,0,0,0,0,0,0,0,0]"), "is right")
}
