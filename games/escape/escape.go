// Package escape finds the alphabetically first route of a given length out of a grid.
// It is Programmers problem 150365.
package escape

import (
	"cmp"
	"iter"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinSide  = 2
	MaxSide  = 50
	MaxMoves = 2500
)

// StartsAtExit is the fault of an exit that is the start's own cell.
const StartsAtExit games.Kind = "escape.starts_at_exit"

// Impossible is the answer when there is no route.
const Impossible = "impossible"

// Input is the arguments of solution(…).
type Input struct {
	Rows        int `json:"n"`
	Columns     int `json:"m"`
	StartRow    int `json:"x"`
	StartColumn int `json:"y"`
	ExitRow     int `json:"r"`
	ExitColumn  int `json:"c"`
	Moves       int `json:"k"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("n").Number(in.Rows, MinSide, MaxSide),
		limit.Of("m").Number(in.Columns, MinSide, MaxSide),
		limit.Of("x").Number(in.StartRow, 1, in.Rows),
		limit.Of("y").Number(in.StartColumn, 1, in.Columns),
		limit.Of("r").Number(in.ExitRow, 1, in.Rows),
		limit.Of("c").Number(in.ExitColumn, 1, in.Columns),
		limit.Of("k").Number(in.Moves, 1, MaxMoves))
	if err == nil && in.Distance() == 0 {
		return limit.Of("r").Broken(games.InputError{Kind: StartsAtExit})
	}
	return err
}

// Distance is the fewest moves from the start to the exit.
func (in Input) Distance() int { return in.distanceFrom(in.StartRow, in.StartColumn) }

// Spare is how many moves there are beyond the fewest. No route exists if it is negative or odd.
func (in Input) Spare() int { return in.Moves - in.Distance() }

func (in Input) distanceFrom(row, column int) int {
	return max(row-in.ExitRow, in.ExitRow-row) + max(column-in.ExitColumn, in.ExitColumn-column)
}

// Step is one move. Its numbers are those after the move.
type Step struct {
	Letter      byte
	Outside     string // the earlier letters that would leave the grid
	TooFar      string // the earlier letters that would put the exit out of reach
	Row, Column int
	Distance    int // to the exit
	Spare       int // the moves left, less Distance
}

// Steps walks the route of a valid input. There are none if the exit cannot be reached.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		if in.Spare() < 0 || in.Spare()%2 != 0 {
			return
		}
		step := Step{Row: in.StartRow, Column: in.StartColumn}
		for left := in.Moves - 1; left >= 0; left-- {
			step = in.firstMove(step.Row, step.Column, left)
			if !yield(step) {
				return
			}
		}
	}
}

// firstMove takes the earliest letter after which the moves left still reach the exit.
// Some letter always does, because spare moves can be used up in pairs.
func (in Input) firstMove(row, column, left int) (step Step) {
	ways := [...]struct {
		letter      byte
		down, right int
	}{{'d', 1, 0}, {'l', 0, -1}, {'r', 0, 1}, {'u', -1, 0}}
	for _, way := range ways {
		step.Letter = way.letter
		step.Row = row + way.down
		step.Column = column + way.right
		step.Distance = in.distanceFrom(step.Row, step.Column)
		step.Spare = left - step.Distance
		switch {
		case step.Row < 1 || step.Row > in.Rows || step.Column < 1 || step.Column > in.Columns:
			step.Outside += string(way.letter)
		case step.Spare < 0:
			step.TooFar += string(way.letter)
		default:
			return step
		}
	}
	return step
}

// Solve returns the route of a valid input, or Impossible.
func Solve(in Input) string {
	route := make([]byte, 0, in.Moves)
	for step := range Steps(in) {
		route = append(route, step.Letter)
	}
	return cmp.Or(string(route), Impossible)
}
