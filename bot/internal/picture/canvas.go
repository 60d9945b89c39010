package picture

import (
	"fmt"
	"image"
)

// Canvas is one picture being drawn. It is for one goroutine.
//
// It only lists what is drawn, so that PNG can paint and encode a band of rows at a time.
type Canvas struct {
	studio   *Studio
	face     typeface
	height   int
	backdrop backdrop
	marks    []mark
	key      []byte // reused for each look-up of a stencil
}

// mark is a stencil that is painted at a place, wholly within the canvas.
type mark struct {
	stencil *stencil
	anchor  image.Point
	ink     Ink
}

func (c *Canvas) bounds() image.Rectangle { return image.Rect(0, 0, Width, c.height) }

// Fill paints a shape with smooth edges.
func (c *Canvas) Fill(shape Shape, ink Ink) {
	box := shape.bounds().Intersect(c.bounds())
	if box.Empty() {
		return
	}
	c.key = appendShapeKey(c.key[:0], shape, box)
	cut := c.studio.stencils.get(c.key, func() *stencil { return cutStencil(shape, box, box.Min) })
	c.marks = append(c.marks, mark{cut, box.Min, ink})
}

// PNG encodes the picture.
func (c *Canvas) PNG() ([]byte, error) {
	bench := c.studio.borrow()
	defer c.studio.benches.Put(bench)
	bench.encoder.Begin(Width, c.backdrop.template)
	inks := c.paintBands(&bench.band, bench.encoder.Add)
	file, err := bench.encoder.Finish(colors(inks))
	if err != nil {
		return nil, fmt.Errorf("encode picture: %w", err)
	}
	return file, nil
}
