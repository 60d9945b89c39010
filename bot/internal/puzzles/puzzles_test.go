package puzzles

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/puzzletest"
)

// TestPuzzles checks each puzzle, and compares all that it says with the goldens in its testdata folder.
func TestPuzzles(t *testing.T) {
	for _, p := range All() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			puzzletest.Run(t, p, p.Name)
		})
	}
}

func BenchmarkPuzzles(b *testing.B) {
	for _, p := range All() {
		b.Run(p.Name, func(b *testing.B) { puzzletest.Benchmark(b, p) })
	}
}
