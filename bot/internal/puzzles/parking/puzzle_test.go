package parking

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/puzzletest"
)

func TestPuzzle(t *testing.T) { puzzletest.Run(t, New(picture.NewPool())) }

func BenchmarkPuzzle(b *testing.B) { puzzletest.Benchmark(b, New(picture.NewPool())) }
