package matrix

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/matrix"
)

type variant = func(matrix.Input) [][]int

func mistakes() []lesson.Mistake[matrix.Input, [][]int] {
	return []lesson.Mistake[matrix.Input, [][]int]{
		lesson.Wrong("shifts_up", doing(shiftUp, rotate)),
		lesson.Wrong("turns_backwards", doing(shiftDown, rotateBack)),
		lesson.Wrong("corner_overwritten",
			doing(shiftDown, losingCorner(0)), doing(shiftDown, losingCorner(1)),
			doing(shiftDown, losingCorner(2)), doing(shiftDown, losingCorner(3))),
		lesson.Wrong("sides_left_behind", doing(shiftMiddles, rotate)),
		lesson.Wrong("operations_regrouped",
			regrouped(strings.Compare), regrouped(func(a, b string) int { return strings.Compare(b, a) })),
		lesson.Wrong("two_columns_crash", crashesOnTwoColumns),
	}
}

// change is a way to do an operation in place.
type change func(rows [][]int)

func doing(shift, turn change) variant {
	return func(in matrix.Input) [][]int {
		rows := shaped(slices.Concat(in.Rows...), len(in.Rows[0]))
		for _, operation := range in.Operations {
			if operation == matrix.Rotate {
				turn(rows)
			} else {
				shift(rows)
			}
		}
		return rows
	}
}

func shiftDown(rows [][]int) {
	slices.Reverse(rows)
	slices.Reverse(rows[1:])
}

func shiftUp(rows [][]int) {
	slices.Reverse(rows[1:])
	slices.Reverse(rows)
}

func shiftMiddles(rows [][]int) {
	right := len(rows[0]) - 1
	for _, row := range rows[1:] {
		for j := 1; j < right; j++ {
			rows[0][j], row[j] = row[j], rows[0][j]
		}
	}
}

type cell struct{ row, column int }

// border lists the border's cells clockwise from the top left, and where its four corners are in that list.
func border(rows [][]int) (cells []*int, corners []int) {
	across, down := len(rows[0])-1, len(rows)-1
	var at cell
	for side, way := range []cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		corners = append(corners, len(cells))
		for range []int{across, down}[side%2] {
			cells = append(cells, &rows[at.row][at.column])
			at = cell{at.row + way.row, at.column + way.column}
		}
	}
	return cells, corners
}

// passOn moves each cell's value to the next, and the last one's to the first.
func passOn(cells []*int) {
	for _, next := range cells[1:] {
		*cells[0], *next = *next, *cells[0]
	}
}

func rotate(rows [][]int) {
	cells, _ := border(rows)
	passOn(cells)
}

func rotateBack(rows [][]int) {
	cells, _ := border(rows)
	slices.Reverse(cells)
	passOn(cells)
}

// losingCorner writes over a corner before it has passed that corner's value on.
func losingCorner(corner int) change {
	return func(rows [][]int) {
		cells, corners := border(rows)
		passOn(cells)
		*cells[(corners[corner]+1)%len(cells)] = *cells[corners[corner]]
	}
}

func regrouped(compare func(a, b string) int) variant {
	return func(in matrix.Input) [][]int {
		in.Operations = slices.SortedFunc(slices.Values(in.Operations), compare)
		return matrix.Solve(in)
	}
}

func crashesOnTwoColumns(in matrix.Input) [][]int {
	lesson.CrashIf(len(in.Rows[0]) == matrix.MinSide && rotations(in) > 0)
	return matrix.Solve(in)
}
