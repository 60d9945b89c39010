package picture

import (
	"image/color"
	"math"
	"slices"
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
	inks   []Ink
	blends map[blendKey]uint8
}

// blendKey packs two palette indexes and a level, because maps are fastest with integer keys.
type blendKey uint32

func newPalette(inks ...Ink) palette {
	return palette{inks: inks, blends: map[blendKey]uint8{}}
}

func (p *palette) clone() palette { return newPalette(slices.Clone(p.inks)...) }

// solid returns the index of an ink.
func (p *palette) solid(ink Ink) uint8 { return p.index(ink, 0, maxInks) }

// blend returns the index for a pixel of under that is covered to the given level by over.
func (p *palette) blend(under, over, level uint8) uint8 {
	key := blendKey(under)<<16 | blendKey(over)<<8 | blendKey(level)
	index, known := p.blends[key]
	if !known {
		index = p.index(p.inks[under].mix(p.inks[over], int(level)), blendTolerance, maxInksForBlends)
		p.blends[key] = index
	}
	return index
}

// index returns the nearest ink, after adding this one if none is within tolerance and there is room.
func (p *palette) index(ink Ink, tolerance, limit int) uint8 {
	nearest, least := 0, math.MaxInt
	for i, held := range p.inks {
		if distance := ink.distance(held); distance < least {
			nearest, least = i, distance
		}
	}
	if least <= tolerance || len(p.inks) >= limit {
		return uint8(nearest)
	}
	p.inks = append(p.inks, ink)
	return uint8(len(p.inks) - 1)
}

func (p *palette) colors() color.Palette {
	colors := make(color.Palette, len(p.inks))
	for i, ink := range p.inks {
		colors[i] = ink.color()
	}
	return colors
}
