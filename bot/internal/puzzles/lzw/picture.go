package lzw

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/lzw"
)

// cutMessage draws each piece under its number, and below them the new entries, which overlap by one letter.
func cutMessage(v *locale.Voice, in lzw.Input, steps []lzw.Step) *lesson.Figure {
	const mostLetters, top, laneHeight, headingRoom = 24, 92, 38, 40
	if len(in.Msg) > mostLetters {
		return nil
	}
	grid := picture.CenteredGrid(top, len(in.Msg), 64)
	lanes := grid.Bottom(1) + 12
	// span is the middle and the width of some letters.
	span := func(start int, text string) (x, width float64) {
		width = grid.Side * float64(len(text))
		return grid.Corner.X + grid.Side*float64(start) + width/2, width - 4
	}
	paint := func(c *picture.Canvas) {
		heading := picture.Font{Height: 17, Room: picture.Width}
		c.Text("output", picture.At(picture.Width/2, 30), heading, picture.Muted)
		c.Text("new entries", picture.At(picture.Width/2, lanes+2*laneHeight+headingRoom/2), heading, picture.Muted)
		for i, step := range steps {
			x, width := span(step.Start, step.Piece)
			c.Text(strconv.Itoa(step.Number), picture.At(x, top-22), picture.Font{Height: 20, Room: width}, picture.Gold)
			c.Fill(picture.Box(picture.At(x, grid.Center(0, 0).Y), width, grid.Side, 6), picture.Blue)
			for at := range len(step.Piece) {
				c.Label(grid, 0, step.Start+at, step.Piece[at:at+1], picture.Card)
			}
			if step.Entry != "" {
				x, width = span(step.Start, step.Entry)
				center := picture.At(x, lanes+laneHeight*(float64(i%2)+0.5))
				c.Fill(picture.Box(center, width, laneHeight-6, 6), picture.Faint)
				c.Text(strconv.Itoa(step.EntryNumber), center, picture.Font{Height: 17, Room: width - 6}, picture.Bright)
			}
		}
	}
	return &lesson.Figure{
		Key: v.Say("lzw.key"), Alt: v.Say("lzw.alt", "numbers", format.Numbers(lzw.Solve(in), ", ")),
		Height: lanes + 2*laneHeight + headingRoom + picture.Margin, Paint: paint,
	}
}
