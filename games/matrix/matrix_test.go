package matrix

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	turns := slices.Repeat([]string{Rotate}, 100_001)
	of := func(rows ...[]int) Input { return Input{rows, turns[:1]} }
	sized := func(height, width int) Input {
		return of(slices.Repeat([][]int{slices.Repeat([]int{1}, width)}, height)...)
	}
	square := [][]int{{1, 1}, {1, 1e6}}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: sized(50_000, 2)},
		{Input: sized(2, 50_000)},
		{Input: Input{square, turns[1:]}},
		{Input: sized(1, 4), Kind: games.ListLength, Where: "rc"},
		{Input: sized(50_001, 2), Kind: games.ListLength, Where: "rc"},
		{Input: sized(4, 1), Kind: games.ListLength, Where: "rc[0]"},
		{Input: sized(2, 50_001), Kind: games.ListLength, Where: "rc[0]"},
		{Input: sized(11, 9091), Kind: TooManyCells, Where: "rc"},
		{Input: of([]int{1, 1}, []int{1, 1, 1}), Kind: games.ListLength, Where: "rc[1]"},
		{Input: of([]int{1, 1, 1}, []int{1, 1}), Kind: games.ListLength, Where: "rc[1]"},
		{Input: of([]int{1, 0}, []int{1, 1}), Kind: games.OutOfRange, Where: "rc[0][1]"},
		{Input: of([]int{1, 1}, []int{1e6 + 1, 1}), Kind: games.OutOfRange, Where: "rc[1][0]"},
		{Input: Input{square, nil}, Kind: games.ListLength, Where: "operations"},
		{Input: Input{square, turns}, Kind: games.ListLength, Where: "operations"},
		{Input: Input{square, []string{ShiftRow, "Shift"}}, Kind: games.BadForm, Where: "operations[1]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[string]Input{
		"[[8 9 6] [4 1 2] [7 5 3]]": {
			[][]int{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}, []string{Rotate, ShiftRow}},
		"[[8 3 3] [4 9 7] [3 8 6]]": {
			[][]int{{8, 6, 3}, {3, 3, 7}, {8, 4, 9}}, []string{Rotate, ShiftRow, ShiftRow}},
		"[[1 6 7 8] [5 9 10 4] [2 3 12 11]]": {
			[][]int{{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}},
			[]string{ShiftRow, Rotate, ShiftRow, Rotate}},
	} {
		if got := fmt.Sprint(Solve(in)); got != want {
			t.Errorf("%v: got %s, want %s", in, got, want)
		}
	}
}

func moveEachCell(rows [][]int, operation string) [][]int {
	bottom, right := len(rows)-1, len(rows[0])-1
	moved := make([][]int, len(rows))
	for y, row := range rows {
		for x, value := range row {
			switch {
			case operation == ShiftRow:
				value = rows[(y+bottom)%len(rows)][x]
			case y == 0 && x > 0:
				value = row[x-1]
			case x == right:
				value = rows[y-1][x]
			case y == bottom:
				value = row[x+1]
			case x == 0:
				value = rows[y+1][x]
			}
			moved[y] = append(moved[y], value)
		}
	}
	return moved
}

func TestAgreesWithMovingEachCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		var in Input
		bottom, right := 1+random.IntN(4), 1+random.IntN(5)
		for range bottom + 1 {
			var row []int
			for range right + 1 {
				row = append(row, 1+random.IntN(999))
			}
			in.Rows = append(in.Rows, row)
		}
		for range 1 + random.IntN(20) {
			in.Operations = append(in.Operations, []string{ShiftRow, Rotate}[random.IntN(2)])
		}
		rows := in.Rows
		for step := range Steps(in) {
			var want Crossing
			if step.Operation == Rotate {
				want = Crossing{rows[0][0], rows[0][right-1], rows[bottom][right], rows[bottom][1]}
			}
			rows = moveEachCell(rows, step.Operation)
			if step.Crossing != want || !slices.EqualFunc(step.Rows(), rows, slices.Equal) {
				t.Fatalf("%v: got %v by %v, want %v by %v", in, step.Rows(), step.Crossing, rows, want)
			}
		}
		if got := Solve(in); !slices.EqualFunc(got, rows, slices.Equal) {
			t.Fatalf("%v: got %v, want %v", in, got, rows)
		}
	}
}
