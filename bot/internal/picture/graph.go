package picture

import "math"

// NodeRadius is the size of a node of a graph, whose label may have three characters.
const NodeRadius = 21

// Layout is where the nodes of a graph stand, by number.
type Layout struct {
	At []Point
	// Height is that of a picture with a margin below the lowest node, and room for a Note there.
	Height float64
}

const noteRoom = 24

// TreeLayout puts each node above the middle of its children, and the leaves evenly across a picture.
// children lists each node's, from left to right. More than 14 leaves would touch.
func TreeLayout(top float64, root int, children [][]int) Layout {
	const levelHeight = 84
	layout := Layout{At: make([]Point, len(children))}
	leaves := 0.0
	var place func(node int, y float64)
	place = func(node int, y float64) {
		layout.Height = max(layout.Height, y+NodeRadius+noteRoom+Margin)
		for _, child := range children[node] {
			place(child, y+levelHeight)
		}
		if own := children[node]; len(own) > 0 {
			layout.At[node] = At((layout.At[own[0]].X+layout.At[own[len(own)-1]].X)/2, y)
		} else {
			layout.At[node] = At(leaves+0.5, y)
			leaves++
		}
	}
	place(root, top+NodeRadius)
	pitch := min((Width-2*Margin)/leaves, 150)
	for node := range layout.At {
		layout.At[node].X = Width/2 + (layout.At[node].X-leaves/2)*pitch
	}
	return layout
}

// RingLayout puts so many nodes around an oval, clockwise from the top. More than 16 would be hard to read.
func RingLayout(top float64, count int) Layout {
	const across = Width/2 - Margin - 3*NodeRadius
	down := min(70+14*float64(count), 230)
	layout := Layout{Height: top + 2*(down+NodeRadius) + noteRoom + Margin}
	for node := range count {
		spoke := Point{}.Toward(2*math.Pi*float64(node)/float64(count), 1)
		layout.At = append(layout.At, At(Width/2+across*spoke.X, top+NodeRadius+down*(1+spoke.Y)))
	}
	return layout
}

// Node draws a disc with a label. Draw the edges first.
func (c *Canvas) Node(center Point, label string, ink Ink) {
	c.Fill(Disc(center, NodeRadius), ink)
	c.Text(label, center, Font{Height: 17, Room: 1.6 * NodeRadius}, ink.Lettering())
}

// Halo marks a node with a ring around it.
func (c *Canvas) Halo(center Point, ink Ink) { c.Fill(Ring(center, NodeRadius+3, NodeRadius+7), ink) }

// Note writes a short text on a dark tag, which can be read over any line.
func (c *Canvas) Note(center Point, text string, ink Ink) {
	width := min(12*float64(len(text))+10, 140)
	center.X = min(max(center.X, Margin/2+width/2), Width-Margin/2-width/2)
	c.Fill(Box(center, width, 22, 6), Card)
	c.Text(text, center, Font{Height: 14, Room: width - 6}, ink)
}

// Below is where a node's Note stands.
func Below(node Point) Point { return node.Add(0, NodeRadius+noteRoom/2+3) }

// Along is the point that lies a share of the way to another.
func (p Point) Along(to Point, share float64) Point { return p.Add((to.X-p.X)*share, (to.Y-p.Y)*share) }

// Arrow draws a line with a head, which stops a gap short of its end, as at the rim of a node.
func (c *Canvas) Arrow(from, to Point, gap, thickness float64, ink Ink) {
	const spread = 0.45
	back := math.Atan2(from.X-to.X, to.Y-from.Y)
	tip := to.Toward(back, gap)
	length := 8 + 2.5*thickness
	c.Fill(Line(from, tip.Toward(back, length/2), thickness), ink)
	c.Fill(Shape{{tip, tip.Toward(back-spread, length), tip.Toward(back+spread, length)}}, ink)
}
