package picture

import (
	"image"
	"image/draw"
	"slices"

	"golang.org/x/image/vector"
)

// stencil is the pixels that a shape covers, in order, as offsets from an anchor in rows of Width. It never changes.
type stencil struct {
	box   image.Rectangle // from the anchor
	spans []span
	edges []edge
}

// span is pixels in a row that are wholly covered.
type span struct{ offset, length int32 }

// edge is a pixel that is partly covered. Edges are most of a stencil, so offset and level share a number.
type edge int32

const levelBits = 2 // hold any level below levels

func (e edge) offset() int { return int(e >> levelBits) }

func (e edge) level() uint8 { return uint8(e & (1<<levelBits - 1)) }

// cutStencil rasterises the part of a shape that lies in box. It works in bands, as the rasteriser takes five bytes a pixel.
func cutStencil(shape Shape, box image.Rectangle, anchor image.Point) *stencil {
	s := &stencil{box: box.Sub(anchor)}
	var rasterizer vector.Rasterizer
	mask := image.NewAlpha(image.Rect(0, 0, box.Dx(), min(box.Dy(), bandRows)))
	for y := range box.Dy() {
		if y%bandRows == 0 {
			rasterizer.Reset(mask.Rect.Dx(), mask.Rect.Dy())
			rasterizer.DrawOp = draw.Src
			trace(&rasterizer, shape, box, float32(y))
			rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
		}
		s.addRow((s.box.Min.Y+y)*Width+s.box.Min.X, mask.Pix[y%bandRows*mask.Stride:][:box.Dx()])
	}
	s.spans, s.edges = slices.Clone(s.spans), slices.Clone(s.edges) // without the room to grow
	return s
}

func (s *stencil) addRow(start int, coverage []uint8) {
	previous := 0
	for x, alpha := range coverage {
		level := (int(alpha)*levels + 127) / 255
		switch {
		case level == 0:
		case level < levels:
			s.edges = append(s.edges, edge((start+x)<<levelBits|level))
		case previous == levels:
			s.spans[len(s.spans)-1].length++
		default:
			s.spans = append(s.spans, span{int32(start + x), 1})
		}
		previous = level
	}
}

// trace gives the rasteriser a shape's outlines, as seen from a row of box.
func trace(rasterizer *vector.Rasterizer, shape Shape, box image.Rectangle, row float32) {
	for _, outline := range shape {
		for i, point := range outline {
			if x, y := point.within(box); i == 0 {
				rasterizer.MoveTo(x, y-row)
			} else {
				rasterizer.LineTo(x, y-row)
			}
		}
		rasterizer.ClosePath()
	}
}

// within returns the point as the rasteriser takes it.
func (p Point) within(box image.Rectangle) (x, y float32) {
	return float32(p.X - float64(box.Min.X)), float32(p.Y - float64(box.Min.Y))
}

// size is about how many bytes the stencil holds.
func (s *stencil) size() int {
	const fixed, perSpan, perEdge = 128, 8, 4
	return fixed + perSpan*len(s.spans) + perEdge*len(s.edges)
}
