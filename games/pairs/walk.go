package pairs

import "slices"

// Cell is a place on the board, counted from 0 at the top left.
type Cell struct{ Row, Column int }

func (c Cell) plus(direction Cell) Cell {
	return Cell{c.Row + direction.Row, c.Column + direction.Column}
}

func (c Cell) isOnBoard() bool { return min(c.Row, c.Column) >= 0 && max(c.Row, c.Column) < Side }

// Grid is a number for each cell, by row and then by column.
type Grid [Side][Side]int

func (g *Grid) at(cell Cell) *int { return &g[cell.Row][cell.Column] }

// Move is one press of an arrow.
type Move struct {
	From, To Cell
	IsJump   bool // Ctrl is held, which it never is for a move of one cell
}

// flood is a breadth-first search from one cell.
type flood struct {
	distances Grid
	arrivals  [Side][Side]Move
}

func newFlood(board Grid, start Cell) *flood {
	var f flood
	queue := append(make([]Cell, 0, Side*Side), start)
	offer := func(move Move) {
		if move.To != start && *f.distances.at(move.To) == 0 {
			*f.distances.at(move.To) = *f.distances.at(move.From) + 1
			f.arrivals[move.To.Row][move.To.Column] = move
			queue = append(queue, move.To)
		}
	}
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for _, direction := range [...]Cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			to := from.plus(direction)
			if !to.isOnBoard() {
				continue
			}
			offer(Move{From: from, To: to})
			for *board.at(to) == 0 && to.plus(direction).isOnBoard() {
				to = to.plus(direction)
			}
			offer(Move{From: from, To: to, IsJump: true})
		}
	}
	return &f
}

func (f *flood) walkTo(cell Cell) []Move {
	moves := make([]Move, *f.distances.at(cell))
	for i := range slices.Backward(moves) {
		moves[i] = f.arrivals[cell.Row][cell.Column]
		cell = moves[i].From
	}
	return moves
}
