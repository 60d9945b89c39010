// Package lock says whether a key, turned and shifted, fills the holes of a lock. It is Programmers problem 60059.
package lock

import (
	"cmp"
	"iter"
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits of the side of either grid.
const (
	MinSide = 3
	MaxSide = 20
)

// Turns is how many ways the key can face.
const Turns = 4

// KeyTooLarge is the fault of a key whose side is Got, for a lock whose side is only Want.
const KeyTooLarge games.Kind = "lock.key_too_large"

// Input is the arguments of solution(…). A cell is 0 for a hole, and 1 if it is raised.
type Input struct {
	Key  [][]int `json:"key"`
	Lock [][]int `json:"lock"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(validateGrid("key", in.Key), validateGrid("lock", in.Lock))
	if err == nil && len(in.Key) > len(in.Lock) {
		return limit.Of("key").Broken(games.InputError{Kind: KeyTooLarge, Got: len(in.Key), Want: len(in.Lock)})
	}
	return err
}

func validateGrid(name string, grid [][]int) error {
	err := limit.Of(name).Entries(len(grid), MinSide, MaxSide)
	for i := 0; err == nil && i < len(grid); i++ {
		row := limit.Of(name, i)
		err = cmp.Or(row.Entries(len(grid[i]), len(grid), len(grid)), row.Numbers(grid[i], 0, 1))
	}
	return err
}

// Margin is how many cells of the sheet lie on each side of the lock. It lets the key touch the lock by a corner.
func (in Input) Margin() int { return len(in.Key) - 1 }

// Holes counts those of the lock.
func (in Input) Holes() (holes int) {
	for _, cell := range slices.Concat(in.Lock...) {
		holes += 1 - cell
	}
	return holes
}

// Turned returns a copy of a square grid after a quarter turn clockwise.
func Turned(grid [][]int) [][]int {
	turned := make([][]int, len(grid))
	for _, row := range slices.Backward(grid) {
		for column, cell := range row {
			turned[column] = append(turned[column], cell)
		}
	}
	return turned
}

// Step is one placement of the key on the sheet.
type Step struct {
	Turn      int     // quarter turns clockwise
	Key       [][]int // as turned; the steps of one turn share it
	Top, Left int     // the row and the column of the sheet, from 0, on which the key begins
	Unfilled  int     // holes of the lock that have no tooth, so that their sum is 0
	Clashes   int     // raised cells of the lock that have a tooth, so that their sum is 2
}

// Opens reports whether every sum inside the lock is 1.
func (s Step) Opens() bool { return s.Unfilled == 0 && s.Clashes == 0 }

// Steps tries every placement in which the key touches the lock of a valid input, turn by turn and in reading order.
// It goes on after one that opens the lock.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		key := in.Key
		holes := in.Holes()
		places := len(in.Lock) + in.Margin()
		for turn := range Turns {
			for at := range places * places {
				step := Step{Turn: turn, Key: key, Top: at / places, Left: at % places, Unfilled: holes}
				step.press(in)
				if !yield(step) {
					return
				}
			}
			key = Turned(key)
		}
	}
}

// press counts what the teeth that lie inside the lock fill, and what they clash with.
func (s *Step) press(in Input) {
	top := s.Top - in.Margin()
	left := s.Left - in.Margin()
	for row := max(top, 0); row < min(top+len(s.Key), len(in.Lock)); row++ {
		for column := max(left, 0); column < min(left+len(s.Key), len(in.Lock)); column++ {
			tooth := s.Key[row-top][column-left]
			if in.Lock[row][column] == 0 {
				s.Unfilled -= tooth
			} else {
				s.Clashes += tooth
			}
		}
	}
}

// Solve reports whether the key of a valid input opens its lock.
// The rules do not say whether a key may be held clear of a lock that has no holes. Here it may.
func Solve(in Input) bool {
	for step := range Steps(in) {
		if step.Opens() {
			return true
		}
	}
	return in.Holes() == 0
}
