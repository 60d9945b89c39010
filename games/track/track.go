// Package track finds the cheapest race track across a board, where corners cost extra.
// It is Programmers problem 67259.
package track

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits of a board's side.
const (
	MinSide = 3
	MaxSide = 25
)

// Every step costs StepCost, and one that turns costs CornerCost more.
const (
	StepCost   = 100
	CornerCost = 500
)

// What a cell can be.
const (
	Free = 0
	Wall = 1
)

// The faults of a board that has no track.
const (
	WalledEnd games.Kind = "track.walled_end"
	NoRoute   games.Kind = "track.no_route"
)

// Input is the arguments of solution(…).
type Input struct {
	Board [][]int `json:"board"`
}

// Cell is a place on the board. A track starts at the zero value, the top left.
type Cell struct{ Row, Column int }

// Goal is the cell at the bottom right.
func (in Input) Goal() Cell { return Cell{len(in.Board) - 1, len(in.Board) - 1} }

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	side := len(in.Board)
	err := limit.Of("board").Entries(side, MinSide, MaxSide)
	for row, cells := range in.Board {
		place := limit.Of("board", row)
		err = cmp.Or(err, place.Entries(len(cells), side, side), place.Numbers(cells, Free, Wall))
	}
	if err != nil {
		return err
	}
	for _, end := range []int{0, side - 1} {
		if in.Board[end][end] == Wall {
			return limit.Of("board", end, end).Broken(games.InputError{Kind: WalledEnd})
		}
	}
	if FewestSteps(in) == 0 {
		return limit.Of("board").Broken(games.InputError{Kind: NoRoute})
	}
	return nil
}

// Step is one step of a track.
type Step struct {
	From, To Cell
	Turns    bool // so that From is a corner
	Cost     int  // of the track so far
	// Least is the cost of the cheapest track that ends at To. If Cost is higher, this one faces a better way.
	Least int
}

// Steps returns a cheapest track of a valid input.
func Steps(in Input) []Step { return StepsTo(in, in.Goal()) }

// Solve returns the cost of a cheapest track of a valid input.
func Solve(in Input) int {
	steps := Steps(in)
	return steps[len(steps)-1].Cost
}
