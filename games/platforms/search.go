package platforms

import "math/bits"

// A cellSet has one bit for each cell.
type cellSet uint32

// Rows are one bit wider than the board, so that a step off the side finds no platform.
const rowBits = MaxSide + 1

func only(cell Cell) cellSet { return 1 << (cell.Row*rowBits + cell.Column) }

func (s cellSet) cell() Cell {
	bit := bits.TrailingZeros32(uint32(s))
	return Cell{bit / rowBits, bit % rowBits}
}

func (s cellSet) neighbours() [4]cellSet {
	return [4]cellSet{s >> rowBits, s << rowBits, s >> 1, s << 1}
}

func (s cellSet) grid() (has [MaxSide][MaxSide]bool) {
	for row := range MaxSide {
		for column := range MaxSide {
			has[row][column] = s&only(Cell{row, column}) != 0
		}
	}
	return has
}

// A position does not say who is A and who is B, because its score does not depend on that.
type position struct{ platforms, mover, waiter cellSet }

func opening(in Input) position {
	start := position{mover: only(Cell{in.ALoc[0], in.ALoc[1]}), waiter: only(Cell{in.BLoc[0], in.BLoc[1]})}
	for row, cells := range in.Board {
		for column, cell := range cells {
			if cell == 1 {
				start.platforms |= only(Cell{row, column})
			}
		}
	}
	return start
}

func (p position) hasFallen() bool { return p.platforms&p.mover == 0 }

func (p position) allows(to cellSet) bool { return !p.hasFallen() && p.platforms&to != 0 }

func (p position) after(to cellSet) position {
	return position{platforms: p.platforms &^ p.mover, mover: p.waiter, waiter: to}
}

// The scores are the moves left under best play, for each position that has been searched.
type scores map[position]int

func (known scores) of(p position) int {
	best, isKnown := known[p]
	if isKnown {
		return best
	}
	for _, to := range p.mover.neighbours() {
		if !p.allows(to) {
			continue
		}
		if score := 1 + known.of(p.after(to)); isBetter(score, best) {
			best = score
		}
	}
	known[p] = best
	return best
}

// A player prefers a win to a loss, a quicker win, and a slower loss. Any move is thus better than 0.
func isBetter(score, than int) bool {
	wins := score%2 == 1
	if than%2 == 1 {
		return wins && score < than
	}
	return wins || score > than
}
