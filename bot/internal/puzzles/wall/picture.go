package wall

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/wall"
)

const (
	ringRadius, ringY = 140, 190
	lineY             = 430
	// finestGap is the least share of the wall between two weak points whose labels do not touch.
	finestGap = 1.0 / 24
)

// unrolled draws the walks of one cut on the round wall, and on the line that the cut makes of it.
func unrolled(v *locale.Voice, in wall.Input, step wall.Step) *lesson.Figure {
	if float64(slices.Min(gapsOf(in))) < finestGap*float64(in.N) {
		return nil
	}
	return &lesson.Figure{
		Key:    v.Say("wall.key"),
		Alt:    v.Say("wall.alt", "cut", step.Line[0], "line", format.Numbers(step.Line, ", ")),
		Height: lineY + 70,
		Paint: func(c *picture.Canvas) {
			paintRing(c, in, step)
			paintLine(c, in, step)
		},
	}
}

// gapsOf lists how far each weak point is from the one before it.
func gapsOf(in wall.Input) []int {
	gaps := []int{in.Weak[0] + in.N - in.Weak[len(in.Weak)-1]}
	for i, point := range in.Weak[1:] {
		gaps = append(gaps, point-in.Weak[i])
	}
	return gaps
}

// cutOf is the position of a cut, a little before its first point.
func cutOf(in wall.Input, step wall.Step) float64 {
	return float64(step.Line[0]) - 0.6*finestGap*float64(in.N)
}

// stretchOf is where a walk is drawn, which is not beyond the cut.
func stretchOf(in wall.Input, step wall.Step, walk wall.Walk) (from, to float64) {
	return float64(walk.From), min(float64(walk.To), cutOf(in, step)+float64(in.N))
}

func paintRing(c *picture.Canvas, in wall.Input, step wall.Step) {
	center := picture.At(picture.Width/2, ringY)
	angle := func(position float64) float64 { return 2 * math.Pi * position / float64(in.N) }
	c.Fill(picture.Ring(center, ringRadius-2, ringRadius+2), picture.Faint)
	for i, walk := range step.Walks {
		from, to := stretchOf(in, step, walk)
		c.Fill(picture.Sector(center, ringRadius-20, ringRadius-8, angle(from), angle(to)), picture.PlayerInk(i))
		c.Note(center.Toward(angle((from+to)/2), ringRadius-50), nameOf(in, walk), picture.PlayerInk(i))
	}
	cut := angle(cutOf(in, step))
	c.Fill(picture.Line(center.Toward(cut, 30), center.Toward(cut, ringRadius+10), 2), picture.Bright)
	c.Note(center, "cut", picture.Bright)
	for _, point := range in.Weak {
		at := angle(float64(point))
		paintPoint(c, center.Toward(at, ringRadius), center.Toward(at, ringRadius+24), point)
	}
}

func paintLine(c *picture.Canvas, in wall.Input, step wall.Step) {
	const inset = 2 * picture.Margin
	cut := cutOf(in, step)
	axis := picture.Axis{Left: inset, Right: picture.Width - inset, From: cut, To: cut + float64(in.N)}
	c.Bar(axis, axis.From, axis.To, lineY, 4, picture.Faint)
	for i, walk := range step.Walks {
		from, to := stretchOf(in, step, walk)
		c.Bar(axis, from, to, lineY+16, 12, picture.PlayerInk(i))
		c.Note(picture.At(axis.X((from+to)/2), lineY+40), nameOf(in, walk), picture.PlayerInk(i))
	}
	for _, point := range step.Line {
		at := picture.At(axis.X(float64(point)), lineY)
		paintPoint(c, at, at.Add(0, -24), point)
	}
}

func nameOf(in wall.Input, walk wall.Walk) string { return fmt.Sprintf("{%d}", in.Dist[walk.Friend]) }

func paintPoint(c *picture.Canvas, at, label picture.Point, position int) {
	c.Fill(picture.Disc(at, 6), picture.Bright)
	c.Text(strconv.Itoa(position), label, picture.Font{Height: 16, Room: 24}, picture.Bright)
}
