package picture

// bandRows is few enough for a band to stay in the processor's nearest cache.
const bandRows = 32

type band [bandRows * Width]uint8

// bitmap is rows of indexes into its inks.
type bitmap struct {
	pixels []uint8
	inks   []Ink
}

// stroke is the part of a mark that is still to be painted.
type stroke struct {
	spans  []span
	edges  []edge
	origin int // the offset of its anchor in the picture
	brush  *brush
}

// paintBands hands take the picture from the top down, and returns its inks. Rows below the backdrop start blank.
func (c *Canvas) paintBands(buffer *band, take func(rows []uint8)) []Ink {
	palette := newPalette(c.backdrop.inks)
	strokes := make([]stroke, len(c.marks))
	for i, m := range c.marks {
		strokes[i] = stroke{m.stencil.spans, m.stencil.edges, m.anchor.Y*Width + m.anchor.X, palette.brush(m.ink)}
	}
	for start, size := 0, Width*c.height; start < size; start += len(buffer) {
		rows := buffer[:min(len(buffer), size-start)]
		clear(rows[copy(rows, c.backdrop.pixels[min(start, len(c.backdrop.pixels)):]):])
		for i := range strokes {
			strokes[i].paint(rows, start)
		}
		take(rows)
	}
	return palette.inks
}

// paint paints as far as the end of rows, which lie at the offset start in the picture.
func (s *stroke) paint(rows []uint8, start int) {
	origin, spans, edges := s.origin-start, s.spans, s.edges
	for ; len(spans) > 0 && origin+int(spans[0].offset) < len(rows); spans = spans[1:] {
		copy(rows[origin+int(spans[0].offset):], s.brush.row[:spans[0].length])
	}
	for ; len(edges) > 0 && origin+edges[0].offset() < len(rows); edges = edges[1:] {
		pixel := &rows[origin+edges[0].offset()]
		*pixel = s.brush.blend(*pixel, edges[0].level())
	}
	s.spans, s.edges = spans, edges
}

// render returns the whole picture at once.
func (c *Canvas) render() bitmap {
	pixels := make([]uint8, 0, Width*c.height)
	inks := c.paintBands(new(band), func(rows []uint8) { pixels = append(pixels, rows...) })
	return bitmap{pixels, inks}
}
