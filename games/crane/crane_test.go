package crane

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

// square is a board that is empty but for one cell.
func square(side, row, doll int) [][]int {
	board := make([][]int, side)
	for i := range board {
		board[i] = make([]int, side)
	}
	board[row][1] = doll
	return board
}

func TestLimits(t *testing.T) {
	one := []int{1}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{square(5, 4, 100), []int{1, 5}}},
		{Input: Input{square(30, 0, 0), slices.Repeat(one, 1000)}},
		{Input: Input{square(4, 0, 0), one}, Kind: games.ListLength, Where: "board"},
		{Input: Input{square(31, 0, 0), one}, Kind: games.ListLength, Where: "board"},
		{Input: Input{square(6, 0, 0)[:5], one}, Kind: games.ListLength, Where: "board[0]"},
		{Input: Input{append(square(6, 0, 0)[:5], one), one}, Kind: games.ListLength, Where: "board[5]"},
		{Input: Input{square(5, 4, 101), one}, Kind: games.OutOfRange, Where: "board[4][1]"},
		{Input: Input{square(5, 4, -1), one}, Kind: games.OutOfRange, Where: "board[4][1]"},
		{Input: Input{square(5, 0, 7), one}, Kind: Floating, Where: "board[0][1]"},
		{Input: Input{square(5, 3, 7), one}, Kind: Floating, Where: "board[3][1]"},
		{Input: Input{square(5, 0, 0), nil}, Kind: games.ListLength, Where: "moves"},
		{Input: Input{square(5, 0, 0), slices.Repeat(one, 1001)}, Kind: games.ListLength, Where: "moves"},
		{Input: Input{square(5, 0, 0), []int{1, 6}}, Kind: games.OutOfRange, Where: "moves[1]"},
		{Input: Input{square(5, 0, 0), []int{0}}, Kind: games.OutOfRange, Where: "moves[0]"},
	})
}

func TestAgreesWithMovingEachDoll(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		in := Input{Board: square(5, 0, 0)}
		for column := range 5 {
			for row := random.IntN(6); row < 5; row++ {
				in.Board[row][column] = 1 + random.IntN(3)
			}
		}
		for range 1 + random.IntN(30) {
			in.Moves = append(in.Moves, 1+random.IntN(5))
		}
		got, want := Solve(in), 0
		var basket []int
		for _, move := range in.Moves {
			if row := slices.IndexFunc(in.Board, func(cells []int) bool { return cells[move-1] != 0 }); row >= 0 {
				basket, in.Board[row][move-1] = append(basket, in.Board[row][move-1]), 0
			}
			if n := len(basket); n >= 2 && basket[n-1] == basket[n-2] {
				basket, want = basket[:n-2], want+2
			}
		}
		if got != want {
			t.Fatalf("moves %v: got %d, want %d", in.Moves, got, want)
		}
	}
}
