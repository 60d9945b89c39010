package puzzles

import (
	"strconv"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle"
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

func TestNoTwoPuzzlesShareANameATitleOrAnEmoji(t *testing.T) {
	catalogue, err := All().Catalogue()
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range catalogue.Voices() {
		owners := map[string]string{}
		for _, p := range All() {
			for _, own := range []string{puzzle.Title(v, p.Name), puzzle.Emoji(v, p.Name), strconv.Itoa(p.Source.Number)} {
				if other, isTaken := owners[own]; isTaken {
					t.Errorf("%s and %s share %s", p.Name, other, own)
				}
				owners[own] = p.Name
			}
		}
	}
}

// BenchmarkStart times what every start of the program does with the puzzles' files.
func BenchmarkStart(b *testing.B) {
	b.Run("facts", func(b *testing.B) {
		for b.Loop() {
			All()
		}
	})
	b.Run("words", func(b *testing.B) {
		all := All()
		for b.Loop() {
			if _, err := all.Catalogue(); err != nil {
				b.Fatal(err)
			}
		}
	})
}
