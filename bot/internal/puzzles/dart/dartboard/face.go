package dartboard

import (
	"math"
	"strconv"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/dart"
)

const (
	faceHeight = picture.Width
	middle     = picture.Width / 2

	hubRadius   = 26
	boardRadius = 270
	rimRadius   = 310
	wire        = 2

	// One wedge for each number, and one at the top that names the rings.
	wedges     = dart.MaxNumber + 2
	wedgeAngle = 2 * math.Pi / wedges
)

// polar returns a point by its angle and its distance from the middle of the board.
func polar(angle, distance float64) picture.Point {
	return picture.At(middle, middle).Toward(angle, distance)
}

// cell is where a number's wedge meets a ring.
type cell struct {
	number int
	ring   dart.Ring
}

// angle is the direction of the cell's middle.
func (c cell) angle() float64 { return float64(c.number+1) * wedgeAngle }

// edges returns a ring's radii. Inner rings are deeper, so that all cells hold about as many darts.
func edges(ring dart.Ring) (inner, outer float64) {
	radii := [...]float64{hubRadius, 152, 214, boardRadius}
	return radii[ring-1], radii[ring]
}

// ink is dark in every cell, so that markers stand out.
func (c cell) ink() picture.Ink {
	inks := [...][2]picture.Ink{
		dart.Single: {0x39425e, 0x293048},
		dart.Double: {0x1f6f62, 0x18524b},
		dart.Triple: {0x96344a, 0x6e293c},
	}
	return inks[c.ring][c.number%2]
}

func drawFace(canvas *picture.Canvas) {
	center := polar(0, 0)
	canvas.Fill(picture.Disc(center, rimRadius), picture.Panel)
	canvas.Fill(picture.Disc(center, boardRadius+wire), picture.Card)
	for ring := dart.Single; ring <= dart.Triple; ring++ {
		inner, outer := edges(ring)
		for number := range dart.MaxNumber + 1 {
			c := cell{number, ring}
			from := c.angle() - wedgeAngle/2
			canvas.Fill(picture.Sector(center, inner+wire/2, outer-wire/2, from, from+wedgeAngle), c.ink())
		}
		// The top wedge stays dark, with only the ring's edge carried across it.
		edge := picture.Sector(center, outer-4, outer-wire/2, -wedgeAngle/2, wedgeAngle/2)
		canvas.Fill(edge, cell{ring: ring}.ink())
		canvas.Text(ring.String(), polar(0, outer-32), picture.Font{Height: 24, Room: 40}, picture.Muted)
	}
	for number := range dart.MaxNumber + 2 {
		angle := cell{number: number}.angle() - wedgeAngle/2
		canvas.Fill(picture.Line(center, polar(angle, boardRadius), wire), picture.Card)
	}
	for number := range dart.MaxNumber + 1 {
		at := polar(cell{number: number}.angle(), (boardRadius+wire+rimRadius)/2)
		canvas.Text(strconv.Itoa(number), at, picture.Font{Height: 22, Room: 30}, picture.Bright)
	}
	canvas.Fill(picture.Disc(center, hubRadius-wire), picture.Panel)
	canvas.Fill(picture.Disc(center, 6), picture.Faint)
}
