// Package picture draws flat shapes and numerals on a dark card, and encodes the card as PNG.
//
// A picture is one palette index for each pixel. A shape or a text is rasterised once, into a stencil that
// later pictures paint through wherever it recurs.
package picture

import (
	"sync"

	"github.com/starshot/starshot/bot/internal/picture/indexed"
)

// Width is the width of every picture in pixels: twice that of a phone's chat column.
const Width = 640

// Studio holds what canvases share. It is safe for concurrent use.
type Studio struct {
	typeface func() (typeface, error)
	stencils stencilCache
	benches  sync.Pool // so that the collector takes them when idle
}

// NewStudio returns a studio. It reads its font when the first canvas is asked for.
func NewStudio() *Studio { return &Studio{typeface: sync.OnceValues(loadTypeface)} }

// Canvas returns a blank card of the given height.
func (s *Studio) Canvas(height int) (*Canvas, error) {
	face, err := s.typeface()
	if err != nil {
		return nil, err
	}
	return &Canvas{studio: s, face: face, height: height, backdrop: backdrop{bitmap: bitmap{inks: []Ink{Card}}}}, nil
}

// backdrop is what a canvas starts from. Canvases share it, and never change it.
type backdrop struct {
	bitmap
	template *indexed.Template
}

// Backdrop returns a source of canvases that all start with the same drawing at their top.
// It calls draw once, on a canvas of the given height, and is safe for concurrent use.
func (s *Studio) Backdrop(height int, draw func(*Canvas)) func(height int) (*Canvas, error) {
	drawn := sync.OnceValues(func() (backdrop, error) {
		// A studio of its own keeps stencils that are used only once out of the cache.
		canvas, err := (&Studio{typeface: s.typeface}).Canvas(height)
		if err != nil {
			return backdrop{}, err
		}
		draw(canvas)
		whole := canvas.render()
		return backdrop{whole, indexed.NewTemplate(whole.pixels, Width, bandRows)}, nil
	})
	return func(height int) (*Canvas, error) {
		canvas, err := s.Canvas(height)
		if err != nil {
			return nil, err
		}
		if canvas.backdrop, err = drawn(); err != nil {
			return nil, err
		}
		return canvas, nil
	}
}

// workbench is the buffers in which one picture at a time is rendered and encoded.
type workbench struct {
	band    band
	encoder indexed.Encoder
}

func (s *Studio) borrow() *workbench {
	if bench, ok := s.benches.Get().(*workbench); ok {
		return bench
	}
	return &workbench{}
}
