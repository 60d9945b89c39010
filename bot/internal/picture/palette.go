package picture

import (
	"image/color"
	"math"
)

const (
	// levels is the steps from clear to solid at an edge. Each further step makes the files larger.
	levels = 4

	maxInks = 256
	// Blends stop short of a full palette, so that an ink first used late still comes out exact.
	maxInksForBlends = maxInks - 24
	// An edge pixel takes any ink this near to its blend: the eye cannot tell them apart there.
	blendTolerance = 12 * 12
)

// palette is a canvas's inks. It grows as shapes and their edges need new ones.
type palette struct {
	inks    []Ink
	brushes map[Ink]*brush
}

func newPalette(inks []Ink) *palette {
	return &palette{inks: append(make([]Ink, 0, maxInks), inks...), brushes: map[Ink]*brush{}}
}

// brush paints in one of a palette's inks.
type brush struct {
	palette *palette
	index   uint8
	// blends holds one more than the index for each ink underneath and each level, or 0 until that is needed.
	// The last index wraps to 0, and so is merely mixed again each time.
	blends [maxInks][levels]uint8
}

func (p *palette) brush(ink Ink) *brush {
	b, known := p.brushes[ink]
	if !known {
		b = &brush{palette: p, index: p.index(ink, 0, maxInks)}
		p.brushes[ink] = b
	}
	return b
}

// paint covers each pixel of a row as far as its alpha says.
func (b *brush) paint(row, alphas []uint8) {
	const halfLevel = (255/levels + 1) / 2
	row = row[:len(alphas)]
	for x, alpha := range alphas {
		if alpha > 255-halfLevel { // most pixels are inside their shape
			row[x] = b.index
		} else if alpha >= halfLevel {
			row[x] = b.blend(row[x], uint8((int(alpha)*levels+127)/255))
		}
	}
}

// blend returns the index for a pixel of under that the brush covers to the given level.
func (b *brush) blend(under, level uint8) uint8 {
	if b.blends[under][level] == 0 {
		b.mix(under, level)
	}
	return b.blends[under][level] - 1
}

func (b *brush) mix(under, level uint8) {
	p := b.palette
	b.blends[under][level] = 1 + p.index(p.inks[under].mix(p.inks[b.index], int(level)), blendTolerance, maxInksForBlends)
}

// index returns the nearest ink, after adding this one if none is within tolerance and there is room.
func (p *palette) index(ink Ink, tolerance, limit int) uint8 {
	best := math.MaxInt // a distance above an index, so that one min finds both
	for i, held := range p.inks {
		best = min(best, ink.distance(held)*maxInks+i)
	}
	if nearest, least := best%maxInks, best/maxInks; least <= tolerance || len(p.inks) >= limit {
		return uint8(nearest)
	}
	p.inks = append(p.inks, ink)
	return uint8(len(p.inks) - 1)
}

func (p *palette) colors() color.Palette {
	all := make(color.Palette, len(p.inks))
	for i, ink := range p.inks {
		all[i] = ink.color()
	}
	return all
}
