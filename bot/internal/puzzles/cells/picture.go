package cells

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/cells"
)

// A phone can read so many tables, of so many rows and columns.
const mostTables, largestSide = 6, 4

// tables draws the rows and columns in use, after each of the last commands that are not prints.
func tables(v *locale.Voice, in cells.Input) *lesson.Figure {
	var rows, columns, drawn []int
	for i, step := range slices.Collect(cells.Steps(in)) {
		for _, cell := range []cells.Cell{step.Cell, step.Other} {
			if cell != (cells.Cell{}) {
				rows = append(rows, cell.Row)
				columns = append(columns, cell.Column)
			}
		}
		if step.Verb != cells.Print {
			drawn = append(drawn, i)
		}
	}
	rows = slices.Compact(slices.Sorted(slices.Values(rows)))
	columns = slices.Compact(slices.Sorted(slices.Values(columns)))
	if drawn == nil || max(len(rows), len(columns)) > largestSide {
		return nil
	}
	drawn = drawn[max(len(drawn)-mostTables, 0):]
	panels := picture.Panels{Across: 2, Rows: len(rows), Columns: len(columns), Side: 66, Inset: picture.RulerRoom}
	if len(columns) <= 2 {
		panels.Across = 3
	}
	panels.Across = min(panels.Across, len(drawn))
	paint := func(c *picture.Canvas) {
		i := 0
		for step := range cells.Steps(in) {
			if panel := slices.Index(drawn, i); panel >= 0 {
				verb, _, _ := strings.Cut(in.Commands[i], " ")
				c.Heading(panels, panel, fmt.Sprintf("%d. %s", i+1, verb), picture.Bright)
				paintTable(c, panels.Grid(panel), rows, columns, step)
			}
			i++
		}
	}
	return &lesson.Figure{
		Key: v.Say("cells.key"), Alt: v.Say("cells.alt", "first", drawn[0]+1, "last", drawn[len(drawn)-1]+1),
		Height: panels.Height(len(drawn)), Paint: paint,
	}
}

func paintTable(c *picture.Canvas, grid picture.Grid, rows, columns []int, step cells.Step) {
	small := picture.Font{Height: 13, Room: grid.Side - 12}
	ruler := (grid.Side + picture.RulerRoom) / 2
	for x, column := range columns {
		c.Text(strconv.Itoa(column), grid.Center(0, x).Add(0, -ruler), small, picture.Muted)
	}
	for y, row := range rows {
		c.Text(strconv.Itoa(row), grid.Center(y, 0).Add(-ruler, 0), small, picture.Muted)
		for x, column := range columns {
			group := groupOf(step, cells.Cell{Row: row, Column: column})
			if group == nil {
				c.Tile(grid, y, x, picture.Panel)
				continue
			}
			c.Tile(grid, y, x, picture.PlayerInk(group.ID))
			c.Text(nameOf(group), grid.Center(y, x).Add(0, -17), small, picture.Card)
			c.Text(group.Value, grid.Center(y, x).Add(0, 8), picture.Font{Height: 20, Room: small.Room}, picture.Card)
		}
	}
}
