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
	linkStep               = 14 // between the lines of a pair, and of the pair around it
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

// game draws the board above the dolls in the order lifted, with a line under each pair.
func game(v *locale.Voice, in crane.Input, steps []crane.Step) *lesson.Figure {
	if len(in.Board) > largestSide || len(steps) > mostMoves {
		return nil
	}
	grid := picture.CenteredGrid(boardTop, len(in.Board), largestCell)
	lifted := picture.CenteredGrid(grid.Bottom(len(in.Board))+56, len(steps), largestCell)
	depths := make([]int, len(steps))
	for i, step := range steps {
		if step.Pairs {
			depths[i] = 1 + slices.Max(depths[step.Partner:i])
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
				from, to := lifted.Center(0, step.Partner).X, lifted.Center(0, i).X
				top := lifted.Bottom(1)
				low := top + float64(linkStep*depths[i])
				c.Path([]picture.Point{{X: from, Y: top}, {X: from, Y: low}, {X: to, Y: low}, {X: to, Y: top}}, 4, picture.Gold)
			}
		}
	}
	return &lesson.Figure{
		Key:    v.Say("crane.key"),
		Alt:    v.Say("crane.alt", "side", len(in.Board), "moves", len(steps), "dolls", crane.Solve(in)),
		Height: lifted.Bottom(1) + float64(linkStep*slices.Max(depths)) + picture.Margin, Paint: paint,
	}
}
