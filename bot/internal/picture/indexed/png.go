// Package indexed writes paletted PNG files of flat drawings, several times as fast as image/png.
//
// Such a drawing's rows differ from one another only at its edges. So each row is stored as its difference from
// the row above, which is mostly zeros, and the compressor looks for nothing but runs of one byte.
// A general compressor, even klauspost/compress at its fastest, makes a pictured reply cost about 40% more.
package indexed

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image/color"
	"math/bits"
	"slices"
)

const (
	signature = "\x89PNG\r\n\x1a\n"
	maxColors = 256

	bitDepth     = 8
	palettedType = 3
	upFilter     = 2

	chunkOverhead = 12 // its length, kind and checksum
)

// Encoder takes a picture a few rows at a time, and keeps its buffers from one file to the next. It is for one goroutine.
type Encoder struct {
	stream   deflater
	template *Template
	above    []uint8 // the last row so far
	pixels   int
}

// Begin starts a file whose rows have a width, which must be positive. The template may be nil.
func (e *Encoder) Begin(width int, template *Template) {
	e.stream.begin()
	e.template, e.above, e.pixels = template, make([]uint8, width), 0
}

// Add takes the next rows of palette indexes.
func (e *Encoder) Add(rows []uint8) {
	if ready, found := e.template.find(e.pixels, e.above, rows); found {
		e.stream.addBlocks(ready)
	} else {
		above := e.above
		for row := range slices.Chunk(rows, len(above)) {
			e.addRow(row, above)
			above = row
		}
	}
	copy(e.above, rows[max(len(rows)-len(e.above), 0):])
	e.pixels += len(rows)
}

// Finish returns the file. Every colour is taken to be opaque.
func (e *Encoder) Finish(palette []color.RGBA) ([]byte, error) {
	width := len(e.above)
	if e.pixels == 0 || e.pixels%width != 0 || len(palette) == 0 || len(palette) > maxColors {
		return nil, fmt.Errorf("cannot encode %d pixels of %d colours in rows of %d", e.pixels, len(palette), width)
	}
	data := e.stream.finish()

	header := binary.BigEndian.AppendUint32(nil, uint32(width))
	header = binary.BigEndian.AppendUint32(header, uint32(e.pixels/width))
	header = append(header, bitDepth, palettedType, 0, 0, 0) // deflated, filtered by row, not interlaced
	colors := make([]byte, 0, 3*len(palette))
	for _, c := range palette {
		colors = append(colors, c.R, c.G, c.B)
	}
	file := make([]byte, 0, len(signature)+len(header)+len(colors)+len(data)+4*chunkOverhead)
	file = append(file, signature...)
	file = appendChunk(file, "IHDR", header)
	file = appendChunk(file, "PLTE", colors)
	file = appendChunk(file, "IDAT", data)
	return appendChunk(file, "IEND", nil), nil
}

func (e *Encoder) addRow(row, above []uint8) {
	e.stream.endBlockIfLong()
	e.stream.add(upFilter)
	above = above[:len(row)]
	for x := 0; x < len(row); {
		change := row[x] - above[x]
		e.stream.add(change)
		if x++; x < len(row) && row[x]-above[x] == change {
			repeats := leadingChanges(row[x:], above[x:], change)
			e.stream.repeat(change, repeats)
			x += repeats
		}
	}
}

// leadingChanges counts the bytes at the start of row that differ from those above by change.
func leadingChanges(row, above []uint8, change uint8) int {
	const word = 8
	above = above[:len(row):len(row)]
	x := 0
	if change == 0 {
		for ; x < len(row)-word; x += word {
			if differing := binary.LittleEndian.Uint64(row[x:x+word]) ^ binary.LittleEndian.Uint64(above[x:x+word]); differing != 0 {
				return x + bits.TrailingZeros64(differing)/8
			}
		}
	}
	for x < len(row) && row[x]-above[x] == change {
		x++
	}
	return x
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
