package secretmap

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/secretmap"
)

const (
	numberRoom   = 64 // to the left of a map
	smallestText = 22 // the side of a cell that has room for a digit
)

// overlaid draws both maps beside their numbers, above the two laid over each other.
func overlaid(v *locale.Voice, in secretmap.Input, walls int) *lesson.Figure {
	side := min(48, (picture.Width/2-2*picture.Margin-numberRoom)/in.N)
	panels := picture.Panels{Across: 2, Rows: in.N, Columns: in.N, Side: float64(side)}
	overlay := picture.CenteredGrid(panels.Height(2)+40, in.N, float64(min(64, 512/in.N)))
	// By a cell's digit in the first map, plus twice that in the second.
	inks := [4]picture.Ink{picture.Panel, picture.PlayerInk(0), picture.Blue, picture.Gold}
	paint := func(c *picture.Canvas) {
		for i, rows := range [][]int{in.Arr1, in.Arr2} {
			grid := panels.Grid(i)
			grid.Corner.X += numberRoom / 2
			c.Text("arr"+strconv.Itoa(i+1), grid.Corner.Add(grid.Side*float64(in.N)/2, -20),
				picture.Font{Height: 19, Room: numberRoom}, inks[i+1])
			paintMap(c, grid, rows, inks[i+1])
		}
		c.Text("OR", picture.At(picture.Width/2, overlay.Corner.Y-20), picture.Font{Height: 19, Room: 64}, picture.Bright)
		for row := range in.N {
			for column := range in.N {
				walled := digit(in.Arr1, row, column) + 2*digit(in.Arr2, row, column)
				c.Tile(overlay, row, column, inks[walled])
				if walled != 0 {
					c.Label(overlay, row, column, string(secretmap.Wall), picture.Card)
				}
			}
		}
	}
	return &lesson.Figure{
		Key: v.Say("secretmap.key"), Alt: v.Say("secretmap.alt", "n", in.N, "walls", walls),
		Height: overlay.Bottom(in.N) + picture.Margin, Paint: paint,
	}
}

func digit(rows []int, row, column int) int { return rows[row] >> (len(rows) - 1 - column) & 1 }

func paintMap(c *picture.Canvas, grid picture.Grid, rows []int, wall picture.Ink) {
	tiles := [2]picture.Ink{picture.Panel, wall}
	numerals := [2]picture.Ink{picture.Muted, picture.Card}
	for row, number := range rows {
		c.Text(strconv.Itoa(number), picture.At(grid.Corner.X-numberRoom/2, grid.Center(row, 0).Y),
			picture.Font{Height: min(19, 0.75*grid.Side), Room: numberRoom - 8}, picture.Bright)
		for column := range rows {
			d := digit(rows, row, column)
			c.Tile(grid, row, column, tiles[d])
			if grid.Side >= smallestText {
				c.Label(grid, row, column, strconv.Itoa(d), numerals[d])
			}
		}
	}
}
