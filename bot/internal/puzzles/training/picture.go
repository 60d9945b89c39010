package training

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/training"
)

// figure draws the table of least times, with an arrow for each move of a quickest way.
func (t table) figure(v *locale.Voice, path []training.Step) *lesson.Figure {
	const longestSide, titleRoom = 14, 44
	if max(t.rows, t.columns) > longestSide {
		return nil
	}
	// The two columns to the left of the table name its rows.
	grid := picture.CenteredGrid(titleRoom, t.columns+2, 72)
	grid.Corner = grid.Corner.Add(2*grid.Side, 0.8*grid.Side)
	center := func(s training.Skills) picture.Point { return grid.Center(s.Alp-t.start.Alp, s.Cop-t.start.Cop) }
	paint := func(c *picture.Canvas) {
		middle := center(t.start).Along(center(t.goal), 0.5)
		title := picture.Font{Height: 20, Room: 48}
		c.Text("cop", picture.At(middle.X, titleRoom/2+4), title, picture.Muted)
		c.Text("alp", picture.At(grid.Center(0, -2).X+4, middle.Y), title, picture.Muted)
		for row := range t.rows {
			c.Label(grid, row, -1, strconv.Itoa(t.start.Alp+row), picture.Muted)
		}
		for column := range t.columns {
			c.Label(grid, -1, column, strconv.Itoa(t.start.Cop+column), picture.Muted)
		}
		for i, square := range t.squares {
			c.Cell(grid, i/t.columns, i%t.columns, strconv.Itoa(square.Time), picture.Panel)
		}
		radius := 0.33 * grid.Side
		for i, step := range path[1:] {
			c.Arrow(center(path[i].Skills), center(step.Skills), radius, grid.Side/20, picture.Gold)
		}
		for _, step := range path {
			c.Fill(picture.Disc(center(step.Skills), radius), picture.Gold)
			font := picture.Font{Height: radius, Room: 1.6 * radius}
			c.Text(strconv.Itoa(step.Time), center(step.Skills), font, picture.Card)
		}
	}
	return &lesson.Figure{
		Key: v.Say("training.key"), Alt: v.Say("training.alt", "start", pair(t.start), "goal", pair(t.goal)),
		Height: grid.Bottom(t.rows) + picture.Margin, Paint: paint,
	}
}
