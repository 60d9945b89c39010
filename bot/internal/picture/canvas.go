package picture

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"slices"

	"golang.org/x/image/vector"
)

// Canvas is one picture being drawn. It is for one goroutine, and is used up by PNG.
type Canvas struct {
	pool    *Pool
	face    typeface
	palette *palette
	height  int
	*buffers
}

// buffers are the memory that drawing takes. A pool keeps them for its next canvas.
type buffers struct {
	pixels     []uint8 // indexes into the palette
	coverage   []uint8
	rasterizer vector.Rasterizer
}

func (c *Canvas) bounds() image.Rectangle { return image.Rect(0, 0, Width, c.height) }

// Fill paints a shape with smooth edges.
func (c *Canvas) Fill(shape Shape, ink Ink) {
	box := shape.bounds().Intersect(c.bounds())
	if box.Empty() {
		return
	}
	mask := c.rasterize(shape, box)
	brush := c.palette.brush(ink)
	for y := range box.Dy() {
		row := c.pixels[(box.Min.Y+y)*Width+box.Min.X:]
		brush.paint(row, mask.Pix[y*mask.Stride:][:box.Dx()])
	}
}

// rasterize returns how much of each pixel in box the shape covers.
func (c *Canvas) rasterize(shape Shape, box image.Rectangle) *image.Alpha {
	c.rasterizer.Reset(box.Dx(), box.Dy())
	c.rasterizer.DrawOp = draw.Src
	for _, outline := range shape {
		step := c.rasterizer.MoveTo
		for _, point := range outline {
			step(float32(point.X-float64(box.Min.X)), float32(point.Y-float64(box.Min.Y)))
			step = c.rasterizer.LineTo
		}
		c.rasterizer.ClosePath()
	}
	c.coverage = resized(c.coverage, box.Dx()*box.Dy())
	mask := &image.Alpha{Pix: c.coverage, Stride: box.Dx(), Rect: box.Sub(box.Min)}
	c.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

func resized(buffer []uint8, length int) []uint8 { return slices.Grow(buffer[:0], length)[:length] }

// PNG encodes the picture.
func (c *Canvas) PNG() ([]byte, error) {
	defer c.pool.buffers.Put(c.buffers)
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &c.pool.encoders}
	err := encoder.Encode(&file,
		&image.Paletted{Pix: c.pixels, Stride: Width, Rect: c.bounds(), Palette: c.palette.colors()})
	return file.Bytes(), err
}
