// Package crane plays the claw machine, whose dolls vanish in pairs. It is Programmers problem 64061.
package crane

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinSide  = 5
	MaxSide  = 30
	MaxDoll  = 100
	MaxMoves = 1000
)

// Floating is the fault of a doll above an empty cell.
const Floating games.Kind = "crane.floating"

// Input is the arguments of solution(…). Row 0 is the top, a cell of 0 is empty, and moves count columns from 1.
type Input struct {
	Board [][]int `json:"board"`
	Moves []int   `json:"moves"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	side := len(in.Board)
	err := limit.Of("board").Entries(side, MinSide, MaxSide)
	for row, cells := range in.Board {
		err = cmp.Or(err, limit.Of("board", row).Entries(len(cells), side, side),
			limit.Of("board", row).Numbers(cells, 0, MaxDoll))
		for column := 0; err == nil && row > 0 && column < side; column++ {
			if cells[column] == 0 && in.Board[row-1][column] != 0 {
				err = limit.Of("board", row-1, column).Broken(games.InputError{Kind: Floating})
			}
		}
	}
	return cmp.Or(err, limit.Of("moves").Entries(len(in.Moves), 1, MaxMoves), limit.Of("moves").Numbers(in.Moves, 1, side))
}

// Step is one move.
type Step struct {
	Row, Column int // of the doll, from 0
	Doll        int // 0 if the column was empty
	// Pairs is set if the doll vanishes, with the one that the step at index Partner left in the basket.
	Pairs   bool
	Partner int
	// WasCovered is set if other dolls lay on the partner, and vanished first.
	WasCovered bool
}

// Steps makes the moves of a valid input.
func Steps(in Input) []Step {
	steps := make([]Step, len(in.Moves))
	tops := make([]int, len(in.Board))
	var basket []int // indexes of steps
	latest := 0      // the last step that lifted a doll
	for i, move := range in.Moves {
		step := &steps[i]
		step.Column = move - 1
		for top := &tops[step.Column]; *top < len(in.Board) && step.Doll == 0; *top++ {
			step.Row = *top
			step.Doll = in.Board[*top][step.Column]
		}
		if step.Doll == 0 {
			continue
		}
		if last := len(basket) - 1; last >= 0 && steps[basket[last]].Doll == step.Doll {
			step.Pairs = true
			step.Partner = basket[last]
			step.WasCovered = step.Partner != latest
			basket = basket[:last]
		} else {
			basket = append(basket, i)
		}
		latest = i
	}
	return steps
}

// Basket lists the dolls that the first steps of a game leave in the basket, from the bottom.
func Basket(steps []Step) (dolls []int) {
	for _, step := range steps {
		if step.Pairs {
			dolls = dolls[:len(dolls)-1]
		} else if step.Doll != 0 {
			dolls = append(dolls, step.Doll)
		}
	}
	return dolls
}

// Solve returns how many dolls vanish in a valid input.
func Solve(in Input) (vanished int) {
	for _, step := range Steps(in) {
		if step.Pairs {
			vanished += 2
		}
	}
	return vanished
}
