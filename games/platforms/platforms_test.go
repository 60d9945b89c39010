package platforms

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func full(rows, columns int) [][]int {
	return slices.Repeat([][]int{slices.Repeat([]int{1}, columns)}, rows)
}

func TestLimits(t *testing.T) {
	corner := []int{0, 0}
	on := func(board [][]int) Input { return Input{board, corner, corner} }
	holed := [][]int{{1, 0, 1}, {1, 1, 1}}
	withA := func(start ...int) Input { return Input{holed, start, corner} }
	withB := func(start ...int) Input { return Input{holed, corner, start} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: on(full(1, 1))},
		{Input: on(full(5, 5))},
		{Input: withA(1, 2)},
		{Input: withB(1, 2)},
		{Input: on(nil), Kind: games.ListLength, Where: "board"},
		{Input: on(full(6, 1)), Kind: games.ListLength, Where: "board"},
		{Input: on(full(1, 0)), Kind: games.ListLength, Where: "board[0]"},
		{Input: on(full(1, 6)), Kind: games.ListLength, Where: "board[0]"},
		{Input: on([][]int{{1, 1}, {1}}), Kind: games.ListLength, Where: "board[1]"},
		{Input: on([][]int{{1, -1}}), Kind: games.OutOfRange, Where: "board[0][1]"},
		{Input: on([][]int{{1, 2}}), Kind: games.OutOfRange, Where: "board[0][1]"},
		{Input: withA(0), Kind: games.ListLength, Where: "aloc"},
		{Input: withB(0, 0, 0), Kind: games.ListLength, Where: "bloc"},
		{Input: withA(-1, 0), Kind: games.OutOfRange, Where: "aloc[0]"},
		{Input: withB(2, 0), Kind: games.OutOfRange, Where: "bloc[0]"},
		{Input: withA(0, -1), Kind: games.OutOfRange, Where: "aloc[1]"},
		{Input: withB(0, 3), Kind: games.OutOfRange, Where: "bloc[1]"},
		{Input: withA(0, 1), Kind: NoPlatform, Where: "aloc"},
		{Input: withB(0, 1), Kind: NoPlatform, Where: "bloc"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for _, example := range []struct {
		in   Input
		want int
	}{
		{Input{full(3, 3), []int{1, 0}, []int{1, 2}}, 5},
		{Input{[][]int{{1, 1, 1}, {1, 0, 1}, {1, 1, 1}}, []int{1, 0}, []int{1, 2}}, 4},
		{Input{full(1, 5), []int{0, 0}, []int{0, 4}}, 4},
		{Input{full(1, 1), []int{0, 0}, []int{0, 0}}, 0},
	} {
		if got := Solve(example.in); got != example.want {
			t.Errorf("%v: got %d, want %d", example.in, got, example.want)
		}
	}
}

func TestLeavingASharedPlatformDropsTheOtherPlayer(t *testing.T) {
	move := Move{To: Cell{0, 1}, Score: 1}
	want := []Step{
		{HasPlatform: [5][5]bool{{true, true}}, Moves: []Move{move}, Best: move},
		{HasPlatform: [5][5]bool{{false, true}}, Waiter: move.To, HasFallen: true},
	}
	if got := Steps(Input{full(1, 2), []int{0, 0}, []int{0, 0}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func play(has map[Cell]bool, mover, waiter Cell) (wins bool, moves int) {
	if !has[mover] {
		return false, 0
	}
	var won, lost []int
	for _, way := range []Cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		to := Cell{mover.Row + way.Row, mover.Column + way.Column}
		if !has[to] {
			continue
		}
		has[mover] = false
		if otherWins, rest := play(has, waiter, to); otherWins {
			lost = append(lost, 1+rest)
		} else {
			won = append(won, 1+rest)
		}
		has[mover] = true
	}
	if len(won) > 0 {
		return true, slices.Min(won)
	}
	return false, slices.Max(append(lost, 0))
}

func TestAgreesWithPlayingEveryGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		rows, columns := 1+random.IntN(5), 1+random.IntN(5)
		a := Cell{random.IntN(rows), random.IntN(columns)}
		b := Cell{random.IntN(rows), random.IntN(columns)}
		in := Input{make([][]int, rows), []int{a.Row, a.Column}, []int{b.Row, b.Column}}
		has := map[Cell]bool{}
		for row := range rows {
			in.Board[row] = make([]int, columns)
			for column := range columns {
				if cell := (Cell{row, column}); cell == a || cell == b || random.IntN(4) > 0 {
					has[cell] = true
					in.Board[row][column] = 1
				}
			}
		}
		_, want := play(has, a, b)
		if got, line := Solve(in), Steps(in); got != want || len(line) != want+1 {
			t.Fatalf("%v: got %d and %d positions, want %d moves", in, got, len(line), want)
		}
	}
}
