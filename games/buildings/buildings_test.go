package buildings

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func level(rows, columns, durability int) [][]int {
	return slices.Repeat([][]int{slices.Repeat([]int{durability}, columns)}, rows)
}

func TestLimits(t *testing.T) {
	many := slices.Repeat([][]int{{1, 0, 0, 0, 0, 1}}, 250_001)
	on := func(board [][]int) Input { return Input{board, many[:1]} }
	using := func(skill ...int) Input { return Input{level(2, 3, 1), [][]int{skill}} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: on(level(1, 1, 1))},
		{Input: Input{level(1000, 1000, 1000), many[1:]}},
		{Input: using(2, 1, 2, 1, 2, 500)},
		{Input: on(nil), Kind: games.ListLength, Where: "board"},
		{Input: on(level(1001, 1, 1)), Kind: games.ListLength, Where: "board"},
		{Input: on(level(1, 0, 1)), Kind: games.ListLength, Where: "board[0]"},
		{Input: on(level(1, 1001, 1)), Kind: games.ListLength, Where: "board[0]"},
		{Input: on([][]int{{1, 1}, {1}}), Kind: games.ListLength, Where: "board[1]"},
		{Input: on(level(1, 1, 0)), Kind: games.OutOfRange, Where: "board[0][0]"},
		{Input: on(level(1, 1, 1001)), Kind: games.OutOfRange, Where: "board[0][0]"},
		{Input: Input{level(1, 1, 1), nil}, Kind: games.ListLength, Where: "skill"},
		{Input: Input{level(1, 1, 1), many}, Kind: games.ListLength, Where: "skill"},
		{Input: using(1, 0, 0, 0, 0), Kind: games.ListLength, Where: "skill[0]"},
		{Input: using(1, 0, 0, 0, 0, 1, 1), Kind: games.ListLength, Where: "skill[0]"},
		{Input: using(0, 0, 0, 0, 0, 1), Kind: games.OutOfRange, Where: "skill[0][0]"},
		{Input: using(3, 0, 0, 0, 0, 1), Kind: games.OutOfRange, Where: "skill[0][0]"},
		{Input: using(1, -1, 0, 0, 0, 1), Kind: games.OutOfRange, Where: "skill[0][1]"},
		{Input: using(1, 2, 0, 2, 0, 1), Kind: games.OutOfRange, Where: "skill[0][1]"},
		{Input: using(1, 0, -1, 0, 0, 1), Kind: games.OutOfRange, Where: "skill[0][2]"},
		{Input: using(1, 0, 3, 0, 3, 1), Kind: games.OutOfRange, Where: "skill[0][2]"},
		{Input: using(1, 1, 0, 0, 0, 1), Kind: games.OutOfRange, Where: "skill[0][3]"},
		{Input: using(1, 0, 0, 2, 0, 1), Kind: games.OutOfRange, Where: "skill[0][3]"},
		{Input: using(1, 0, 1, 0, 0, 1), Kind: games.OutOfRange, Where: "skill[0][4]"},
		{Input: using(1, 0, 0, 0, 3, 1), Kind: games.OutOfRange, Where: "skill[0][4]"},
		{Input: using(1, 0, 0, 0, 0, 0), Kind: games.OutOfRange, Where: "skill[0][5]"},
		{Input: using(1, 0, 0, 0, 0, 501), Kind: games.OutOfRange, Where: "skill[0][5]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[int]Input{
		10: {
			level(4, 5, 5),
			[][]int{{1, 0, 0, 3, 4, 4}, {1, 2, 0, 2, 3, 2}, {2, 1, 0, 3, 1, 2}, {1, 0, 1, 3, 3, 1}},
		},
		6: {
			[][]int{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}},
			[][]int{{1, 1, 1, 2, 2, 4}, {1, 0, 0, 1, 1, 2}, {2, 2, 0, 2, 0, 100}},
		},
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestTwoSweepsTurnFourMarksIntoARectangle(t *testing.T) {
	var got []string
	for step := range Steps(Input{[][]int{{3, 4}, {5, 6}}, [][]int{{1, 0, 0, 1, 1, 3}}}) {
		got = append(got, fmt.Sprint(step.Stage, step.Grid))
	}
	want := []string{
		"0 [[-3 0 3] [0 0 0] [3 0 -3]]",
		"1 [[-3 -3 0] [0 0 0] [3 3 0]]",
		"2 [[-3 -3 0] [-3 -3 0] [0 0 0]]",
		"3 [[0 1] [2 3]]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAgreesWithFollowingEachBuilding(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		rows, columns := 1+random.IntN(5), 1+random.IntN(5)
		in := Input{Board: make([][]int, rows)}
		for range 1 + random.IntN(6) {
			top, left := random.IntN(rows), random.IntN(columns)
			bottom, right := top+random.IntN(rows-top), left+random.IntN(columns-left)
			in.Skill = append(in.Skill, []int{1 + random.IntN(2), top, left, bottom, right, 1 + random.IntN(4)})
		}
		want := 0
		for row := range rows {
			for column := range columns {
				durability := 1 + random.IntN(4)
				in.Board[row] = append(in.Board[row], durability)
				for _, skill := range in.Skill {
					if skill[1] <= row && row <= skill[3] && skill[2] <= column && column <= skill[4] {
						durability += []int{Attack: -1, Repair: 1}[skill[0]] * skill[5]
					}
				}
				if durability >= 1 {
					want++
				}
			}
		}
		if got, err := Solve(in), in.Validate(); got != want || err != nil {
			t.Fatalf("%v: got %d and %v, want %d", in, got, err, want)
		}
	}
}
