package dice

import (
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/dice"
)

// charts draws A's rolls above the row of totals, and B's below it.
func charts(v *locale.Voice, steps []dice.Step) *lesson.Figure {
	const mostTotals, tallest, countRoom = 20, 100, 28
	if len(steps) > mostTotals {
		return nil
	}
	most := 0
	for _, step := range steps {
		most = max(most, step.Ours, step.Theirs)
	}
	const reach = picture.Margin + countRoom + tallest
	totals := picture.CenteredGrid(reach, 1+len(steps), 60)
	// bar grows from the row of totals, upwards if its direction is -1.
	bar := func(c *picture.Canvas, column, rolls int, direction float64, ink picture.Ink) {
		if rolls == 0 {
			return
		}
		height := max(tallest*float64(rolls)/float64(most), 4)
		foot := totals.Center(0, column).Add(0, direction*totals.Side/2)
		c.Fill(picture.Box(foot.Add(0, direction*height/2), 0.8*totals.Side, height, 2), ink)
		font := picture.Font{Height: 17, Room: 0.9 * totals.Side}
		c.Text(strconv.Itoa(rolls), foot.Add(0, direction*(height+countRoom/2)), font, ink)
	}
	paint := func(c *picture.Canvas) {
		font := picture.Font{Height: 24, Room: totals.Side}
		c.Text("A", totals.Center(0, 0).Add(0, -tallest*0.7), font, picture.Gold)
		c.Text("B", totals.Center(0, 0).Add(0, tallest*0.7), font, picture.Blue)
		for i, step := range steps {
			c.Cell(totals, 0, 1+i, strconv.Itoa(step.Total), picture.Panel)
			bar(c, 1+i, step.Ours, -1, picture.Gold)
			bar(c, 1+i, step.Theirs, 1, picture.Blue)
		}
	}
	return &lesson.Figure{Key: v.Say("dice.key"), Alt: v.Say("dice.alt"), Height: totals.Bottom(1) + reach, Paint: paint}
}
