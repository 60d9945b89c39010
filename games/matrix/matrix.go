// Package matrix shifts the rows of a matrix and turns its border. It is Programmers problem 118670.
package matrix

import (
	"iter"
	"slices"
)

// The operations.
const (
	ShiftRow = "ShiftRow"
	Rotate   = "Rotate"
)

// Input is the arguments of solution(…).
type Input struct {
	Rows       [][]int  `json:"rc"`
	Operations []string `json:"operations"`
}

// Crossing is the four numbers that a Rotate passes across the cuts. With two columns the middles
// are empty, so a number that enters one leaves it at once.
type Crossing struct {
	TopLeft     int // from the first column to the top middle
	TopRight    int // from the top middle to the last column
	BottomRight int // from the last column to the bottom middle
	BottomLeft  int // from the bottom middle to the first column
}

// Step is one operation.
type Step struct {
	Operation string
	Crossing  Crossing // zero for a ShiftRow, after which the top row is what moved
	parts     *parts
}

// Rows puts the matrix together, as it is afterwards. That takes time for every cell,
// and must be done before the next step is taken.
func (s Step) Rows() [][]int { return s.parts.join() }

// Steps applies the operations of a valid input, each in constant time.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		matrix := cut(in.Rows)
		for _, operation := range in.Operations {
			step := Step{Operation: operation, parts: matrix}
			if operation == Rotate {
				step.Crossing = matrix.rotate()
			} else {
				matrix.shiftRow()
			}
			if !yield(step) {
				return
			}
		}
	}
}

// Solve returns the final matrix of a valid input.
func Solve(in Input) [][]int {
	var last Step
	for step := range Steps(in) {
		last = step
	}
	return last.Rows()
}

// The parts of a matrix are its first column, its last column, and the rows' middles.
type parts struct {
	left, right deque
	stack       deque // indexes of middles, from the top row down
	middles     []deque
}

func cut(rows [][]int) *parts {
	height, width := len(rows), len(rows[0])
	p := &parts{
		left:    deque{items: make([]int, height)},
		right:   deque{items: make([]int, height)},
		stack:   deque{items: make([]int, height)},
		middles: make([]deque, height),
	}
	for i, row := range rows {
		p.left.items[i] = row[0]
		p.right.items[i] = row[width-1]
		p.stack.items[i] = i
		p.middles[i].items = slices.Clone(row[1 : width-1])
	}
	return p
}

func (p *parts) middle(row int) *deque { return &p.middles[p.stack.at(row)] }

func (p *parts) shiftRow() {
	bottom := len(p.middles) - 1
	p.left.pushFront(p.left.at(bottom))
	p.stack.pushFront(p.stack.at(bottom))
	p.right.pushFront(p.right.at(bottom))
}

func (p *parts) rotate() (crossing Crossing) {
	crossing.TopLeft = p.left.at(0)
	crossing.TopRight = p.middle(0).pushFront(crossing.TopLeft)
	crossing.BottomRight = p.right.pushFront(crossing.TopRight)
	crossing.BottomLeft = p.middle(len(p.middles) - 1).pushBack(crossing.BottomRight)
	p.left.pushBack(crossing.BottomLeft)
	return crossing
}

func (p *parts) join() [][]int {
	rows := make([][]int, len(p.middles))
	for i := range rows {
		middle := p.middle(i)
		rows[i] = slices.Concat(
			[]int{p.left.at(i)},
			middle.items[middle.front:],
			middle.items[:middle.front],
			[]int{p.right.at(i)})
	}
	return rows
}

// A deque is a ring of fixed length: an item pushed in at one end pushes one out at the other.
type deque struct {
	items []int
	front int
}

func (d *deque) at(index int) int { return d.items[(d.front+index)%len(d.items)] }

func (d *deque) pushFront(item int) (pushedOut int) {
	if len(d.items) == 0 {
		return item
	}
	d.front = (d.front + len(d.items) - 1) % len(d.items)
	pushedOut = d.items[d.front]
	d.items[d.front] = item
	return pushedOut
}

func (d *deque) pushBack(item int) (pushedOut int) {
	if len(d.items) == 0 {
		return item
	}
	pushedOut = d.items[d.front]
	d.items[d.front] = item
	d.front = (d.front + 1) % len(d.items)
	return pushedOut
}
