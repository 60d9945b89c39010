package escape

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/escape"
)

// largestSide leaves a cell the room for two arrows and their numbers.
const largestSide = 7

// maze draws the grid, and the moves of a route if there are any.
func maze(v *locale.Voice, in escape.Input, steps []escape.Step) *lesson.Figure {
	if max(in.Rows, in.Columns) > largestSide {
		return nil
	}
	side := float64(min(120, 560/max(in.Rows, in.Columns)))
	grid := picture.CenteredGrid(picture.Margin+picture.RulerRoom, in.Columns, side)
	key := v.Say("escape.key")
	if steps != nil {
		key += " " + v.Say("escape.key.route")
	}
	return &lesson.Figure{
		Key: key,
		Alt: v.Say("escape.alt", "rows", in.Rows, "columns", in.Columns,
			"start", place(in.StartRow, in.StartColumn), "exit", place(in.ExitRow, in.ExitColumn)),
		Height: grid.Bottom(in.Rows) + picture.Margin,
		Paint: func(c *picture.Canvas) {
			paintGrid(c, grid, in)
			paintRoute(c, grid, in, steps)
		},
	}
}

func paintGrid(c *picture.Canvas, grid picture.Grid, in escape.Input) {
	font := picture.Font{Height: 16, Room: picture.RulerRoom}
	ruler := (grid.Side + picture.RulerRoom) / 2
	for column := range in.Columns {
		c.Text(strconv.Itoa(column+1), grid.Center(0, column).Add(0, -ruler), font, picture.Muted)
	}
	for row := range in.Rows {
		c.Text(strconv.Itoa(row+1), grid.Center(row, 0).Add(-ruler, 0), font, picture.Muted)
		for column := range in.Columns {
			c.Tile(grid, row, column, picture.Panel)
		}
	}
	c.Node(grid.Center(in.StartRow-1, in.StartColumn-1), "S", picture.Blue)
	c.Node(grid.Center(in.ExitRow-1, in.ExitColumn-1), "E", picture.Green)
}

// paintRoute keeps each arrow to its own side of the way, so that a move and its return both show.
func paintRoute(c *picture.Canvas, grid picture.Grid, in escape.Input, steps []escape.Step) {
	type arrow struct{ from, to picture.Point }
	var arrows []arrow
	moves := map[arrow][]int{}
	at := grid.Center(in.StartRow-1, in.StartColumn-1)
	for i, step := range steps {
		next := arrow{at, grid.Center(step.Row-1, step.Column-1)}
		if moves[next] == nil {
			arrows = append(arrows, next)
		}
		moves[next] = append(moves[next], i+1)
		at = next.to
	}
	for _, a := range arrows {
		aside := func(share, pixels float64) picture.Point {
			scale := pixels / grid.Side
			return a.from.Along(a.to, share).Add((a.from.Y-a.to.Y)*scale, (a.to.X-a.from.X)*scale)
		}
		gap := (picture.NodeRadius + 1) / grid.Side
		c.Arrow(aside(gap, 8), aside(1-gap, 8), 0, 3, picture.Gold)
		label := format.Numbers(moves[a][:min(len(moves[a]), 2)], ",")
		if len(moves[a]) > 2 {
			label += ".."
		}
		c.Text(label, aside(0.5, 27), picture.Font{Height: 16, Room: 0.55 * grid.Side}, picture.Bright)
	}
}
