package robot

import (
	"cmp"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinSize = 5
	MaxSize = 100
)

// The faults of a board.
const (
	StartBlocked games.Kind = "robot.start_blocked" // a cell on which the robot starts is a wall
	Unreachable  games.Kind = "robot.unreachable"   // the robot cannot get to the bottom-right cell
)

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	size := len(in.Board)
	err := limit.Of("board").Entries(size, MinSize, MaxSize)
	for row := 0; err == nil && row < size; row++ {
		err = cmp.Or(
			limit.Of("board", row).Entries(len(in.Board[row]), size, size),
			limit.Of("board", row).Numbers(in.Board[row], 0, 1))
	}
	if err != nil {
		return err
	}
	for column, cell := range in.Board[0][:2] {
		if cell != 0 {
			return limit.Of("board", 0, column).Broken(games.InputError{Kind: StartBlocked})
		}
	}
	if !lastStep(in).IsGoal {
		return limit.Of("board").Broken(games.InputError{Kind: Unreachable})
	}
	return nil
}
