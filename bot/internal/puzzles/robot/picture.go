package robot

import (
	"fmt"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/robot"
)

// strip draws the board once for each second of a route.
func strip(v *locale.Voice, in robot.Input, route []robot.Move) *lesson.Figure {
	const largestSize, longestRoute, boardWidth = 8, 17, 160
	size := len(in.Board)
	if size > largestSize || len(route) > longestRoute {
		return nil
	}
	panels := picture.Panels{
		Across: 3, Rows: size, Columns: size, Side: float64(boardWidth / size), Inset: picture.RulerRoom,
	}
	// The zero Move leads to the start.
	moves := append([]robot.Move{{}}, route...)
	paint := func(c *picture.Canvas) {
		for second, move := range moves {
			c.Heading(panels, second, fmt.Sprintf("%ds %s %s", second, lie(move.To), cellName(move.To.First)), picture.Bright)
			paintBoard(c, panels.Grid(second), in.Board)
			paintRobot(c, panels.Grid(second), move)
		}
	}
	return &lesson.Figure{
		Key: v.Say("robot.key"), Alt: v.Say("robot.alt", "size", size, "seconds", len(route)),
		Height: panels.Height(len(moves)), Paint: paint,
	}
}

func paintBoard(c *picture.Canvas, grid picture.Grid, board [][]int) {
	c.Rulers(grid, len(board))
	for row, cells := range board {
		for column, cell := range cells {
			if cell == 0 {
				c.Tile(grid, row, column, picture.Panel)
			} else {
				c.Cell(grid, row, column, "#", picture.Faint)
			}
		}
	}
	c.Fill(picture.Star(grid.Center(len(board)-1, len(board)-1), 0.4*grid.Side), picture.Gold)
}

func paintRobot(c *picture.Canvas, grid picture.Grid, move robot.Move) {
	center := func(cell robot.Cell) picture.Point { return grid.Center(cell.Row, cell.Column) }
	c.Fill(picture.Line(center(move.To.First), center(move.To.Second()), 0.7*grid.Side), picture.Blue)
	if move.IsTurn {
		c.Fill(picture.Disc(center(move.Pivot), 0.18*grid.Side), picture.Card)
	}
}
