package crane

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games/crane"
)

const (
	// A phone can read a board of largestSide, above a row of mostMoves.
	largestSide, mostMoves = 12, 16
	boardTop, largestCell  = 56, 72
	linkStep               = 14 // between the lines of a pair, and of the pair around it
)

func dollInk(doll int) picture.Ink { return picture.PlayerInk(doll - 1) }

// paintBoard draws the lifted dolls hollow.
func paintBoard(c *picture.Canvas, grid picture.Grid, board [][]int, steps []crane.Step) {
	isLifted := map[[2]int]bool{}
	for _, step := range steps {
		isLifted[[2]int{step.Row, step.Column}] = step.Doll != 0 || isLifted[[2]int{step.Row, step.Column}]
	}
	for row, cells := range board {
		c.Text(strconv.Itoa(row+1), picture.At(grid.Center(0, row).X, boardTop-22),
			picture.Font{Height: 19, Room: grid.Side}, picture.Muted)
		for column, doll := range cells {
			c.Tile(grid, row, column, picture.Panel)
			if doll != 0 {
				paintDoll(c, grid, row, column, doll, isLifted[[2]int{row, column}])
			}
		}
	}
}

func paintDoll(c *picture.Canvas, grid picture.Grid, row, column, doll int, isHollow bool) {
	center, radius, numeral := grid.Center(row, column), 0.42*grid.Side, picture.Card
	if isHollow {
		c.Fill(picture.Ring(center, radius-3, radius), dollInk(doll))
		numeral = picture.Bright
	} else {
		c.Fill(picture.Disc(center, radius), dollInk(doll))
	}
	c.Text(strconv.Itoa(doll), center, picture.Font{Height: 0.9 * radius, Room: 1.4 * radius}, numeral)
}

func (w view) board(v *locale.Voice, in crane.Input) *chat.Picture {
	grid := picture.CenteredGrid(boardTop, len(in.Board), largestCell)
	return &chat.Picture{
		Name: "crane.png", Key: v.Say("crane.board_key"), Alt: v.Say("crane.board_alt", "board", signature.Of(in.Board)),
		Draw: w.pool.Drawing(grid.Bottom(len(in.Board))+picture.Margin, func(c *picture.Canvas) {
			paintBoard(c, grid, in.Board, nil)
		}),
	}
}

// moves draws the board above the dolls in the order lifted, with a line under each pair.
func (w view) moves(v *locale.Voice, in crane.Input, steps []crane.Step) *chat.Picture {
	if len(in.Board) > largestSide || len(steps) > mostMoves {
		return nil
	}
	grid := picture.CenteredGrid(boardTop, len(in.Board), largestCell)
	lifted := picture.CenteredGrid(grid.Bottom(len(in.Board))+56, len(steps), largestCell)
	depths, deepest := make([]int, len(steps)), 0
	for i, step := range steps {
		if step.Pairs {
			depths[i] = 1 + slices.Max(depths[step.Partner:i])
			deepest = max(deepest, depths[i])
		}
	}
	paint := func(c *picture.Canvas) {
		paintBoard(c, grid, in.Board, steps)
		for i, step := range steps {
			c.Text(strconv.Itoa(step.Column+1), picture.At(lifted.Center(0, i).X, lifted.Corner.Y-16),
				picture.Font{Height: 17, Room: lifted.Side}, picture.Muted)
			if step.Doll == 0 {
				c.Label(lifted, 0, i, "-", picture.Faint)
				continue
			}
			paintDoll(c, lifted, 0, i, step.Doll, false)
			if step.Pairs {
				from, to, top := lifted.Center(0, step.Partner).X, lifted.Center(0, i).X, lifted.Bottom(1)
				low := top + float64(linkStep*depths[i])
				c.Path([]picture.Point{{X: from, Y: top}, {X: from, Y: low}, {X: to, Y: low}, {X: to, Y: top}}, 4, picture.Gold)
			}
		}
	}
	return &chat.Picture{
		Name: "crane.png", Key: v.Say("crane.key"),
		Alt:  v.Say("crane.alt", "side", len(in.Board), "moves", len(steps), "dolls", crane.Solve(in)),
		Draw: w.pool.Drawing(lifted.Bottom(1)+float64(linkStep*deepest)+picture.Margin, paint),
	}
}
