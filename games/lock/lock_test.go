package lock

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func square(side, cell int) [][]int {
	return slices.Repeat([][]int{slices.Repeat([]int{cell}, side)}, side)
}

func TestLimits(t *testing.T) {
	least := square(3, 0)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{least, square(3, 1)}},
		{Input: Input{square(20, 1), square(20, 0)}},
		{Input: Input{square(2, 0), least}, Kind: games.ListLength, Where: "key"},
		{Input: Input{square(21, 0), square(20, 0)}, Kind: games.ListLength, Where: "key"},
		{Input: Input{least, square(2, 0)}, Kind: games.ListLength, Where: "lock"},
		{Input: Input{least, square(21, 0)}, Kind: games.ListLength, Where: "lock"},
		{Input: Input{square(4, 0), least}, Kind: KeyTooLarge, Where: "key"},
		{Input: Input{[][]int{{0, 0, 0}, {0, 0}, {0, 0, 0}}, least}, Kind: games.ListLength, Where: "key[1]"},
		{Input: Input{least, square(4, 0)[:3]}, Kind: games.ListLength, Where: "lock[0]"},
		{Input: Input{square(3, 2), least}, Kind: games.OutOfRange, Where: "key[0][0]"},
		{Input: Input{least, square(3, -1)}, Kind: games.OutOfRange, Where: "lock[0][0]"},
	})
}

func TestTurnsClockwise(t *testing.T) {
	got := Turned([][]int{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}})
	if want := [][]int{{7, 4, 1}, {8, 5, 2}, {9, 6, 3}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAKeyMayBeHeldClearOfALockWithoutHoles(t *testing.T) {
	if !Solve(Input{square(3, 1), square(3, 1)}) {
		t.Error("the lock stays shut")
	}
}

type point struct{ row, column int }

func cellsOf(grid [][]int, value int) map[point]bool {
	cells := map[point]bool{}
	for row := range grid {
		for column, cell := range grid[row] {
			if cell == value {
				cells[point{row, column}] = true
			}
		}
	}
	return cells
}

// byMovingTeeth turns the teeth around the origin, and asks whether those inside the lock are exactly its holes.
func byMovingTeeth(in Input) bool {
	teeth := slices.Collect(maps.Keys(cellsOf(in.Key, 1)))
	holes := cellsOf(in.Lock, 0)
	side := len(in.Lock)
	for range 4 {
		for down := -side; down <= 2*side; down++ {
			for right := -side; right <= 2*side; right++ {
				inside := map[point]bool{}
				for _, tooth := range teeth {
					at := point{tooth.row + down, tooth.column + right}
					if min(at.row, at.column) >= 0 && max(at.row, at.column) < side {
						inside[at] = true
					}
				}
				if maps.Equal(inside, holes) {
					return true
				}
			}
		}
		for i, tooth := range teeth {
			teeth[i] = point{-tooth.column, tooth.row}
		}
	}
	return false
}

func TestAgreesWithMovingTheTeeth(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	grid := func(side, zeroOneIn int) [][]int {
		cells := make([]int, side*side)
		for i := range cells {
			cells[i] = min(random.IntN(zeroOneIn), 1)
		}
		return slices.Collect(slices.Chunk(cells, side))
	}
	answers := map[bool]int{}
	for range 1000 {
		side := 3 + random.IntN(3)
		in := Input{grid(3+random.IntN(side-2), 2), grid(side, 2*side)}
		want := byMovingTeeth(in)
		if got := Solve(in); got != want {
			t.Fatalf("%v: got %v, want %v", in, got, want)
		}
		answers[want]++
	}
	if min(answers[true], answers[false]) < 200 {
		t.Errorf("the inputs lean to one answer: %v", answers)
	}
}
