// Package blocks plays Friends 4 Block, in which squares of four vanish. It is Programmers problem 17679.
package blocks

import (
	"bytes"
	"cmp"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits of the height and the width.
const (
	MinSide = 2
	MaxSide = 30
)

// Empty is a cell that has lost its block.
const Empty = '.'

// Input is the arguments of solution(…). M is the height, N is the width, and row 0 is the top.
type Input struct {
	M     int      `json:"m"`
	N     int      `json:"n"`
	Board []string `json:"board"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(limit.Of("m").Number(in.M, MinSide, MaxSide), limit.Of("n").Number(in.N, MinSide, MaxSide),
		limit.Of("board").Entries(len(in.Board), in.M, in.M))
	for row := 0; err == nil && row < in.M; row++ {
		err = limit.Of("board", row).Text(in.Board[row], in.N, in.N, "A-Z")
	}
	return err
}

// Square is four blocks of a kind, given by the one at its top left.
type Square struct{ Row, Column int }

// Step is a round that removes something.
type Step struct {
	Squares []Square
	Removed int
	// The board as the round finds it, without the blocks of its squares, and after the rest have fallen.
	Before, Cleared, Fallen []string
}

// Steps plays a valid input.
func Steps(in Input) (steps []Step) {
	for board := in.Board; ; {
		step := Step{Squares: squaresOf(board), Before: board}
		if step.Squares == nil {
			return steps
		}
		cells := bytesOf(board)
		for _, square := range step.Squares {
			for _, row := range cells[square.Row:][:2] {
				pair := row[square.Column:][:2]
				step.Removed += 2 - bytes.Count(pair, []byte{Empty})
				pair[0], pair[1] = Empty, Empty
			}
		}
		step.Cleared = stringsOf(cells)
		fall(cells)
		step.Fallen = stringsOf(cells)
		steps = append(steps, step)
		board = step.Fallen
	}
}

// Solve returns how many blocks vanish from a valid input.
func Solve(in Input) (removed int) {
	for _, step := range Steps(in) {
		removed += step.Removed
	}
	return removed
}

func squaresOf(board []string) (squares []Square) {
	for row := range len(board) - 1 {
		for column := range len(board[row]) - 1 {
			pair := board[row][column:][:2]
			if pair[0] != Empty && pair[0] == pair[1] && pair == board[row+1][column:][:2] {
				squares = append(squares, Square{row, column})
			}
		}
	}
	return squares
}

func fall(cells [][]byte) {
	for column := range cells[0] {
		floor := len(cells) - 1
		for row := floor; row >= 0; row-- {
			if cells[row][column] != Empty {
				cells[row][column], cells[floor][column] = cells[floor][column], cells[row][column]
				floor--
			}
		}
	}
}

func bytesOf(board []string) [][]byte {
	cells := make([][]byte, len(board))
	for row := range board {
		cells[row] = []byte(board[row])
	}
	return cells
}

func stringsOf(cells [][]byte) []string {
	board := make([]string, len(cells))
	for row := range cells {
		board[row] = string(cells[row])
	}
	return board
}
