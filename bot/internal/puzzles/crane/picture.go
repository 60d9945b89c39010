package crane

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games/crane"
)

const (
	// A phone can read a board of largestSide, above a row of mostMoves.
	largestSide, mostMoves = 12, 16
	boardTop, largestCell  = 56, 72
	largestBasketCell      = 52
)

func dollInk(doll int) picture.Ink { return picture.PlayerInk(doll - 1) }

// paintBoard draws the lifted dolls hollow.
func paintBoard(c *picture.Canvas, grid picture.Grid, board [][]int, steps []crane.Step) {
	for row, cells := range board {
		c.Text(strconv.Itoa(row+1), picture.At(grid.Center(0, row).X, boardTop-22),
			picture.Font{Height: 19, Room: grid.Side}, picture.Muted)
		for column, doll := range cells {
			c.Tile(grid, row, column, picture.Panel)
			lifts := func(step crane.Step) bool { return step.Doll != 0 && step.Row == row && step.Column == column }
			if doll != 0 {
				paintDoll(c, grid, row, column, doll, slices.ContainsFunc(steps, lifts))
			}
		}
	}
}

func paintDoll(c *picture.Canvas, grid picture.Grid, row, column, doll int, isHollow bool) {
	center := grid.Center(row, column)
	radius := 0.42 * grid.Side
	numeral := picture.Card
	if isHollow {
		c.Fill(picture.Ring(center, radius-3, radius), dollInk(doll))
		numeral = picture.Bright
	} else {
		c.Fill(picture.Disc(center, radius), dollInk(doll))
	}
	c.Text(strconv.Itoa(doll), center, picture.Font{Height: 0.9 * radius, Room: 1.4 * radius}, numeral)
}

func start(v *locale.Voice, in crane.Input) *lesson.Figure {
	grid := picture.CenteredGrid(boardTop, len(in.Board), largestCell)
	return &lesson.Figure{
		Key: v.Say("crane.board_key"), Alt: v.Say("crane.board_alt", "board", signature.Of(in.Board)),
		Height: grid.Bottom(len(in.Board)) + picture.Margin,
		Paint:  func(c *picture.Canvas) { paintBoard(c, grid, in.Board, nil) },
	}
}

// game draws the board above the basket after each move.
func game(v *locale.Voice, in crane.Input, steps []crane.Step) *lesson.Figure {
	const headingRoom, numberRoom = 60, 36
	if len(in.Board) > largestSide || len(steps) > mostMoves {
		return nil
	}
	board := picture.CenteredGrid(boardTop, len(in.Board), largestCell)
	baskets := picture.CenteredGrid(board.Bottom(len(in.Board))+headingRoom, len(steps), largestBasketCell)
	rows := 1
	for i, step := range steps {
		rows = max(rows, len(pileAt(steps[:i], step)))
	}
	paint := func(c *picture.Canvas) {
		paintBoard(c, board, in.Board, steps)
		font := picture.Font{Height: 19, Room: picture.Width}
		c.Text("basket, move by move", picture.At(picture.Width/2, baskets.Corner.Y-24), font, picture.Muted)
		for move, step := range steps {
			paintBasket(c, baskets, rows, move, pileAt(steps[:move], step))
			if step.Pairs {
				top := rows - len(pileAt(steps[:move], step))
				c.Frame(baskets, top, move, top+1, move, picture.Gold)
			}
		}
	}
	return &lesson.Figure{
		Key:    v.Say("crane.key"),
		Alt:    v.Say("crane.alt", "side", len(in.Board), "moves", len(steps), "dolls", crane.Solve(in)),
		Height: baskets.Bottom(rows) + numberRoom + picture.Margin, Paint: paint,
	}
}

// pileAt is the basket as a step's doll lands in it, before any pair vanishes.
func pileAt(earlier []crane.Step, step crane.Step) []int {
	if step.Doll == 0 {
		return crane.Basket(earlier)
	}
	return append(crane.Basket(earlier), step.Doll)
}

func paintBasket(c *picture.Canvas, grid picture.Grid, rows, move int, pile []int) {
	middle := grid.Center(0, move).Along(grid.Center(rows-1, move), 0.5)
	c.Fill(picture.Box(middle, grid.Side-4, grid.Side*float64(rows), 8), picture.Panel)
	for height, doll := range pile {
		paintDoll(c, grid, rows-1-height, move, doll, false)
	}
	font := picture.Font{Height: 17, Room: grid.Side - 6}
	c.Text(strconv.Itoa(move+1)+".", picture.At(middle.X, grid.Bottom(rows)+22), font, picture.Muted)
}
