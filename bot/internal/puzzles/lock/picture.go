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
	alt := v.Say("lock.alt", placed(shown[0])...)
	for _, step := range shown[1:] {
		alt += " " + v.Say("lock.alt.other", placed(step)...)
	}
	return &lesson.Figure{
		Key:    v.Say("lock.key"),
		Alt:    alt,
		Height: panels.Height(len(shown)),
		Paint:  paint,
	}
}

func placed(step lock.Step) []any {
	return []any{
		"degrees", degrees(step), "top", step.Top, "left", step.Left, "unfilled", step.Unfilled, "clashes", step.Clashes,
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
