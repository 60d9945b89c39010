package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"slices"

	"golang.org/x/image/vector"
)

// Canvas is one picture being drawn. It is for one goroutine.
type Canvas struct {
	encoder *png.Encoder
	face    typeface
	pixels  []uint8
	palette palette

	rasterizer vector.Rasterizer
	coverage   []uint8
}

func (c *Canvas) bounds() image.Rectangle { return image.Rect(0, 0, Width, len(c.pixels)/Width) }

// clone copies the drawing to a canvas of another height. Any new rows are blank.
func (c *Canvas) clone(height int) *Canvas {
	pixels := make([]uint8, Width*height)
	copy(pixels, c.pixels)
	return &Canvas{encoder: c.encoder, face: c.face, pixels: pixels, palette: c.palette.clone()}
}

// Fill paints a shape with smooth edges.
func (c *Canvas) Fill(shape Shape, ink Ink) {
	box := shape.bounds().Intersect(c.bounds())
	if box.Empty() {
		return
	}
	mask := c.rasterize(shape, box)
	solid := c.palette.solid(ink)
	for y := range box.Dy() {
		row := c.pixels[(box.Min.Y+y)*Width+box.Min.X:]
		for x, alpha := range mask.Pix[y*mask.Stride:][:mask.Stride] {
			switch level := (int(alpha)*levels + 127) / 255; level {
			case 0:
			case levels:
				row[x] = solid
			default:
				row[x] = c.palette.blend(row[x], solid, uint8(level))
			}
		}
	}
}

// rasterize returns how much of each pixel in box the shape covers. The next call overwrites it.
func (c *Canvas) rasterize(shape Shape, box image.Rectangle) *image.Alpha {
	c.rasterizer.Reset(box.Dx(), box.Dy())
	c.rasterizer.DrawOp = draw.Src
	for _, outline := range shape {
		for i, point := range outline {
			x, y := float32(point.X-float64(box.Min.X)), float32(point.Y-float64(box.Min.Y))
			if i == 0 {
				c.rasterizer.MoveTo(x, y)
			} else {
				c.rasterizer.LineTo(x, y)
			}
		}
		c.rasterizer.ClosePath()
	}
	area := box.Dx() * box.Dy()
	c.coverage = slices.Grow(c.coverage[:0], area)[:area]
	mask := &image.Alpha{Pix: c.coverage, Stride: box.Dx(), Rect: c.rasterizer.Bounds()}
	c.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// PNG encodes the picture.
func (c *Canvas) PNG() ([]byte, error) {
	picture := &image.Paletted{Pix: c.pixels, Stride: Width, Rect: c.bounds(), Palette: c.palette.colors()}
	var file bytes.Buffer
	if err := c.encoder.Encode(&file, picture); err != nil {
		return nil, fmt.Errorf("encode picture: %w", err)
	}
	return file.Bytes(), nil
}
