// Package platforms plays out a duel on platforms that vanish when left. It is Programmers problem 92345.
package platforms

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// MaxSide is the most rows, and the most columns, of a board.
const MaxSide = 5

// NoPlatform is the fault of a player who starts on an empty cell.
const NoPlatform games.Kind = "platforms.no_platform"

// Input is the arguments of solution(…). A cell is 1 if it has a platform, and a start is [row, column].
type Input struct {
	Board [][]int `json:"board"`
	ALoc  []int   `json:"aloc"`
	BLoc  []int   `json:"bloc"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("board").Entries(len(in.Board), 1, MaxSide); err != nil {
		return err
	}
	columns := len(in.Board[0])
	err := limit.Of("board", 0).Entries(columns, 1, MaxSide)
	for row, cells := range in.Board {
		place := limit.Of("board", row)
		err = cmp.Or(err, place.Entries(len(cells), columns, columns), place.Numbers(cells, 0, 1))
	}
	if err != nil {
		return err
	}
	return cmp.Or(checkStart("aloc", in.ALoc, in.Board), checkStart("bloc", in.BLoc, in.Board))
}

func checkStart(argument string, start []int, board [][]int) error {
	if err := limit.Of(argument).Entries(len(start), 2, 2); err != nil {
		return err
	}
	row, column := start[0], start[1]
	err := cmp.Or(
		limit.Of(argument, 0).Number(row, 0, len(board)-1),
		limit.Of(argument, 1).Number(column, 0, len(board[0])-1))
	if err == nil && board[row][column] == 0 {
		return limit.Of(argument).Broken(games.InputError{Kind: NoPlatform})
	}
	return err
}

// Cell is a place on the board, counted from 0 at the top left.
type Cell struct{ Row, Column int }

// Move is a step that the player to move may take.
type Move struct {
	To    Cell
	Score int // the moves left under best play, this one included; an odd score wins
}

// Step is one position on a best line of play. A is to move in the first, and they alternate.
type Step struct {
	HasPlatform   [MaxSide][MaxSide]bool
	Mover, Waiter Cell
	Moves         []Move // in the order up, down, left, right; the last step has none
	Best          Move   // the first of the best Moves, whose score is the position's; zero in the last step
	HasFallen     bool   // the mover's platform is gone
}

// Steps follows a best line of play of a valid input, up to the position in which the loser is to move.
func Steps(in Input) (steps []Step) {
	known := scores{}
	now := opening(in)
	for {
		step := Step{
			HasPlatform: now.platforms.grid(),
			Mover:       now.mover.cell(),
			Waiter:      now.waiter.cell(),
			HasFallen:   now.hasFallen(),
		}
		for _, to := range now.mover.neighbours() {
			if !now.allows(to) {
				continue
			}
			move := Move{to.cell(), 1 + known.of(now.after(to))}
			step.Moves = append(step.Moves, move)
			if isBetter(move.Score, step.Best.Score) {
				step.Best = move
			}
		}
		steps = append(steps, step)
		if len(step.Moves) == 0 {
			return steps
		}
		now = now.after(only(step.Best.To))
	}
}

// Solve returns how many moves a valid input's game lasts under best play.
func Solve(in Input) int { return scores{}.of(opening(in)) }
