package filenames

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/filenames"
)

const headroom, rowHeight = 56, 52

// column is where one part of each name is drawn.
type column struct{ left, width float64 }

func rowMiddle(row int) float64 { return headroom + rowHeight*(float64(row)+0.5) }

func (col column) paintHeading(c *picture.Canvas, text string) {
	center := picture.At(col.left+col.width/2, headroom-22)
	c.Text(text, center, picture.Font{Height: 16, Room: col.width}, picture.Muted)
}

func (col column) paint(c *picture.Canvas, row int, text string, ink picture.Ink) {
	center := picture.At(col.left+col.width/2, rowMiddle(row))
	c.Fill(picture.Box(center, col.width-4, rowHeight-10, 6), ink)
	c.Text(text, center, picture.Font{Height: 19, Room: col.width - 14}, ink.Lettering())
}

// reordering draws a line from each name in the input to its new place, where it is cut into its parts.
func reordering(v *locale.Voice, sorted []filenames.Step) *lesson.Figure {
	const mostNames, longestName = 10, 20
	isLong := func(f filenames.Step) bool { return len(f.Name) > longestName }
	if len(sorted) == 0 || len(sorted) > mostNames || slices.ContainsFunc(sorted, isLong) {
		return nil
	}
	input := column{picture.Margin, 190}
	head, number, tail := column{300, 104}, column{404, 96}, column{500, 124}
	paint := func(c *picture.Canvas) {
		input.paintHeading(c, "files")
		head.paintHeading(c, "HEAD")
		number.paintHeading(c, "NUMBER")
		tail.paintHeading(c, "TAIL")
		for row, f := range sorted {
			from, to := picture.At(input.left+input.width+2, rowMiddle(f.Position)), picture.At(head.left-2, rowMiddle(row))
			if f.TiesNumber || row+1 < len(sorted) && sorted[row+1].TiesNumber {
				c.Fill(picture.Line(from, to, 5), picture.Bright)
			} else {
				c.Fill(picture.Line(from, to, 1.5), picture.Muted)
			}
			input.paint(c, f.Position, f.Name, picture.Panel)
			head.paint(c, row, f.Head, picture.Blue)
			number.paint(c, row, f.Digits, picture.Gold)
			tail.paint(c, row, f.Tail, picture.Panel)
		}
	}
	return &lesson.Figure{
		Key: v.Say("filenames.key"), Alt: v.Say("filenames.alt"),
		Height: float64(headroom + rowHeight*len(sorted) + picture.Margin), Paint: paint,
	}
}
