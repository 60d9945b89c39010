package advert

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/advert"
)

// chart draws the logs above the viewers that they add up to, and frames the advert at a start.
func chart(v *locale.Voice, skyline advert.Skyline, start int) *lesson.Figure {
	const mostLogs, top, logHeight, viewerHeight = 10, 44.0, 20, 34
	if len(skyline.Logs) > mostLogs {
		return nil
	}
	end := start + skyline.Advert
	axis := picture.Axis{Left: 52, Right: picture.Width - 52, To: float64(skyline.Video)}
	x := func(second int) float64 { return axis.X(float64(second)) }
	roof := top + logHeight*float64(len(skyline.Logs)+1)
	ground := roof + viewerHeight*float64(slices.Max(skyline.Viewers)) + picture.Margin
	paint := func(c *picture.Canvas) {
		for _, second := range []int{0, skyline.Video} {
			c.Tick(axis, float64(second), advert.Clock(second), top, ground)
		}
		for i, log := range skyline.Logs {
			c.Bar(axis, float64(log.Start), float64(log.End), top+logHeight*(float64(i)+0.5), 12, picture.Blue)
		}
		for from, to := 0, 1; to <= skyline.Video; to++ {
			if to < skyline.Video && skyline.Marks[to] == 0 && to != start && to != end {
				continue
			}
			ink := picture.Faint
			if from >= start && to <= end {
				ink = picture.Gold
			}
			viewers := skyline.Viewers[from]
			width, height := x(to)-x(from), viewerHeight*float64(viewers)+2
			center := picture.At(x(from)+width/2, ground-height/2)
			c.Fill(picture.Box(center, max(width, 1), height, 0), ink)
			if viewers > 0 && width > 14 {
				label := picture.At(center.X, ground-height+viewerHeight/2)
				c.Text(strconv.Itoa(viewers), label, picture.Font{Height: 16, Room: width - 2}, ink.Lettering())
			}
			from = to
		}
		corner := picture.At(x(start), roof)
		opposite := picture.At(x(end), ground)
		c.Path([]picture.Point{corner, picture.At(opposite.X, roof), opposite, picture.At(corner.X, ground), corner},
			3, picture.Bright)
		const room = 220
		middle := min(max((corner.X+opposite.X)/2, room/2+picture.Margin), picture.Width-room/2-picture.Margin)
		c.Text(logOf(start, end), picture.At(middle, ground+24), picture.Font{Height: 17, Room: room}, picture.Gold)
	}
	return &lesson.Figure{
		Key:    v.Say("advert.key"),
		Alt:    v.Say("advert.alt", "start", advert.Clock(start), "end", advert.Clock(end)),
		Height: ground + 52,
		Paint:  paint,
	}
}
