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
		"loses the tie-break", "  10      1    +10  Ryan", "   9      2    +18  Apeach", "Rings 10, 8: -16 + 10 + 8 = **2**")
	r.Has(r.Command("ann", "archery", "[0,1,0,1,0,0,0,0,0,0,0]", "answer", "[1,0,1,0,0,0,0,0,0,0,0]"), "is right")
}
