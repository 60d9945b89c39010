package crane

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/crane"
)

func mistakes() []lesson.Mistake[crane.Input, int] {
	return []lesson.Mistake[crane.Input, int]{
		lesson.Wrong("counts_pairs", func(in crane.Input) int { return crane.Solve(in) / 2 }),
		lesson.Wrong("forgets_doll_below", claw{forgets: true}.solve),
		lesson.Wrong("empty_pick_as_doll", claw{dropsNothing: true}.solve),
		lesson.Wrong("stops_at_empty_column", claw{stops: true}.solve),
		lesson.Wrong("burst_doll_stays_on_board", claw{leavesMatched: true}.solve),
		lesson.Wrong("skips_top_row", claw{firstRow: 1}.solve),
		lesson.Wrong("five_columns_only", claw{fiveColumns: true}.solve, func(in crane.Input) int {
			lesson.CrashIf(slices.Max(in.Moves) > crane.MinSide)
			return crane.Solve(in)
		}),
	}
}

// claw is a way to play. The zero value is the right one.
type claw struct {
	forgets       bool // the basket remembers only its top doll
	dropsNothing  bool // an empty column gives a doll numbered 0
	stops         bool // at an empty column
	leavesMatched bool
	fiveColumns   bool
	firstRow      int
}

func (c claw) solve(in crane.Input) (vanished int) {
	var board [][]int
	for _, cells := range in.Board[c.firstRow:] {
		board = append(board, slices.Clone(cells))
	}
	var basket []int
	for _, move := range in.Moves {
		cell := new(int)
		if row := slices.IndexFunc(board, func(cells []int) bool { return cells[move-1] != 0 }); row >= 0 {
			cell = &board[row][move-1]
		}
		switch last := len(basket) - 1; {
		case *cell == 0 && c.stops:
			return vanished
		case *cell == 0 && !c.dropsNothing, c.fiveColumns && move > crane.MinSide:
		case last < 0 || basket[last] != *cell:
			basket = append(basket, *cell)
			*cell = 0
		default:
			vanished += 2
			basket = basket[:last]
			if c.forgets {
				basket = nil
			}
			if !c.leavesMatched {
				*cell = 0
			}
		}
	}
	return vanished
}
