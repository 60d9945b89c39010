package distancing

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games/distancing"
)

// paintRoom marks the partitions that keep some pairs apart, and the way between the first that is too close.
func paintRoom(c *picture.Canvas, grid picture.Grid, room []string, pairs []distancing.Pair) {
	center := func(cell distancing.Cell) picture.Point { return grid.Center(cell.Row, cell.Column) }
	for at := range side * side {
		row, column := at/side, at%side
		c.Tile(grid, row, column, picture.Panel)
		if room[row][column] == distancing.Partition {
			c.Cell(grid, row, column, "X", picture.Faint)
		}
	}
	var culprits []distancing.Cell
	if at := slices.IndexFunc(pairs, distancing.Pair.IsTooClose); at >= 0 {
		pair := pairs[at]
		culprits = []distancing.Cell{pair.First, pair.Second}
		pairs = nil
		way := []picture.Point{center(pair.First), center(pair.Second)}
		if pair.Open != nil {
			way = slices.Insert(way, 1, center(pair.Open[0]))
		}
		c.Path(way, grid.Side/5, picture.Red)
	}
	for _, pair := range pairs {
		for _, cell := range pair.Cut {
			c.Fill(picture.Ring(center(cell), 0.34*grid.Side, 0.42*grid.Side), picture.Green)
		}
	}
	for at := range side * side {
		cell := distancing.Cell{Row: at / side, Column: at % side}
		if slices.Contains(culprits, cell) {
			paintPerson(c, grid, cell, picture.Red)
		} else if room[cell.Row][cell.Column] == distancing.Person {
			paintPerson(c, grid, cell, picture.Blue)
		}
	}
}

func paintPerson(c *picture.Canvas, grid picture.Grid, cell distancing.Cell, ink picture.Ink) {
	c.Fill(picture.Disc(grid.Center(cell.Row, cell.Column), 0.39*grid.Side), ink)
	c.Label(grid, cell.Row, cell.Column, "P", picture.Card)
}

// paintReach numbers the twelve cells within two steps of a person.
func paintReach(c *picture.Canvas, grid picture.Grid) {
	const middle = side / 2
	for at := range side * side {
		row, column := at/side, at%side
		if steps := max(row-middle, middle-row) + max(column-middle, middle-column); steps <= 2 {
			c.Tile(grid, row, column, picture.Panel)
			c.Label(grid, row, column, strconv.Itoa(steps), picture.Gold)
		}
	}
	paintPerson(c, grid, distancing.Cell{Row: middle, Column: middle}, picture.Blue)
}

func verdicts(v *locale.Voice, in distancing.Input) *lesson.Figure {
	panels := picture.Panels{Across: 2, Rows: side, Columns: side, Side: 46, Inset: picture.RulerRoom}
	answer := distancing.Solve(in)
	paint := func(c *picture.Canvas) {
		for i, room := range in.Places {
			ink := [...]picture.Ink{picture.Red, picture.Green}[answer[i]]
			c.Heading(panels, i, fmt.Sprintf("%s: %d", nameOf(i), answer[i]), ink)
			c.Rulers(panels.Grid(i), side)
			paintRoom(c, panels.Grid(i), room, distancing.Pairs(room))
		}
		paintReach(c, panels.Grid(distancing.Rooms))
	}
	return &lesson.Figure{
		Key: v.Say("distancing.key"), Alt: v.Say("distancing.alt", "verdicts", signature.Of(answer)),
		Height: panels.Height(distancing.Rooms + 1), Paint: paint,
	}
}
