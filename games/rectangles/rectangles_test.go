package rectangles

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

// drawn is a board whose top left has the rows of digits in a picture.
func drawn(side int, picture string) (in Input) {
	for range side {
		in.Board = append(in.Board, make([]int, side))
	}
	for row, digits := range strings.Fields(picture) {
		for column, digit := range digits {
			in.Board[row][column] = int(digit - '0')
		}
	}
	return in
}

func shapes() []string {
	return []string{
		"100 111", "010 111", "001 111", "111 100", "111 010", "111 001",
		"11 10 10", "10 11 10", "10 10 11", "11 01 01", "01 11 01", "01 01 11",
	}
}

func TestLimits(t *testing.T) {
	numbered := func(n int) Input { return Input{[][]int{{n, 0, 0, 0}, {n, n, n, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}}} }
	rows := []limittest.Row[Input]{
		{Input: drawn(4, "")},
		{Input: drawn(50, "")},
		{Input: numbered(200)},
		{Input: drawn(3, ""), Kind: games.ListLength, Where: "board"},
		{Input: drawn(51, ""), Kind: games.ListLength, Where: "board"},
		{Input: Input{drawn(5, "").Board[:4]}, Kind: games.ListLength, Where: "board[0]"},
		{Input: Input{append(drawn(4, "").Board[:3], []int{0, 0, 0})}, Kind: games.ListLength, Where: "board[3]"},
		{Input: numbered(-1), Kind: games.OutOfRange, Where: "board[0][0]"},
		{Input: numbered(201), Kind: games.OutOfRange, Where: "board[0][0]"},
	}
	for _, shape := range shapes() {
		rows = append(rows, limittest.Row[Input]{Input: drawn(4, shape)})
	}
	for _, shape := range []string{
		"1", "11 11", "1111", "110 011", "10 11 01", "101 101", "11 00 11", "110011", "101 111",
		"1000 1110 0001 0111",
	} {
		rows = append(rows, limittest.Row[Input]{Input: drawn(6, shape), Kind: BadShape, Where: "board"})
	}
	limittest.Run(t, rows)
}

func TestPublishedExample(t *testing.T) {
	in := drawn(10, "0 0 0 0 0000004 0000044 0000304 0002300055 1222330005 1110000005")
	want := []Step{
		{Block: 3, TopLeft: Cell{6, 4}, BottomRight: Cell{8, 5}, Gaps: [2]Cell{{6, 5}, {7, 5}},
			Blockers: []int{4}, Remaining: []int{4}, Total: 2},
	}
	steps := Steps(in)
	if got := steps[2:3]; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	var fates [][2]int
	for _, step := range steps {
		fates = append(fates, [2]int{step.Block, step.Round})
	}
	if want := [][2]int{{2, 1}, {1, 2}, {3, 0}, {4, 0}, {5, 0}}; !slices.Equal(fates, want) {
		t.Errorf("got the blocks and rounds %v, want %v", fates, want)
	}
	if got := Solve(in); got != 2 {
		t.Errorf("got %d, want 2", got)
	}
}

func scatter(random *rand.Rand) Input {
	side := 4 + random.IntN(5)
	in := drawn(side, "")
	for _, number := range random.Perm(12) {
		rows := strings.Fields(shapes()[random.IntN(12)])
		top := random.IntN(side - len(rows) + 1)
		left := random.IntN(side - len(rows[0]) + 1)
		var cells []*int
		for row, digits := range rows {
			for column, digit := range digits {
				if cell := &in.Board[top+row][left+column]; digit == '1' && *cell == 0 {
					cells = append(cells, cell)
				}
			}
		}
		for i := 0; len(cells) == 4 && i < 4; i++ {
			*cells[i] = number + 1
		}
	}
	return in
}

// filledBlock returns the block that makes a rectangle with the cells that can fall into it, or 0.
func filledBlock(board [][]int, top, left, height, width int) (block int) {
	if top+height > len(board) || left+width > len(board) {
		return 0
	}
	black := 0
	for column := left; column < left+width; column++ {
		landing := slices.IndexFunc(board, func(row []int) bool { return row[column] != 0 })
		for row := top; row < top+height; row++ {
			switch number := board[row][column]; {
			case landing < 0 || row < landing:
				black++
			case number == 0 || block != 0 && number != block:
				return 0
			default:
				block = number
			}
		}
	}
	if black != 2 {
		return 0
	}
	return block
}

func removeOne(board [][]int) bool {
	for at := range len(board) * len(board) {
		top, left := at/len(board), at%len(board)
		block := max(filledBlock(board, top, left, 2, 3), filledBlock(board, top, left, 3, 2))
		if block == 0 {
			continue
		}
		for _, row := range board {
			for column := range row {
				if row[column] == block {
					row[column] = 0
				}
			}
		}
		return true
	}
	return false
}

func TestAgreesWithFillingEveryColumnAndLookingForRectangles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1500 {
		in := scatter(random)
		if err := in.Validate(); err != nil {
			t.Fatalf("%v: %v", in, err)
		}
		var board [][]int
		for _, row := range in.Board {
			board = append(board, slices.Clone(row))
		}
		want := 0
		for removeOne(board) {
			want++
		}
		if got := Solve(in); got != want {
			t.Fatalf("%v: got %d, want %d", in, got, want)
		}
	}
}
