// Package buildings counts what stands after attacks and repairs on rectangles. It is Programmers problem 92344.
package buildings

import (
	"cmp"
	"iter"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxSide       = 1000
	MaxDurability = 1000
	MaxSkills     = 250_000
	MaxDegree     = 500
)

// The types of a skill.
const (
	Attack = 1
	Repair = 2
)

// Input is the arguments of solution(…). A skill is [type, r1, c1, r2, c2, degree].
type Input struct {
	Board [][]int `json:"board"`
	Skill [][]int `json:"skill"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("board").Entries(len(in.Board), 1, MaxSide); err != nil {
		return err
	}
	columns := len(in.Board[0])
	err := limit.Of("board", 0).Entries(columns, 1, MaxSide)
	for row := 0; err == nil && row < len(in.Board); row++ {
		place := limit.Of("board", row)
		err = cmp.Or(
			place.Entries(len(in.Board[row]), columns, columns),
			place.Numbers(in.Board[row], 1, MaxDurability))
	}
	err = cmp.Or(err, limit.Of("skill").Entries(len(in.Skill), 1, MaxSkills))
	for i := 0; err == nil && i < len(in.Skill); i++ {
		err = checkSkill(i, in.Skill[i], len(in.Board), columns)
	}
	return err
}

func checkSkill(i int, skill []int, rows, columns int) error {
	if err := limit.Of("skill", i).Entries(len(skill), 6, 6); err != nil {
		return err
	}
	least := [...]int{Attack, 0, 0, skill[1], skill[2], 1}
	most := [...]int{Repair, rows - 1, columns - 1, rows - 1, columns - 1, MaxDegree}
	for at, value := range skill {
		if value < least[at] || value > most[at] {
			return limit.Of("skill", i, at).Number(value, least[at], most[at])
		}
	}
	return nil
}

// Stage says what a step has just done to the grid.
type Stage int

// The stages, in order. Marked comes once for each skill, and the others once in all.
const (
	Marked      Stage = iota // one more skill's corners are marked
	SweptAcross              // each row holds its running totals
	SweptDown                // each column does too, so a cell holds its building's whole change
	Applied                  // the board is added, so a cell holds its building's final durability
)

// Mark is an amount that is added to one cell of the grid.
type Mark struct{ Row, Column, Amount int }

// Step is the grid after one stage.
type Step struct {
	Stage    Stage
	Marks    [4]Mark // if Marked: top left, top right, bottom left, bottom right
	Grid     [][]int // a row and a column larger than the board until Applied; the next step overwrites it
	Standing int     // if Applied
}

// Steps marks the skills of a valid input, sweeps twice, and adds the board.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		grid := make([][]int, len(in.Board)+1)
		for row := range grid {
			grid[row] = make([]int, len(in.Board[0])+1)
		}
		for _, skill := range in.Skill {
			marks := corners(skill)
			for _, mark := range marks {
				grid[mark.Row][mark.Column] += mark.Amount
			}
			if !yield(Step{Stage: Marked, Marks: marks, Grid: grid}) {
				return
			}
		}
		sweepAcross(grid)
		if !yield(Step{Stage: SweptAcross, Grid: grid}) {
			return
		}
		sweepDown(grid)
		if yield(Step{Stage: SweptDown, Grid: grid}) {
			yield(apply(in.Board, grid))
		}
	}
}

func corners(skill []int) [4]Mark {
	top, left := skill[1], skill[2]
	below, beyond := skill[3]+1, skill[4]+1
	change := skill[5]
	if skill[0] == Attack {
		change = -change
	}
	return [4]Mark{{top, left, change}, {top, beyond, -change}, {below, left, -change}, {below, beyond, change}}
}

func sweepAcross(grid [][]int) {
	for _, cells := range grid {
		for column := 1; column < len(cells); column++ {
			cells[column] += cells[column-1]
		}
	}
}

func sweepDown(grid [][]int) {
	for row := 1; row < len(grid); row++ {
		for column, above := range grid[row-1] {
			grid[row][column] += above
		}
	}
}

func apply(board, grid [][]int) Step {
	step := Step{Stage: Applied, Grid: grid[:len(board)]}
	for row, durabilities := range board {
		grid[row] = grid[row][:len(durabilities)]
		for column, durability := range durabilities {
			grid[row][column] += durability
			if grid[row][column] > 0 {
				step.Standing++
			}
		}
	}
	return step
}

// Solve returns how many buildings of a valid input are left standing.
func Solve(in Input) (standing int) {
	for step := range Steps(in) {
		standing = step.Standing
	}
	return standing
}
