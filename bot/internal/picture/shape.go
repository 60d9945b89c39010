package picture

import (
	"image"
	"math"
)

// Point is a place on a canvas, in pixels from its top left corner.
type Point struct{ X, Y float64 }

// At returns the point at x, y.
func At(x, y float64) Point { return Point{x, y} }

// Add returns the point moved right by x and down by y.
func (p Point) Add(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Toward returns the point at a distance from p. Angles are radians, clockwise from straight up.
func (p Point) Toward(angle, distance float64) Point {
	sin, cos := math.Sincos(angle)
	return p.Add(distance*sin, -distance*cos)
}

func (p Point) pixel() image.Point { return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))) }

// Shape is closed outlines. One that runs against the outline around it is a hole.
type Shape [][]Point

func (s Shape) bounds() image.Rectangle {
	least := image.Pt(math.MaxInt, math.MaxInt)
	most := image.Pt(math.MinInt, math.MinInt)
	for _, outline := range s {
		for _, point := range outline {
			p := point.pixel()
			least = image.Pt(min(least.X, p.X), min(least.Y, p.Y))
			most = image.Pt(max(most.X, p.X), max(most.Y, p.Y))
		}
	}
	if least.X > most.X {
		return image.Rectangle{}
	}
	return image.Rect(least.X, least.Y, most.X+1, most.Y+1)
}

// arc is a part of a circle, between two angles.
type arc struct {
	center           Point
	radius, from, to float64
}

// chords is enough for them to stray a twentieth of a pixel from the circle.
func (a arc) chords() int { return 1 + int(math.Abs(a.to-a.from)*math.Sqrt(2.5*a.radius)) }

// joined returns the shape with one outline, which follows the arcs in turn.
func joined(arcs ...arc) Shape {
	points := 0
	for _, a := range arcs {
		points += a.chords() + 1
	}
	outline := make([]Point, 0, points)
	for _, a := range arcs {
		// Turning each point into the next saves a sine for each.
		sin, cos := math.Sincos((a.to - a.from) / float64(a.chords()))
		spoke := Point{}.Toward(a.from, a.radius)
		for range a.chords() + 1 {
			outline = append(outline, a.center.Add(spoke.X, spoke.Y))
			spoke = Point{spoke.X*cos - spoke.Y*sin, spoke.X*sin + spoke.Y*cos}
		}
	}
	return Shape{outline}
}

// Disc returns a filled circle.
func Disc(center Point, radius float64) Shape { return joined(arc{center, radius, 0, 2 * math.Pi}) }

// Sector returns the part of a ring between two angles.
func Sector(center Point, inner, outer, from, to float64) Shape {
	return joined(arc{center, outer, from, to}, arc{center, inner, to, from})
}

// Ring returns the band between two circles.
func Ring(center Point, inner, outer float64) Shape {
	return Sector(center, inner, outer, 0, 2*math.Pi)
}

// Box returns a rectangle whose corners are rounded to the given radius.
func Box(center Point, width, height, corner float64) Shape {
	const quarter = math.Pi / 2
	x, y := width/2-corner, height/2-corner
	return joined(
		arc{center.Add(x, -y), corner, 0, quarter},
		arc{center.Add(x, y), corner, quarter, 2 * quarter},
		arc{center.Add(-x, y), corner, 2 * quarter, 3 * quarter},
		arc{center.Add(-x, -y), corner, 3 * quarter, 4 * quarter},
	)
}

// Star returns a star of five points, plump enough to hold a numeral.
func Star(center Point, radius float64) Shape {
	reach := [2]float64{radius, 0.58 * radius}
	outline := make([]Point, 10)
	for i := range outline {
		outline[i] = center.Toward(float64(i)*math.Pi/5, reach[i%2])
	}
	return Shape{outline}
}

// Line returns a stroke with round ends.
func Line(from, to Point, thickness float64) Shape {
	right := math.Atan2(to.X-from.X, from.Y-to.Y) + math.Pi/2
	return joined(arc{from, thickness / 2, right, right + math.Pi}, arc{to, thickness / 2, right - math.Pi, right})
}

// Cross returns the two diagonals of a rectangle.
func Cross(center Point, width, height, thickness float64) Shape {
	x, y := width/2, height/2
	return append(
		Line(center.Add(-x, -y), center.Add(x, y), thickness),
		Line(center.Add(-x, y), center.Add(x, -y), thickness)...,
	)
}
