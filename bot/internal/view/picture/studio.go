// Package picture draws flat shapes and numerals on a dark card, and encodes the card as PNG.
//
// A canvas holds one palette index for each pixel. That is a quarter of the bytes of RGBA, and the
// encoder does not filter it, which saves more time than the drawing takes.
package picture

import (
	"image/png"
	"sync"
)

// Width is the width of every picture in pixels: twice that of a phone's chat column.
const Width = 640

// Studio holds what canvases share. It is safe for concurrent use.
type Studio struct {
	typeface func() (typeface, error)
	encoder  png.Encoder
}

// NewStudio returns a studio. It reads its font when the first canvas is asked for.
func NewStudio() *Studio {
	return &Studio{
		typeface: sync.OnceValues(loadTypeface),
		encoder:  png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &encoderBuffers{}},
	}
}

// Canvas returns a blank card of the given height.
func (s *Studio) Canvas(height int) (*Canvas, error) {
	face, err := s.typeface()
	if err != nil {
		return nil, err
	}
	return &Canvas{
		encoder: &s.encoder,
		face:    face,
		pixels:  make([]uint8, Width*height),
		palette: newPalette(Card),
	}, nil
}

// Backdrop returns a source of canvases that all start with the same drawing at their top.
// It calls draw once, on a canvas of the given height, and is safe for concurrent use.
func (s *Studio) Backdrop(height int, draw func(*Canvas)) func(height int) (*Canvas, error) {
	drawn := sync.OnceValues(func() (*Canvas, error) {
		canvas, err := s.Canvas(height)
		if err != nil {
			return nil, err
		}
		draw(canvas)
		// The copy leaves behind the rasteriser's buffers, which are several times its size.
		return canvas.clone(height), nil
	})
	return func(height int) (*Canvas, error) {
		backdrop, err := drawn()
		if err != nil {
			return nil, err
		}
		return backdrop.clone(height), nil
	}
}

// encoderBuffers lends compressors to pictures, and lets the collector take them when idle.
type encoderBuffers struct{ pool sync.Pool }

func (b *encoderBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (b *encoderBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }
