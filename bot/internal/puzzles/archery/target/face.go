package target

import (
	"math"
	"strconv"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/archery"
)

const (
	faceHeight = picture.Width
	middle     = picture.Width / 2

	// Ring 10 is wider than the rest, to hold eight markers around its own label.
	bullRadius   = 46
	ringWidth    = 24.6
	targetRadius = bullRadius + (archery.Rings-1)*ringWidth
	markerRadius = 12.2

	badgeSide     = 32
	badgeDistance = targetRadius + 23
)

// polar returns a point by its angle and its distance from the middle of the target.
func polar(angle, distance float64) picture.Point {
	return picture.At(middle, middle).Toward(angle, distance)
}

func outerEdge(index int) float64 { return bullRadius + float64(index)*ringWidth }

// onRing returns where the spoke at an angle crosses the ring at an index.
func onRing(angle float64, index int) picture.Point {
	return polar(angle, outerEdge(index)-ringWidth/2)
}

// spokeAngle spreads the seats clockwise from the left, over eight directions that are all off
// the axes. That leaves the top to the rings' labels, and gives each badge room on a square card.
func spokeAngle(seat, seats int) float64 {
	const (
		step  = 2 * math.Pi / picture.MaxPlayers
		first = -1.5 * step
	)
	return first + step*math.Round(float64(seat*picture.MaxPlayers)/float64(seats))
}

// ringInk follows a real target's gold, red, blue, black and white, dimmed so that markers stand out.
func ringInk(index int) picture.Ink {
	return [archery.Rings]picture.Ink{
		0x8f701c, 0x7a5f1a, 0x8c3040, 0x762a39, 0x24598a, 0x1f4b75,
		0x2d3246, 0x252a3b, 0x596179, 0x4c546b, 0x1e2230,
	}[index]
}

func drawFace(canvas *picture.Canvas) {
	center := polar(0, 0)
	canvas.Fill(picture.Disc(center, targetRadius+2), picture.Faint)
	for index := archery.Rings - 1; index >= 0; index-- {
		canvas.Fill(picture.Disc(center, outerEdge(index)), ringInk(index))
	}
	font := picture.Font{Height: 15, Room: 26}
	canvas.Text(strconv.Itoa(archery.Value(0)), center, font, picture.Bright)
	for index := 1; index < archery.Rings; index++ {
		canvas.Text(strconv.Itoa(archery.Value(index)), onRing(0, index), font, picture.Bright)
	}
}

func drawSpoke(canvas *picture.Canvas, a archer, angle float64) {
	badge := polar(angle, badgeDistance)
	canvas.Fill(picture.Line(onRing(angle, 0), badge, 2), picture.PlayerInk(a.seat))
	a.drawBadge(canvas, badge)
	for index, count := range a.volley {
		if count > 0 {
			a.drawCount(canvas, index, onRing(angle, index), markerRadius)
		}
	}
}
