package stones

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/stones"
)

// river draws the stones as bars, in water that has risen by one for each friend who got across.
func river(v *locale.Voice, in stones.Input, last stones.Step) *lesson.Figure {
	const mostStones, highestValue = 20, 9999
	const bed, tallestBar, labelRoom = 300, 240, 84
	const water picture.Ink = 0x1d4560
	tallest := slices.Max(in.Stones)
	if len(in.Stones) > mostStones || tallest > highestValue {
		return nil
	}
	grid := picture.CenteredGrid(bed, len(in.Stones), 64)
	heightOf := func(value int) float64 { return tallestBar * float64(value) / float64(tallest) }
	font := picture.Font{Height: 18, Room: grid.Side - 4}
	paint := func(c *picture.Canvas) {
		depth := heightOf(last.Friends)
		c.Fill(picture.Box(picture.At(picture.Width/2, bed-depth/2), picture.Width-2*picture.Margin, depth, 0), water)
		for i, value := range in.Stones {
			ink := picture.Muted
			if i >= last.Weakest && i < last.Weakest+in.K {
				ink = picture.Gold
			}
			x := grid.Center(0, i).X
			c.Column(grid, 0, i, heightOf(value)/grid.Side, ink)
			c.Text(strconv.Itoa(value), picture.At(x, bed-heightOf(value)-16), font, picture.Bright)
			c.Text("#"+strconv.Itoa(i), picture.At(x, bed+20), picture.Font{Height: 15, Room: font.Room}, picture.Muted)
		}
		left := picture.At(grid.Center(0, last.Weakest).X-0.45*grid.Side, bed+44)
		right := left.Add(grid.Side*(float64(in.K)-0.1), 0)
		c.Path([]picture.Point{left.Add(0, -8), left, right, right.Add(0, -8)}, 4, picture.Gold)
		c.Note(left.Along(right, 0.5).Add(0, 22), "lasts "+strconv.Itoa(last.Friends), picture.Gold)
	}
	return &lesson.Figure{
		Key:    v.Say("stones.key", "friends", last.Friends),
		Alt:    v.Say("stones.alt", "friends", last.Friends, "window", windowName(last.Weakest, in.K)),
		Height: bed + labelRoom + picture.Margin, Paint: paint,
	}
}
