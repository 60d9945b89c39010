// Package rectangles clears blocks by dropping cells that make them rectangles. It is Programmers problem 42894.
package rectangles

import "slices"

// Input is the arguments of solution(…). A cell of the board is a block's number, or 0.
type Input struct {
	Board [][]int `json:"board"`
}

// Cell is a place on the board, counted from 0 at the top left.
type Cell struct{ Row, Column int }

// Step is what becomes of one block.
type Step struct {
	Block                int
	TopLeft, BottomRight Cell    // the corners of its box
	Gaps                 [2]Cell // the cells of the box that are not the block's
	IsHopeless           bool    // the block covers a gap of its own
	Blockers             []int   // the other blocks that start in or above its gaps, by rising number
	Remaining            []int   // those of the blockers that never go
	Round                int     // 1 if it can go at once, or one after its last blocker; 0 if it never goes
	Total                int     // the blocks gone so far
}

// Steps lists the blocks of a valid input that go, round by round, and then those that stay.
func Steps(in Input) []Step {
	var blocks [MaxBlock + 1]Step
	var waitsFor [MaxBlock + 1]int // how many of each block's blockers are still there
	var shades [MaxBlock + 1][]int // the blocks that each one is a blocker of
	var steps []Step
	for number, outline := range in.outlines() {
		if outline.cells == 0 {
			continue
		}
		block := in.inspect(number, outline)
		blocks[number] = block
		waitsFor[number] = len(block.Blockers)
		for _, blocker := range block.Blockers {
			shades[blocker] = append(shades[blocker], number)
		}
	}
	removeIfLit := func(number, round int) {
		if block := &blocks[number]; block.Block != 0 && !block.IsHopeless && waitsFor[number] == 0 {
			block.Round = round
			block.Total = len(steps) + 1
			steps = append(steps, *block)
		}
	}
	for number := range blocks {
		removeIfLit(number, 1)
	}
	// The steps are also the queue, and so grow while they are read.
	for i := 0; i < len(steps); i++ {
		for _, number := range shades[steps[i].Block] {
			waitsFor[number]--
			removeIfLit(number, steps[i].Round+1)
		}
	}
	return append(steps, staying(blocks[:], len(steps))...)
}

// Solve returns the most blocks that can be removed from a valid input.
func Solve(in Input) (total int) {
	for _, step := range Steps(in) {
		total = step.Total
	}
	return total
}

// inspect finds a block's gaps, and what keeps the light from them.
func (in Input) inspect(number int, o outline) Step {
	step := Step{Block: number, TopLeft: o.topLeft, BottomRight: o.bottomRight, Gaps: in.gaps(number, o)}
	for _, gap := range step.Gaps {
		for _, row := range in.Board[:gap.Row+1] {
			if cover := row[gap.Column]; cover == number {
				step.IsHopeless = true
			} else if cover != 0 {
				step.Blockers = append(step.Blockers, cover)
			}
		}
	}
	slices.Sort(step.Blockers)
	step.Blockers = slices.Compact(step.Blockers)
	return step
}

// staying returns the steps of the blocks, indexed by number, that no round has removed.
func staying(blocks []Step, total int) (steps []Step) {
	for _, block := range blocks {
		if block.Block == 0 || block.Round != 0 {
			continue
		}
		for _, blocker := range block.Blockers {
			if blocks[blocker].Round == 0 {
				block.Remaining = append(block.Remaining, blocker)
			}
		}
		block.Total = total
		steps = append(steps, block)
	}
	return steps
}

// outline is the smallest box round the cells that have one number.
type outline struct {
	topLeft, bottomRight Cell
	cells                int
}

// outlines is indexed by number. One that is not on the board has no cells.
func (in Input) outlines() (outlines [MaxBlock + 1]outline) {
	for row, numbers := range in.Board {
		for column, number := range numbers {
			if number == 0 {
				continue
			}
			o := &outlines[number]
			if o.cells == 0 {
				o.topLeft = Cell{row, column}
			}
			o.topLeft.Column = min(o.topLeft.Column, column)
			o.bottomRight = Cell{row, max(o.bottomRight.Column, column)}
			o.cells++
		}
	}
	return outlines
}

// gaps returns the two cells that a block of four leaves in a box of six.
func (in Input) gaps(number int, o outline) (gaps [2]Cell) {
	found := 0
	for row := o.topLeft.Row; row <= o.bottomRight.Row; row++ {
		for column := o.topLeft.Column; column <= o.bottomRight.Column; column++ {
			if in.Board[row][column] != number {
				gaps[found] = Cell{row, column}
				found++
			}
		}
	}
	return gaps
}
