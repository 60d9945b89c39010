package blocks

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/blocks"
)

func mistakes() []puzzle.Mistake[blocks.Input] {
	return []puzzle.Mistake[blocks.Input]{
		puzzle.Wrong("counts_overlap_twice", countsSquares),
		puzzle.Wrong("erases_while_scanning", player{erasesAtOnce: true}.solve),
		puzzle.Wrong("single_round", playsOnce),
		puzzle.Wrong("incomplete_fall", player{fall: board.sweepDown}.solve, player{fall: board.sweepUp}.solve),
		puzzle.Wrong("clears_whole_group", player{floods: true}.solve),
		puzzle.Wrong("letter_as_empty", takesXForEmpty).Accepted(),
		// The second scans without harm, and strays only when blocks fall.
		puzzle.Wrong("swaps_height_and_width", failsIf(coach.Crash(), func(in blocks.Input) bool { return in.M != in.N }),
			failsIf(coach.Crash(), func(in blocks.Input) bool { return in.M != in.N && removesAny(in) })),
		// Any removal leaves four empty cells at the top.
		puzzle.Wrong("empty_cells_match", failsIf(coach.Timeout(), removesAny), player{matchesEmpty: true}.solve),
	}
}

func removesAny(in blocks.Input) bool { return blocks.Solve(in) > 0 }

func failsIf(failure coach.Result, fails func(blocks.Input) bool) func(blocks.Input) coach.Result {
	return func(in blocks.Input) coach.Result {
		if fails(in) {
			return failure
		}
		return coach.Right()
	}
}

func countsSquares(in blocks.Input) coach.Result {
	squares := 0
	for _, step := range blocks.Steps(in) {
		squares += len(step.Squares)
	}
	return coach.Returned(4 * squares)
}

func playsOnce(in blocks.Input) coach.Result {
	if steps := blocks.Steps(in); steps != nil {
		return coach.Returned(steps[0].Removed)
	}
	return coach.Right()
}

func takesXForEmpty(in blocks.Input) coach.Result {
	in.Board = changed(in.Board, func(row string) string { return strings.ReplaceAll(row, "X", string(blocks.Empty)) })
	return player{}.solve(in)
}

// player is a way to play, which ends when a round changes nothing. The zero value is the right one.
type player struct {
	erasesAtOnce, floods, matchesEmpty bool
	fall                               func(board)
}

func (p player) solve(in blocks.Input) coach.Result {
	b, removed := board{[]byte(strings.Join(in.Board, "")), in.N}, 0
	if p.fall == nil {
		p.fall = board.settle
	}
	for {
		before := slices.Clone(b.cells)
		for at, isMarked := range p.mark(b) {
			if isMarked {
				b.cells[at] = blocks.Empty
				removed++
			}
		}
		if slices.Equal(b.cells, before) {
			return coach.Returned(removed)
		}
		p.fall(b)
	}
}

func (p player) mark(b board) []bool {
	marked := make([]bool, len(b.cells))
	for at, kind := range b.cells[:len(b.cells)-b.width] {
		if at%b.width == b.width-1 || kind == blocks.Empty && !p.matchesEmpty {
			continue
		}
		square := []int{at, at + 1, at + b.width, at + b.width + 1}
		if slices.ContainsFunc(square, func(i int) bool { return b.cells[i] != kind || p.erasesAtOnce && marked[i] }) {
			continue
		}
		if p.floods {
			b.flood(marked, at)
		}
		for _, i := range square {
			marked[i] = true
		}
	}
	return marked
}

// board is the rows in turn, from the top.
type board struct {
	cells []byte
	width int
}

func (b board) flood(marked []bool, at int) {
	marked[at] = true
	for _, next := range []int{at - b.width, at + b.width, at - 1, at + 1} {
		touches := next >= 0 && next < len(b.cells) && (next/b.width == at/b.width || next%b.width == at%b.width)
		if touches && !marked[next] && b.cells[next] == b.cells[at] {
			b.flood(marked, next)
		}
	}
}

// drop moves a block down by one cell, and reports whether there was room.
func (b board) drop(at int) bool {
	below := at + b.width
	if below >= len(b.cells) || b.cells[at] == blocks.Empty || b.cells[below] != blocks.Empty {
		return false
	}
	b.cells[at], b.cells[below] = blocks.Empty, b.cells[at]
	return true
}

func (b board) sweepDown() {
	for at := range b.cells {
		b.drop(at)
	}
}

func (b board) sweepUp() {
	for at := range slices.Backward(b.cells) {
		b.drop(at)
	}
}

func (b board) settle() {
	for at := range slices.Backward(b.cells) {
		for b.drop(at) {
			at += b.width
		}
	}
}
