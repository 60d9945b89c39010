package crane

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/crane"
)

// piles fills each column to a height, with some kinds of doll.
func piles(random *rand.Rand, side int, height func() int, dolls []int) [][]int {
	board := make([][]int, side)
	for row := range board {
		board[row] = make([]int, side)
	}
	for column := range side {
		for row := side - height(); row < side; row++ {
			board[row][column] = puzzle.OneOf(random, dolls...)
		}
	}
	return board
}

// generate uses few kinds of doll, so that pairs chain, and columns that are empty or full.
func generate(random *rand.Rand, side int) (in crane.Input) {
	dolls := []int{1, 2, puzzle.OneOf(random, 3, 11, 12, crane.MaxDoll), puzzle.Between(random, 1, crane.MaxDoll)}
	in.Board = piles(random, side, func() int { return puzzle.Edgy(random, 0, side) },
		dolls[:puzzle.Between(random, 1, 4)])
	most := side * side
	if side == crane.MaxSide {
		most = crane.MaxMoves
	}
	for range puzzle.OneOf(random, puzzle.Between(random, 1, most), puzzle.Between(random, 1, 2*side), most) {
		in.Moves = append(in.Moves, puzzle.Between(random, 1, side))
	}
	return in
}

func question(random *rand.Rand) (in crane.Input) {
	const side = crane.MinSide
	in.Board = piles(random, side, func() int { return puzzle.Between(random, 1, 3) }, []int{1, 2, 1, 2, 3})
	for range puzzle.Between(random, 6, 9) {
		in.Moves = append(in.Moves, puzzle.Between(random, 1, side))
	}
	return in
}

// cuts takes out a column and a row, or a move with the doll that it lifts, or the doll at the foot of a column.
func cuts(in crane.Input) iter.Seq[crane.Input] {
	return func(yield func(crane.Input) bool) {
		side := len(in.Board)
		for column := range side {
			for _, row := range []int{0, side - 1} {
				if !yield(without(in, row, column)) {
					return
				}
			}
		}
		for i, step := range crane.Steps(in) {
			if !yield(crane.Input{Board: pulled(in.Board, step.Row, step.Column), Moves: puzzle.Without(in.Moves, i, i+1)}) {
				return
			}
		}
		for column := range side {
			if !yield(crane.Input{Board: pulled(in.Board, side-1, column), Moves: in.Moves}) {
				return
			}
		}
	}
}

func without(in crane.Input, row, column int) (cut crane.Input) {
	for _, cells := range puzzle.Without(in.Board, row, row+1) {
		cut.Board = append(cut.Board, puzzle.Without(cells, column, column+1))
	}
	for _, move := range in.Moves {
		if move > column+1 {
			cut.Moves = append(cut.Moves, move-1)
		} else if move <= column {
			cut.Moves = append(cut.Moves, move)
		}
	}
	return cut
}

// pulled returns a board from which one cell is taken, so that those above it drop.
func pulled(board [][]int, row, column int) [][]int {
	next := copyOf(board)
	for ; row > 0; row-- {
		next[row][column] = board[row-1][column]
	}
	next[0][column] = 0
	return next
}

func copyOf(board [][]int) (next [][]int) {
	for _, cells := range board {
		next = append(next, slices.Clone(cells))
	}
	return next
}
