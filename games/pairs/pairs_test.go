package pairs

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func topRow(pictures ...int) [][]int {
	return [][]int{pictures, make([]int, 4), make([]int, 4), make([]int, 4)}
}

func TestLimits(t *testing.T) {
	board := topRow(1, 1, 6, 6)
	top := func(pictures ...int) Input { return Input{Board: topRow(pictures...)} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: top(0, 0, 2, 2)},
		{Input: Input{board, 3, 3}},
		{Input: Input{board[:3], 0, 0}, Kind: games.ListLength, Where: "board"},
		{Input: Input{append(board, board[1]), 0, 0}, Kind: games.ListLength, Where: "board"},
		{Input: top(1, 1, 0), Kind: games.ListLength, Where: "board[0]"},
		{Input: top(1, 1, 0, 0, 0), Kind: games.ListLength, Where: "board[0]"},
		{Input: top(1, 1, -1, -1), Kind: games.OutOfRange, Where: "board[0][2]"},
		{Input: top(1, 1, 7, 7), Kind: games.OutOfRange, Where: "board[0][2]"},
		{Input: top(0, 0, 0, 0), Kind: NoCards, Where: "board"},
		{Input: top(1, 1, 6, 0), Kind: Unpaired, Where: "board"},
		{Input: top(1, 1, 1, 0), Kind: Unpaired, Where: "board"},
		{Input: top(1, 1, 1, 1), Kind: Unpaired, Where: "board"},
		{Input: Input{board, -1, 0}, Kind: games.OutOfRange, Where: "r"},
		{Input: Input{board, 4, 0}, Kind: games.OutOfRange, Where: "r"},
		{Input: Input{board, 0, -1}, Kind: games.OutOfRange, Where: "c"},
		{Input: Input{board, 0, 4}, Kind: games.OutOfRange, Where: "c"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[int]Input{
		14: {[][]int{{1, 0, 0, 3}, {2, 0, 0, 0}, {0, 0, 0, 2}, {3, 0, 1, 0}}, 1, 0},
		16: {[][]int{{3, 0, 0, 2}, {0, 0, 1, 0}, {0, 1, 0, 0}, {2, 0, 0, 3}}, 0, 1},
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestAStepShowsItsMoves(t *testing.T) {
	step := Steps(Input{topRow(1, 0, 0, 1), 1, 0})[0]
	got := slices.Concat(step.ToFirst, step.ToSecond)
	want := []Move{{Cell{1, 0}, Cell{0, 0}, false}, {Cell{0, 0}, Cell{0, 3}, true}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", step)
	}
}

// screen is what a player sees. Its cells are numbered row by row, and up is -1 if no card is up.
type screen struct {
	cards      [16]byte
	cursor, up int
}

func (s screen) enter() screen {
	switch {
	case s.cards[s.cursor] == 0 || s.up == s.cursor:
	case s.up < 0:
		s.up = s.cursor
	case s.cards[s.up] == s.cards[s.cursor]:
		s.cards[s.up] = 0
		s.cards[s.cursor] = 0
		s.up = -1
	default:
		s.up = -1
	}
	return s
}

func (s screen) arrow(down, right, reach int) screen {
	for range reach {
		row, column := s.cursor/4+down, s.cursor%4+right
		if row < 0 || row > 3 || column < 0 || column > 3 {
			break
		}
		s.cursor = 4*row + column
		if s.cards[s.cursor] != 0 {
			break
		}
	}
	return s
}

func pressEveryKey(first screen) int {
	presses := map[screen]int{first: 0}
	queue := []screen{first}
	for ; queue[0].cards != [16]byte{}; queue = queue[1:] {
		now := queue[0]
		for _, next := range []screen{
			now.enter(),
			now.arrow(1, 0, 1), now.arrow(-1, 0, 1), now.arrow(0, 1, 1), now.arrow(0, -1, 1),
			now.arrow(1, 0, 3), now.arrow(-1, 0, 3), now.arrow(0, 1, 3), now.arrow(0, -1, 3),
		} {
			if _, isSeen := presses[next]; !isSeen {
				presses[next] = presses[now] + 1
				queue = append(queue, next)
			}
		}
	}
	return presses[queue[0]]
}

func TestAgreesWithPressingEveryKey(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 36 {
		in := Input{topRow(0, 0, 0, 0), random.IntN(4), random.IntN(4)}
		first := screen{cursor: 4*in.R + in.C, up: -1}
		pictures := random.Perm(6)
		for card, cell := range random.Perm(16)[:2*(1+round%6)] {
			in.Board[cell/4][cell%4] = 1 + pictures[card/2]
			first.cards[cell] = byte(1 + pictures[card/2])
		}
		walked := 0
		for _, step := range Steps(in) {
			walked += len(step.ToFirst) + len(step.ToSecond) + Enters
		}
		if want := pressEveryKey(first); Solve(in) != want || walked != want {
			t.Fatalf("%v: got %d and walked %d, want %d", in, Solve(in), walked, want)
		}
	}
}
