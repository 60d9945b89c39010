package buildings

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/buildings"
)

// sweeps draws the grid after each stage, under the number that the working gives that stage.
func sweeps(v *locale.Voice, in buildings.Input, grids stages) *lesson.Figure {
	rows, columns := len(in.Board), len(in.Board[0])
	if max(rows, columns) >= cornerSide {
		return nil
	}
	side := min(60, 280/float64(columns+1))
	panels := picture.Panels{Across: 2, Rows: rows + 1, Columns: columns + 1, Side: side}
	paint := func(c *picture.Canvas) {
		for i, values := range grids {
			grid := panels.Grid(i)
			c.Heading(panels, i, strconv.Itoa(i+1), picture.Bright)
			beside := grid.Corner.Add(side*float64(columns+1)/2+20, -20)
			switch buildings.Stage(i) {
			case buildings.SweptAcross:
				c.Arrow(beside, beside.Add(34, 0), 0, 3, picture.Bright)
			case buildings.SweptDown:
				c.Arrow(beside.Add(6, -13), beside.Add(6, 14), 0, 3, picture.Bright)
			default:
			}
			for row, cells := range values {
				for column, value := range cells {
					c.Cell(grid, row, column, strconv.Itoa(value), inkOf(buildings.Stage(i), value))
				}
			}
			c.Frame(grid, 0, 0, rows-1, columns-1, picture.Muted)
		}
	}
	return &lesson.Figure{
		Key: v.Say("buildings.key"), Alt: v.Say("buildings.alt"), Height: panels.Height(len(grids)), Paint: paint,
	}
}

func inkOf(stage buildings.Stage, value int) picture.Ink {
	switch {
	case stage == buildings.Applied && value > 0:
		return picture.Green
	case stage == buildings.Applied || value == 0:
		return picture.Panel
	case value < 0:
		return picture.Red
	}
	return picture.Blue
}
