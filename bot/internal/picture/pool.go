// Package picture draws flat shapes and numerals on a dark card, and encodes the card as a PNG with a palette.
package picture

import (
	"image/png"
	"sync"
)

const (
	// Width is the width of every picture in pixels: twice that of a phone's chat column.
	Width = 640
	// Margin is left empty at each edge.
	Margin = 16
)

// Pool holds what canvases share. It is safe for concurrent use.
type Pool struct {
	typeface func() (typeface, error)
	buffers  sync.Pool
	encoders encoderPool
}

// NewPool returns a pool. It reads its font when the first canvas is asked for.
func NewPool() *Pool {
	return &Pool{typeface: sync.OnceValues(loadTypeface), buffers: sync.Pool{New: func() any { return &buffers{} }}}
}

// Canvas returns a blank card of the given height.
func (p *Pool) Canvas(height int) (*Canvas, error) { return p.canvasOver(nil, []Ink{Card}, height) }

// Drawing returns what paints a blank card, and encodes it.
func (p *Pool) Drawing(height float64, paint func(*Canvas)) func() ([]byte, error) {
	return func() ([]byte, error) {
		canvas, err := p.Canvas(int(height))
		if err != nil {
			return nil, err
		}
		paint(canvas)
		return canvas.PNG()
	}
}

func (p *Pool) canvasOver(pixels []uint8, inks []Ink, height int) (*Canvas, error) {
	face, err := p.typeface()
	if err != nil {
		return nil, err
	}
	c := &Canvas{pool: p, face: face, palette: newPalette(inks), height: height, buffers: p.buffers.Get().(*buffers)}
	c.pixels = resized(c.pixels, Width*height)
	clear(c.pixels[copy(c.pixels, pixels):])
	return c, nil
}

// Backdrop returns a source of canvases that all start with the same drawing at their top.
// It calls draw once, on a canvas of the given height, and is safe for concurrent use.
func (p *Pool) Backdrop(height int, draw func(*Canvas)) func(height int) (*Canvas, error) {
	drawn := sync.OnceValues(func() (*Canvas, error) {
		canvas, err := p.Canvas(height)
		if err == nil {
			draw(canvas)
			canvas.buffers = &buffers{pixels: canvas.pixels} // only they need keeping
		}
		return canvas, err
	})
	return func(height int) (*Canvas, error) {
		backdrop, err := drawn()
		if err != nil {
			return nil, err
		}
		return p.canvasOver(backdrop.pixels, backdrop.palette.inks, height)
	}
}

// encoderPool is a png.EncoderBufferPool.
type encoderPool struct{ pool sync.Pool }

func (p *encoderPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }

func (p *encoderPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer)
	return buffer
}
