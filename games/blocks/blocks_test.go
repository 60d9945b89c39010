package blocks

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func filled(m, n int) Input { return Input{m, n, slices.Repeat([]string{strings.Repeat("A", n)}, m)} }

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{2, 2, []string{"AZ", "XX"}}},
		{Input: filled(30, 30)},
		{Input: filled(1, 2), Kind: games.OutOfRange, Where: "m"},
		{Input: filled(31, 2), Kind: games.OutOfRange, Where: "m"},
		{Input: filled(2, 1), Kind: games.OutOfRange, Where: "n"},
		{Input: filled(2, 31), Kind: games.OutOfRange, Where: "n"},
		{Input: Input{3, 2, []string{"AA", "AA"}}, Kind: games.ListLength, Where: "board"},
		{Input: Input{2, 2, []string{"AA", "AA", "AA"}}, Kind: games.ListLength, Where: "board"},
		{Input: Input{2, 2, []string{"AA", "A"}}, Kind: games.TextLength, Where: "board[1]"},
		{Input: Input{2, 2, []string{"AAA", "AA"}}, Kind: games.TextLength, Where: "board[0]"},
		{Input: Input{2, 2, []string{"AA", "A@"}}, Kind: games.BadCharacter, Where: "board[1]"},
		{Input: Input{2, 2, []string{"[A", "AA"}}, Kind: games.BadCharacter, Where: "board[0]"},
	})
}

// byHand keeps the blocks by their places, and lets them drop one cell at a time.
func byHand(in Input) int {
	blocks := map[[2]int]rune{}
	for row, cells := range in.Board {
		for column, block := range cells {
			blocks[[2]int{row, column}] = block
		}
	}
	for {
		var marked [][2]int
		for at, block := range blocks {
			square := [][2]int{at, {at[0], at[1] + 1}, {at[0] + 1, at[1]}, {at[0] + 1, at[1] + 1}}
			if !slices.ContainsFunc(square, func(cell [2]int) bool { return blocks[cell] != block }) {
				marked = append(marked, square...)
			}
		}
		if marked == nil {
			return in.M*in.N - len(blocks)
		}
		for _, at := range marked {
			delete(blocks, at)
		}
		for hasDropped := true; hasDropped; {
			hasDropped = false
			for at, block := range blocks {
				if below := [2]int{at[0] + 1, at[1]}; below[0] < in.M && blocks[below] == 0 {
					blocks[below], hasDropped = block, true
					delete(blocks, at)
				}
			}
		}
	}
}

func TestAgreesWithDroppingEachBlock(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		in := Input{M: 2 + random.IntN(8), N: 2 + random.IntN(6)}
		in.Board = make([]string, in.M)
		for i := range in.M * in.N {
			in.Board[i/in.N] += string("AAAXX"[random.IntN(5)])
		}
		if got, want := Solve(in), byHand(in); got != want {
			t.Fatalf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestStepsShowEachStage(t *testing.T) {
	board := []string{"BCD", "AAA", "AAA"}
	want := []Step{{[]Square{{1, 0}, {1, 1}}, 6, board, []string{"BCD", "...", "..."}, []string{"...", "...", "BCD"}}}
	if got := Steps(Input{3, 3, board}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
