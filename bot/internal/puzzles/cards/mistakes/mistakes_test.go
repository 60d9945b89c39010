package mistakes

import (
	"math/rand/v2"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/cards"
)

func TestThePlanIsRightWithoutAMistake(t *testing.T) {
	for size, count := range map[int]int{6: 500, 18: 500, 996: 20} {
		random := rand.New(rand.NewPCG(1, 1))
		for range count {
			c := Generate(random, size)
			if got := (plan{}).solve(c); got != coach.Returned(cards.Solve(c.Game).Round()) {
				t.Fatalf("%s: got %v", c, got)
			}
		}
	}
}
