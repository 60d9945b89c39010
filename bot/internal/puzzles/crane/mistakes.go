package crane

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/crane"
)

func mistakes() []puzzle.Mistake[crane.Input] {
	return []puzzle.Mistake[crane.Input]{
		puzzle.Wrong("counts_pairs", func(in crane.Input) coach.Result { return coach.Returned(crane.Solve(in) / 2) }),
		puzzle.Wrong("forgets_doll_below", claw{forgets: true}.solve),
		puzzle.Wrong("empty_pick_as_doll", claw{dropsNothing: true}.solve),
		puzzle.Wrong("stops_at_empty_column", claw{stops: true}.solve),
		puzzle.Wrong("burst_doll_stays_on_board", claw{leavesMatched: true}.solve),
		puzzle.Wrong("skips_top_row", claw{firstRow: 1}.solve),
		puzzle.Wrong("five_columns_only", claw{fiveColumns: true}.solve, func(in crane.Input) coach.Result {
			if slices.Max(in.Moves) > crane.MinSide {
				return coach.Crash()
			}
			return coach.Right()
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

func (c claw) solve(in crane.Input) coach.Result {
	board, vanished := copyOf(in.Board)[c.firstRow:], 0
	var basket []int
	for _, move := range in.Moves {
		cell := new(int)
		if row := slices.IndexFunc(board, func(cells []int) bool { return cells[move-1] != 0 }); row >= 0 {
			cell = &board[row][move-1]
		}
		if *cell == 0 && c.stops {
			break
		} else if *cell == 0 && !c.dropsNothing || c.fiveColumns && move > crane.MinSide {
			continue
		}
		if last := len(basket) - 1; last < 0 || basket[last] != *cell {
			basket, *cell = append(basket, *cell), 0
			continue
		}
		basket, vanished = basket[:len(basket)-1], vanished+2
		if c.forgets {
			basket = nil
		}
		if !c.leavesMatched {
			*cell = 0
		}
	}
	return coach.Returned(vanished)
}
