package picture

import "strconv"

const (
	headingRoom = 48
	// RulerRoom is what Rulers take above a grid, and to its left.
	RulerRoom = 26
)

// Panels places grids of one shape in reading order, each under a heading.
type Panels struct {
	Across        int // grids in a row
	Rows, Columns int // of each
	Side          float64
	Inset         float64 // room kept above each grid and to its left, as for Rulers
}

func (p Panels) pitch() (x, y float64) {
	return float64((Width - 2*Margin) / p.Across), headingRoom + p.Inset + p.Side*float64(p.Rows) + Margin
}

// Grid is one of the grids, counted from 0.
func (p Panels) Grid(index int) Grid {
	x, y := p.pitch()
	left := Margin + x*float64(index%p.Across) + (x+p.Inset-p.Side*float64(p.Columns))/2
	return Grid{At(left, y*float64(index/p.Across)+headingRoom+p.Inset), p.Side}
}

// Height is that of a picture of so many grids.
func (p Panels) Height(count int) float64 { return p.Grid(count-1).Bottom(p.Rows) + Margin }

// Heading writes above one of the grids.
func (c *Canvas) Heading(p Panels, index int, text string, ink Ink) {
	room, _ := p.pitch()
	center := p.Grid(index).Corner.Add(p.Side*float64(p.Columns)/2, -p.Inset-20)
	c.Text(text, center, Font{Height: 19, Room: room - p.Inset - Margin}, ink)
}

// Rulers numbers the rows and columns of a square grid from 0: every one, or every other if they are narrow.
func (c *Canvas) Rulers(g Grid, count int) {
	font := Font{Height: 15, Room: RulerRoom - 2}
	stride := 1
	if g.Side < 32 {
		stride = 2
	}
	for i := 0; i < count; i += stride {
		center := g.Center(i, i)
		c.Text(strconv.Itoa(i), At(center.X, g.Corner.Y-RulerRoom/2), font, Muted)
		c.Text(strconv.Itoa(i), At(g.Corner.X-RulerRoom/2, center.Y), font, Muted)
	}
}
