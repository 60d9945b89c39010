package traffic

import (
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/traffic"
)

const (
	mostBars = 16
	barPitch = 34
	top      = 48
	// around is how many milliseconds are drawn on each side of the window.
	around = 3000
)

// timeline draws the requests that come near a window.
func timeline(v *locale.Voice, requests []traffic.Request, window traffic.Step) *lesson.Figure {
	from, to := window.From-around, window.To+around
	var near []int
	for i, request := range requests {
		if request.End >= from && request.Start <= to {
			near = append(near, i)
		}
	}
	if len(near) > mostBars {
		return nil
	}
	axis := picture.Axis{Left: 84, Right: picture.Width - 64, From: float64(from), To: float64(to)}
	bottom := top + barPitch*float64(len(near))
	paint := func(c *picture.Canvas) {
		c.Bar(axis, float64(window.From), float64(window.To), (top+bottom)/2, bottom-top, picture.Faint)
		for time := (from+day+999)/1000*1000 - day; time <= to; time += 1000 {
			c.Tick(axis, float64(time), clock(time)[len("hh:mm"):len("hh:mm:ss")], top, bottom)
		}
		font := picture.Font{Height: 17, Room: 56}
		for row, i := range near {
			y := top + barPitch*(float64(row)+0.5)
			ink := picture.Muted
			if requests[i].End >= window.From && requests[i].Start <= window.To {
				ink = picture.Gold
				c.Text("+1", picture.At(axis.Right+28, y), font, ink)
			}
			c.Text(nameOf(i), picture.At(axis.Left-38, y), font, ink)
			c.Bar(axis, float64(max(requests[i].Start, from)), float64(min(requests[i].End, to)), y, 16, ink)
		}
		middle := axis.X(float64(window.From + traffic.Width/2))
		c.Text("1000 ms", picture.At(middle, bottom+18), picture.Font{Height: 16, Room: 100}, picture.Bright)
	}
	return &lesson.Figure{
		Key: v.Say("traffic.key"), Alt: v.Say("traffic.alt", "from", clock(window.From), "inside", window.Count),
		Height: bottom + 30 + picture.Margin, Paint: paint,
	}
}
