package cards

import (
	"math/rand/v2"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/gen"
)

func TestThePlanIsRightWithoutAMistake(t *testing.T) {
	for size, count := range map[int]int{6: 500, 18: 500, 996: 20} {
		random := rand.New(rand.NewPCG(1, 1))
		for range count {
			in := generate(gen.New(random), size)
			if got := (plan{}).solve(in); got != solve(in) {
				t.Fatalf("%v: got %v", in, got)
			}
		}
	}
}
