package cards

import (
	"testing"

	"github.com/starshot/starshot/games/internal/matchtest"
)

func TestNoTargetIsOverHalfOfThePuzzles(t *testing.T) {
	puzzles := matchtest.Size(200, 2000, 2000)
	targets := map[int]int{}
	for seed := range uint64(puzzles) {
		targets[Solve(NewPuzzle(matchtest.Random(seed))).Round()]++
	}
	t.Logf("of %d puzzles, by the round that they ask for: %v", puzzles, targets)
	for round, count := range targets {
		if count > puzzles/2 {
			t.Errorf("%d ask for round %d", count, round)
		}
	}
}
