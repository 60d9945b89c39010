package stages

import (
	"fmt"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/stages"
)

// funnel draws the players who reach each stage, with those who go no further at the right end.
func funnel(v *locale.Voice, steps []stages.Step) *lesson.Figure {
	const mostStages, rowHeight, labelRoom, rateRoom = 12, 48, 50, 110
	if len(steps) > mostStages {
		return nil
	}
	players := picture.Axis{
		Left: picture.Margin + labelRoom, Right: picture.Width - picture.Margin - rateRoom, To: float64(steps[0].Reached),
	}
	paint := func(c *picture.Canvas) {
		for i, step := range steps {
			y := picture.Margin + rowHeight*(float64(i)+0.5)
			c.Node(picture.At(picture.Margin+picture.NodeRadius, y), strconv.Itoa(step.Stage), picture.Panel)
			cleared := float64(step.Reached - step.Stuck)
			if cleared > 0 {
				c.Bar(players, 0, cleared, y, 12, picture.Blue)
			}
			if step.Stuck > 0 {
				c.Bar(players, cleared, float64(step.Reached), y, 34, picture.Red)
			}
			c.Text(fmt.Sprintf("%d/%d", step.Stuck, step.Reached), picture.At(players.Right+rateRoom/2+4, y),
				picture.Font{Height: 20, Room: rateRoom - 8}, picture.Bright)
		}
	}
	return &lesson.Figure{
		Key: v.Say("stages.key"), Alt: v.Say("stages.alt"),
		Height: float64(2*picture.Margin + rowHeight*len(steps)), Paint: paint,
	}
}
