package stages

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/puzzletest"
)

func TestPuzzle(t *testing.T) { puzzletest.Run(t, New()) }

func BenchmarkPuzzle(b *testing.B) { puzzletest.Benchmark(b, New()) }
