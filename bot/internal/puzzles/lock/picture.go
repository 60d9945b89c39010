package lock

import (
	"fmt"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/lock"
)

// These are sides of a sheet. Two small ones stand side by side, and larger ones one above the other.
const largestBeside, largestDrawn = 9, 20

// sheets draws the sheet for each of some placements.
func sheets(v *locale.Voice, in lock.Input, shown []lock.Step) *lesson.Figure {
	side := sheetSide(in)
	if side > largestDrawn {
		return nil
	}
	panels := picture.Panels{Across: 1, Rows: side, Columns: side, Inset: picture.RulerRoom}
	if side <= largestBeside {
		panels.Across = len(shown)
	}
	room := (picture.Width-2*picture.Margin)/panels.Across - picture.RulerRoom - picture.Margin
	panels.Side = float64(min(room/side, 44))
	paint := func(c *picture.Canvas) {
		for i, step := range shown {
			ink := picture.Red
			if step.Opens() {
				ink = picture.Green
			}
			c.Heading(panels, i, fmt.Sprintf("%d deg (%d, %d)", degrees(step), step.Top, step.Left), ink)
			paintSheet(c, panels.Grid(i), in, step)
		}
	}
	best := shown[0]
	return &lesson.Figure{
		Key: v.Say("lock.key"),
		Alt: v.Say("lock.alt", "degrees", degrees(best), "top", best.Top, "left", best.Left,
			"unfilled", best.Unfilled, "clashes", best.Clashes),
		Height: panels.Height(len(shown)),
		Paint:  paint,
	}
}

func paintSheet(c *picture.Canvas, grid picture.Grid, in lock.Input, step lock.Step) {
	// The first index is the lock's cell, and the second the key's.
	inks := [2][2]picture.Ink{{picture.Blue, picture.Green}, {picture.Faint, picture.Red}}
	side := sheetSide(in)
	margin := in.Margin()
	c.Rulers(grid, side)
	for row := range side {
		for column := range side {
			tooth, _ := cellAt(step.Key, row-step.Top, column-step.Left)
			if cell, isLock := cellAt(in.Lock, row-margin, column-margin); isLock {
				c.Cell(grid, row, column, strconv.Itoa(cell+tooth), inks[cell][tooth])
				continue
			}
			c.Tile(grid, row, column, picture.Panel)
			if tooth == 1 {
				c.Fill(picture.Disc(grid.Center(row, column), 0.22*grid.Side), picture.Muted)
			}
		}
	}
	c.Frame(grid, step.Top, step.Left, step.Top+margin, step.Left+margin, picture.Gold)
}
