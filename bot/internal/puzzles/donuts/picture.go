package donuts

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/donuts"
)

// What can be drawn.
const (
	mostShapes  = 6
	mostInShape = 7
	mostInBar   = 5
	highestName = 999
)

const (
	wire   = 2.5 // the thickness of an arrow
	hubRow = picture.Margin + picture.NodeRadius + 8
	// A shape has room above it for the hub's arrow, and below it for a note.
	above, below = 62, 62
)

// around draws the shapes in two columns, with the hub's arrows running down between them.
func around(v *locale.Voice, in donuts.Input, answer []int) *lesson.Figure {
	if len(in.Edges) > mostShapes*(mostInShape+2) || shapesIn(answer) > mostShapes || answer[0] > highestName {
		return nil
	}
	shapes := slices.Collect(donuts.Shapes(in))
	if slices.ContainsFunc(shapes, isTooLarge) {
		return nil
	}
	var sites []site
	top := float64(hubRow + 2*picture.NodeRadius)
	for row := range slices.Chunk(shapes, 2) {
		reach := max(radiusOf(row[0]), radiusOf(row[len(row)-1]))
		for i, shape := range row {
			center := picture.At(picture.Width/2+155*float64(2*i-1), top+above+reach)
			sites = append(sites, site{Shape: shape, center: center, top: top})
		}
		top += above + 2*reach + below
	}
	paint := func(c *picture.Canvas) {
		hub := picture.At(picture.Width/2, hubRow)
		for _, s := range sites {
			s.paint(c, hub)
		}
		c.Node(hub, strconv.Itoa(answer[0]), picture.Gold)
		c.Note(hub.Add(-66, 0), "in 0", picture.Gold)
		c.Note(hub.Add(66, 0), fmt.Sprintf("out %d", len(shapes)), picture.Gold)
	}
	return &lesson.Figure{
		Key: v.Say("donuts.key"),
		Alt: v.Say("donuts.alt", "hub", answer[0],
			"donuts", answer[donuts.Donut], "bars", answer[donuts.Bar], "eights", answer[donuts.Eight]),
		Height: top + picture.Margin/2, Paint: paint,
	}
}

func isTooLarge(shape donuts.Shape) bool {
	count := len(shape.Vertices)
	return count > mostInShape || shape.Kind == donuts.Bar && count > mostInBar || slices.Max(shape.Vertices) > highestName
}

// radiusOf is that of a shape's loops.
func radiusOf(shape donuts.Shape) float64 {
	count := float64(len(shape.Vertices))
	return [...]float64{donuts.Donut: 18 + 12*count, donuts.Bar: 0, donuts.Eight: 37 + 3*count}[shape.Kind]
}

// site is where a shape is drawn.
type site struct {
	donuts.Shape
	center picture.Point
	top    float64 // where the hub's arrow turns toward it
}

func (s site) paint(c *picture.Canvas, hub picture.Point) {
	at := map[int]picture.Point{}
	var telltale int
	var note string
	switch s.Kind {
	case donuts.Donut:
		landing := slices.Index(s.Vertices, s.Landing)
		ring := slices.Concat(s.Vertices[landing:], s.Vertices[:landing])
		s.paintLoop(c, at, ring, s.center, 0, 1)
	case donuts.Bar:
		s.paintBar(c, at)
		telltale = s.Vertices[len(s.Vertices)-1]
		note = "out 0"
	case donuts.Eight:
		s.paintEight(c, at)
		telltale = s.Vertices[0]
		note = "out 2"
	}
	landing := at[s.Landing]
	turn := picture.At(landing.X, s.top)
	c.Path([]picture.Point{hub, picture.At(hub.X, s.top), turn}, wire, picture.Gold)
	c.Arrow(turn, landing, picture.NodeRadius+1, wire, picture.Gold)
	for _, vertex := range s.Vertices {
		if vertex == telltale {
			c.Node(at[vertex], strconv.Itoa(vertex), picture.Blue)
			c.Note(picture.Below(at[vertex].Add(0, 0.7*radiusOf(s.Shape))), note, picture.Blue)
		} else {
			c.Node(at[vertex], strconv.Itoa(vertex), picture.Faint)
		}
	}
}

func (s site) paintBar(c *picture.Canvas, at map[int]picture.Point) {
	gaps := float64(len(s.Vertices) - 1)
	pitch := min(84, 232/max(gaps, 1))
	for i, vertex := range s.Vertices {
		at[vertex] = s.center.Add(pitch*(float64(i)-gaps/2), 0)
		if i > 0 {
			c.Arrow(at[s.Vertices[i-1]], at[vertex], picture.NodeRadius, wire, picture.Muted)
		}
	}
}

// paintEight turns each loop so that the hub's arrow lands on its upper half, and crosses nothing.
func (s site) paintEight(c *picture.Canvas, at map[int]picture.Point) {
	size := len(s.Vertices) / 2
	for i, side := range []float64{-1, 1} {
		ring := append([]int{s.Vertices[0]}, s.Vertices[1+i*size:][:size]...)
		spin := side
		if 2*slices.Index(ring, s.Landing) > len(ring) {
			spin = -side
		}
		s.paintLoop(c, at, ring, s.center.Add(side*radiusOf(s.Shape), 0), -side*math.Pi/2, spin)
	}
}

// paintLoop sets vertices around a circle from an angle on, clockwise for a spin of 1, and draws their arrows.
func (s site) paintLoop(
	c *picture.Canvas, at map[int]picture.Point, ring []int, center picture.Point, angle, spin float64,
) {
	const head = 11
	radius := radiusOf(s.Shape)
	stride := spin * 2 * math.Pi / float64(len(ring))
	for _, vertex := range ring {
		at[vertex] = center.Toward(angle, radius)
		tip := angle + stride - spin*(picture.NodeRadius+1)/radius
		neck := tip - spin*head/radius
		c.Fill(picture.Sector(center, radius-wire/2, radius+wire/2, angle, neck), picture.Muted)
		c.Arrow(center.Toward(neck, radius), center.Toward(tip, radius), 0, wire, picture.Muted)
		angle += stride
	}
}
