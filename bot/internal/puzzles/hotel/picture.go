package hotel

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/hotel"
)

// walk is one guest's way along the signs. The rooms from the wish to end are drawn, of which end is free.
type walk struct {
	hotel.Step
	guest         int
	end           int64
	before, after map[int64]int64
}

// longestWalk draws the signs before and after the guest who follows the most, of those whose rooms fit in a row.
func longestWalk(v *locale.Voice, in hotel.Input) *lesson.Figure {
	const mostGuests, mostRooms, highestRoom, panelHeight = 30, 12, 9999, 240
	if len(in.RoomNumber) > mostGuests {
		return nil
	}
	var best, w walk
	w.after = map[int64]int64{}
	for step := range hotel.Steps(in) {
		w = walk{Step: step, guest: w.guest + 1, end: step.Room, before: w.after, after: maps.Clone(w.after)}
		w.Passed = slices.Clone(step.Passed)
		for _, room := range append(step.Passed, step.Room) {
			w.after[room] = step.Room + 1
		}
		for w.after[w.end] != 0 {
			w.end++
		}
		if len(w.Passed) > len(best.Passed) && w.end-w.Wish < mostRooms && w.end <= highestRoom {
			best = w
		}
	}
	if best.guest == 0 {
		return nil
	}
	return &lesson.Figure{
		Key:    v.Say("hotel.key", "guest", best.guest),
		Alt:    v.Say("hotel.alt", "guest", best.guest, "wish", best.Wish, "room", best.Room, "beyond", best.Room+1),
		Height: 2*panelHeight + picture.Margin,
		Paint: func(c *picture.Canvas) {
			best.paint(c, 0, fmt.Sprintf("guest %d wants room %d", best.guest, best.Wish), best.before)
			best.paint(c, panelHeight, fmt.Sprintf("guest %d has room %d", best.guest, best.Room), best.after)
		},
	}
}

func (w walk) paint(c *picture.Canvas, top float64, heading string, signs map[int64]int64) {
	const headingY, rowY, lowestArc, arcRoom = 40, 160, 22, 66
	c.Text(heading, picture.At(picture.Width/2, top+headingY), picture.Font{Height: 19, Room: 400}, picture.Bright)
	count := int(w.end-w.Wish) + 1
	grid := picture.CenteredGrid(top+rowY, count, 68)
	door := func(room int64) picture.Point { return grid.Center(0, int(room-w.Wish)).Add(0, -grid.Side/2) }
	for column := range count {
		room := w.Wish + int64(column)
		if signs[room] == 0 {
			c.Cell(grid, 0, column, strconv.FormatInt(room, 10), picture.Panel)
			continue
		}
		c.Cell(grid, 0, column, strconv.FormatInt(room, 10), picture.Blue)
		rise := lowestArc + arcRoom*float64(signs[room]-room)/float64(count-1)
		from, to := door(room).Add(grid.Side/6, -2), door(signs[room]).Add(-grid.Side/6, -2)
		if room == w.Room || slices.Contains(w.Passed, room) {
			paintSign(c, from, to, rise, 4, picture.Gold)
		} else {
			paintSign(c, from, to, rise, 1.5, picture.Muted)
		}
	}
	column := int(w.Room - w.Wish)
	c.Frame(grid, 0, column, 0, column, picture.Bright)
}

// paintSign draws an arrow that arches from one room to another.
func paintSign(c *picture.Canvas, from, to picture.Point, rise, thickness float64, ink picture.Ink) {
	const parts, headParts = 24, 4
	var points []picture.Point
	for i := range parts - headParts + 1 {
		angle := math.Pi * float64(i) / parts
		points = append(points, from.Along(to, (1-math.Cos(angle))/2).Add(0, -rise*math.Sin(angle)))
	}
	c.Path(points, thickness, ink)
	c.Arrow(points[len(points)-1], to, 0, thickness, ink)
}
