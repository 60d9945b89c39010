package picture

import (
	"fmt"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	// The font is read at this size, at which its digits are digitHeight tall.
	emSize      = fixed.Int26_6(2048)
	digitHeight = 1480

	chordsPerCurve = 4
)

// typeface is plain outlines which, unlike a font.Face, goroutines can share.
type typeface map[rune]glyph

// glyph is a symbol that stands on y = 0, at the scale at which a digit is 1 tall.
type glyph struct {
	shape   Shape
	advance float64
}

func loadTypeface() (typeface, error) {
	source, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		return nil, fmt.Errorf("read font: %w", err)
	}
	face := typeface{}
	for symbol := ' '; symbol <= '~'; symbol++ {
		drawnAs, stretch := standIn(symbol)
		face[symbol], err = loadGlyph(source, drawnAs, stretch)
		if err != nil {
			return nil, fmt.Errorf("read glyph %q: %w", symbol, err)
		}
	}
	return face, nil
}

// standIn returns the glyph to draw for a symbol, and the factor on its width.
func standIn(symbol rune) (rune, float64) {
	switch symbol {
	case '0': // The font's zero is slashed, and reads as 8 when small.
		return 'O', 0.8
	case '-':
		return '−', 1
	}
	return symbol, 1
}

func loadGlyph(source *sfnt.Font, symbol rune, stretch float64) (glyph, error) {
	index, err := source.GlyphIndex(nil, symbol)
	if err != nil {
		return glyph{}, err
	}
	advance, err := source.GlyphAdvance(nil, index, emSize, font.HintingNone)
	if err != nil {
		return glyph{}, err
	}
	segments, err := source.LoadGlyph(nil, index, emSize, nil)
	if err != nil {
		return glyph{}, err
	}
	return glyph{flatten(segments, stretch), stretch * float64(advance) / digitHeight}, nil
}

// flatten turns a TrueType outline, whose curves are all quadratic, into straight lines.
func flatten(segments sfnt.Segments, stretch float64) (shape Shape) {
	scaled := func(p fixed.Point26_6) Point {
		return Point{stretch * float64(p.X) / digitHeight, float64(p.Y) / digitHeight}
	}
	for _, segment := range segments {
		if segment.Op == sfnt.SegmentOpMoveTo {
			shape = append(shape, nil)
		}
		outline := &shape[len(shape)-1]
		if segment.Op != sfnt.SegmentOpQuadTo {
			*outline = append(*outline, scaled(segment.Args[0]))
			continue
		}
		start := (*outline)[len(*outline)-1]
		control := scaled(segment.Args[0])
		end := scaled(segment.Args[1])
		for chord := range chordsPerCurve {
			t := float64(chord+1) / chordsPerCurve
			*outline = append(*outline, between(between(start, control, t), between(control, end, t), t))
		}
	}
	return shape
}

func between(from, to Point, share float64) Point {
	return from.Add((to.X-from.X)*share, (to.Y-from.Y)*share)
}
