package robot

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func open(rows, columns int) (in Input) {
	for range rows {
		in.Board = append(in.Board, make([]int, columns))
	}
	return in
}

func marked(value int, cells ...Cell) Input {
	in := open(5, 5)
	for _, cell := range cells {
		in.Board[cell.Row][cell.Column] = value
	}
	return in
}

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: marked(1, Cell{0, 2})},
		{Input: open(100, 100)},
		{Input: open(4, 4), Kind: games.ListLength, Where: "board"},
		{Input: open(101, 101), Kind: games.ListLength, Where: "board"},
		{Input: open(5, 4), Kind: games.ListLength, Where: "board[0]"},
		{Input: open(5, 6), Kind: games.ListLength, Where: "board[0]"},
		{Input: marked(-1, Cell{2, 3}), Kind: games.OutOfRange, Where: "board[2][3]"},
		{Input: marked(2, Cell{2, 3}), Kind: games.OutOfRange, Where: "board[2][3]"},
		{Input: marked(1, Cell{0, 0}), Kind: StartBlocked, Where: "board[0][0]"},
		{Input: marked(1, Cell{0, 1}), Kind: StartBlocked, Where: "board[0][1]"},
		{Input: marked(1, Cell{4, 4}), Kind: Unreachable, Where: "board"},
		{Input: marked(1, Cell{0, 2}, Cell{1, 0}), Kind: Unreachable, Where: "board"},
	})
}

func TestPublishedExample(t *testing.T) {
	in := Input{[][]int{
		{0, 0, 0, 1, 1}, {0, 0, 0, 1, 0}, {0, 1, 0, 1, 1}, {1, 1, 0, 0, 1}, {0, 0, 0, 0, 0},
	}}
	if got := Solve(in); got != 7 {
		t.Errorf("got %d, want 7", got)
	}
}

func TestMovesSayWhichWallIsInTheWay(t *testing.T) {
	wall := Cell{1, 0}
	want := []Move{
		{To: Pose{wall, false}, toward: down, Outcome: Blocked, Wall: wall},
		{To: Pose{Cell{0, 0}, true}, toward: down, IsTurn: true, Outcome: Blocked, Wall: wall},
		{
			To: Pose{Cell{0, 1}, true}, toward: down, IsTurn: true, Pivot: Cell{0, 1},
			Outcome: CornerBlocked, Wall: wall,
		},
		{To: Pose{Cell{0, 1}, false}, toward: right, Outcome: New},
	}
	for step := range Steps(marked(1, wall)) {
		if !slices.Equal(step.Moves, want) {
			t.Errorf("got %+v, want %+v", step.Moves, want)
		}
		break
	}
}

// isMove compares two poses: a step shifts the robot by one place, and a turn changes how it lies
// within a 2 x 2 square. Either way, the rectangle round both poses has to be free.
func isMove(in Input, from, to Pose) bool {
	top := min(from.First.Row, to.First.Row)
	left := min(from.First.Column, to.First.Column)
	height := max(from.Second().Row, to.Second().Row) - top + 1
	width := max(from.Second().Column, to.Second().Column) - left + 1
	if height+width != 4 || top+height > len(in.Board) || left+width > len(in.Board) {
		return false
	}
	return !slices.ContainsFunc(in.Board[top:top+height], func(row []int) bool {
		return slices.Contains(row[left:left+width], 1)
	})
}

// quickest tries every pose after every other, second by second. It returns -1 if none arrives.
func quickest(in Input) int {
	size := len(in.Board)
	isReached := map[Pose]bool{{}: true}
	latest := []Pose{{}}
	for seconds := 0; len(latest) > 0; seconds++ {
		var next []Pose
		for _, from := range latest {
			if from.Second() == (Cell{size - 1, size - 1}) {
				return seconds
			}
			for i := range 2 * size * size {
				to := Pose{Cell{i / 2 / size, i / 2 % size}, i%2 == 1}
				if isMove(in, from, to) && !isReached[to] {
					isReached[to] = true
					next = append(next, to)
				}
			}
		}
		latest = next
	}
	return -1
}

func TestAgreesWithTryingEveryPairOfPoses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 600 {
		size := 5 + random.IntN(3)
		in := open(size, size)
		for range random.IntN(2 * size) {
			at := 2 + random.IntN(size*size-2)
			in.Board[at/size][at%size] = 1
		}
		want := quickest(in)
		if err := in.Validate(); (err == nil) != (want >= 0) {
			t.Fatalf("%v: got %v, but the search gives %d", in, err, want)
		}
		if want < 0 {
			continue
		}
		last := lastStep(in)
		if got := Solve(in); got != want || len(last.Route) != want {
			t.Fatalf("%v: got %d by %v, want %d", in, got, last.Route, want)
		}
		var pose Pose
		for _, move := range last.Route {
			if move.From != pose || !isMove(in, pose, move.To) {
				t.Fatalf("%v: %+v cannot follow %v", in, move, pose)
			}
			pose = move.To
		}
		if pose != last.Pose {
			t.Fatalf("%v: the route ends at %v", in, pose)
		}
	}
}
