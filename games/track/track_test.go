package track

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func walled(side int, walls ...Cell) Input {
	board := make([][]int, side)
	for row := range board {
		board[row] = make([]int, side)
	}
	for _, wall := range walls {
		board[wall.Row][wall.Column] = Wall
	}
	return Input{board}
}

func TestLimits(t *testing.T) {
	row := []int{0, 0, 0}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: walled(3, Cell{0, 2}, Cell{1, 1})},
		{Input: walled(25)},
		{Input: walled(2), Kind: games.ListLength, Where: "board"},
		{Input: walled(26), Kind: games.ListLength, Where: "board"},
		{Input: Input{walled(4).Board[:3]}, Kind: games.ListLength, Where: "board[0]"},
		{Input: Input{[][]int{row, row, {0, 0}}}, Kind: games.ListLength, Where: "board[2]"},
		{Input: Input{[][]int{row, {0, 2, 0}, row}}, Kind: games.OutOfRange, Where: "board[1][1]"},
		{Input: Input{[][]int{row, {-1, 0, 0}, row}}, Kind: games.OutOfRange, Where: "board[1][0]"},
		{Input: walled(3, Cell{0, 0}), Kind: WalledEnd, Where: "board[0][0]"},
		{Input: walled(3, Cell{2, 2}), Kind: WalledEnd, Where: "board[2][2]"},
		{Input: walled(3, Cell{0, 2}, Cell{1, 1}, Cell{2, 0}), Kind: NoRoute, Where: "board"},
	})
}

// tally is the least cost, and the fewest steps, of the tracks to each cell.
type tally struct{ costs, steps map[Cell]int }

// drive tries every track that does not cross itself.
func (t tally) drive(in Input, at, facing Cell, cost, steps int) {
	if min(at.Row, at.Column) < 0 || max(at.Row, at.Column) >= len(in.Board) || in.Board[at.Row][at.Column] == Wall {
		return
	}
	if _, isKnown := t.costs[at]; !isKnown {
		t.costs[at], t.steps[at] = cost, steps
	}
	t.costs[at], t.steps[at] = min(t.costs[at], cost), min(t.steps[at], steps)
	in.Board[at.Row][at.Column] = Wall
	for _, way := range []Cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		price := 100
		if steps > 0 && way != facing {
			price = 600
		}
		t.drive(in, Cell{at.Row + way.Row, at.Column + way.Column}, way, cost+price, steps+1)
	}
	in.Board[at.Row][at.Column] = Free
}

func TestAgreesWithTryingEveryTrack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		side := 3 + random.IntN(5)
		in := walled(side)
		for range side * side * 2 / 5 {
			at := 1 + random.IntN(side*side-2)
			in.Board[at/side][at%side] = Wall
		}
		want := tally{map[Cell]int{}, map[Cell]int{}}
		want.drive(in, Cell{}, Cell{}, 0, 0)
		least, isReached := want.costs[in.Goal()]
		if err := in.Validate(); isReached != (err == nil) {
			t.Fatalf("%v: Validate says %v", in, err)
		} else if !isReached {
			continue
		}
		if got, steps := Solve(in), FewestSteps(in); got != least || steps != want.steps[in.Goal()] {
			t.Fatalf("%v: got %d and %d steps, want %d and %d", in, got, steps, least, want.steps[in.Goal()])
		}
		checkSteps(t, in, want)
	}
}

func checkSteps(t *testing.T, in Input, want tally) {
	var at, facing Cell
	cost := 0
	for i, step := range Steps(in) {
		way := Cell{step.To.Row - at.Row, step.To.Column - at.Column}
		turns := i > 0 && way != facing
		cost += 100
		if turns {
			cost += 500
		}
		isLegal := way.Row*way.Row+way.Column*way.Column == 1 && in.Board[step.To.Row][step.To.Column] == Free
		if !isLegal || step != (Step{at, step.To, turns, cost, want.costs[step.To]}) {
			t.Fatalf("%v: step %d is %v", in, i, step)
		}
		at, facing = step.To, way
	}
	if at != in.Goal() {
		t.Fatalf("%v: the track ends at %v", in, at)
	}
}

func TestSearchSettlesCheapestFirstUpToTheGoal(t *testing.T) {
	want := []Settled{
		{Cell{0, 1}, Cell{0, 0}, false, 100, 100},
		{Cell{0, 2}, Cell{0, 1}, false, 200, 100},
		{Cell{1, 2}, Cell{0, 2}, true, 800, 600},
		{Cell{0, 2}, Cell{1, 2}, true, 900, 100},
		{Cell{2, 2}, Cell{1, 2}, true, 900, 100},
	}
	if got := Search(walled(3, Cell{1, 0}, Cell{1, 1})); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
