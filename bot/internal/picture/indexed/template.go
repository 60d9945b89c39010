package indexed

import (
	"bytes"
	"slices"
)

// Template is rows that many pictures start from, compressed ahead in bands. Where a picture has left
// a band as it was, an encoder copies it. It is safe for concurrent use.
type Template struct {
	bandSize int
	bands    []readyBand
}

type readyBand struct {
	above, rows []uint8
	blocks      blocks
}

// NewTemplate compresses whole rows in bands of a height. It keeps pixels, which must not change.
func NewTemplate(pixels []uint8, width, bandHeight int) *Template {
	t := &Template{bandSize: width * bandHeight}
	var e Encoder
	e.Begin(width, nil)
	for rows := range slices.Chunk(pixels, t.bandSize) {
		above := slices.Clone(e.above)
		e.stream.beginBlocks()
		e.Add(rows)
		t.bands = append(t.bands, readyBand{above, rows, e.stream.finishBlocks(len(rows) + len(rows)/width)})
	}
	return t
}

// find returns the blocks for rows that follow so many pixels, if they and the row above are the template's.
func (t *Template) find(pixels int, above, rows []uint8) (blocks, bool) {
	if t == nil || pixels/t.bandSize >= len(t.bands) {
		return blocks{}, false
	}
	band := t.bands[pixels/t.bandSize]
	return band.blocks, bytes.Equal(above, band.above) && bytes.Equal(rows, band.rows)
}
