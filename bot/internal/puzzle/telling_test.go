package puzzle_test

import (
	"math/rand/v2"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

func TestTellingKeepsTheDrawWithTheMostAnswers(t *testing.T) {
	drawn := -1
	count := func(*rand.Rand) int {
		drawn++
		return drawn % 4
	}
	mistakes := []puzzle.Mistake[int]{
		puzzle.Wrong("doubles", func(n int) coach.Result { return coach.Returned(2 * n) }),
		puzzle.Wrong("squares", func(n int) coach.Result { return coach.Returned(n * n) }),
	}
	// Only 3 differs from both its double and its square, which differ too.
	if got := puzzle.Telling(6, count, func(n int) int { return n }, mistakes)(nil); got != 3 {
		t.Errorf("got %d, want 3", got)
	}
}
