package blocks

import (
	"bytes"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/blocks"
)

func mistakes() []lesson.Mistake[blocks.Input, int] {
	return []lesson.Mistake[blocks.Input, int]{
		lesson.Wrong("counts_overlap_twice", countsSquares),
		lesson.Wrong("erases_while_scanning", player{erasesAtOnce: true}.solve),
		lesson.Wrong("single_round", playsOnce),
		lesson.Wrong("incomplete_fall", player{fall: board.sweepDown}.solve, player{fall: board.sweepUp}.solve),
		lesson.Wrong("clears_whole_group", player{floods: true}.solve),
		lesson.Wrong("letter_as_empty", player{takesXForEmpty: true}.solve).Accepted(),
		lesson.Wrong("swaps_height_and_width", straysInScan, straysInFall),
		lesson.Wrong("empty_cells_match", clearsForEver, player{matchesEmpty: true}.solve),
	}
}

func straysInScan(in blocks.Input) int {
	lesson.CrashIf(in.M != in.N)
	return blocks.Solve(in)
}

func straysInFall(in blocks.Input) int {
	lesson.CrashIf(in.M != in.N && blocks.Solve(in) > 0)
	return blocks.Solve(in)
}

// clearsForEver hangs because any removal leaves four empty cells at the top.
func clearsForEver(in blocks.Input) int {
	lesson.HangIf(blocks.Solve(in) > 0)
	return 0
}

func countsSquares(in blocks.Input) int {
	squares := 0
	for _, step := range blocks.Steps(in) {
		squares += len(step.Squares)
	}
	return 4 * squares
}

func playsOnce(in blocks.Input) int {
	if steps := blocks.Steps(in); steps != nil {
		return steps[0].Removed
	}
	return 0
}

// player is a way to play, which ends when a round changes nothing. The zero value is the right one.
type player struct {
	erasesAtOnce, floods, matchesEmpty, takesXForEmpty bool
	fall                                               func(board)
}

func (p player) solve(in blocks.Input) int {
	b := board{[]byte(strings.Join(in.Board, "")), in.N}
	if p.takesXForEmpty {
		b.cells = bytes.ReplaceAll(b.cells, []byte("X"), []byte{blocks.Empty})
	}
	removed := 0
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
			return removed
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
