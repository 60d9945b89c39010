package indexed

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func everyColor() []color.RGBA {
	palette := make([]color.RGBA, maxColors)
	for i := range palette {
		palette[i] = color.RGBA{R: uint8(i), G: uint8(3 * i), B: uint8(7 * i), A: 0xff}
	}
	return palette
}

const bandHeight = 3

func encode(encoder *Encoder, template *Template, pixels []uint8, width int, palette []color.RGBA) ([]byte, error) {
	encoder.Begin(width, template)
	for rows := range slices.Chunk(pixels, bandHeight*width) {
		encoder.Add(rows)
	}
	return encoder.Finish(palette)
}

// checkRoundTrip leaves the checksums to the decoder, which refuses a wrong one.
func checkRoundTrip(t rapid.TB, encoder *Encoder, template *Template, pixels []uint8, width int) {
	t.Helper()
	palette := everyColor()
	file, err := encode(encoder, template, pixels, width, palette)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	got, isPaletted := decoded.(*image.Paletted)
	if !isPaletted || got.Rect.Dx() != width || !slices.Equal(got.Pix, pixels) {
		t.Fatalf("%d pixels in rows of %d came back changed", len(pixels), width)
	}
	if !slices.EqualFunc(got.Palette, palette, func(a color.Color, b color.RGBA) bool { return a == b }) {
		t.Fatal("the palette came back changed")
	}
}

func TestAnyPictureDecodesToItself(t *testing.T) {
	var encoder Encoder
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, 700).Draw(t, "width")
		size := width * rapid.IntRange(1, 8).Draw(t, "height")
		var pixels []uint8
		for len(pixels) < size {
			run := rapid.IntRange(1, 2*width).Draw(t, "run")
			pixels = append(pixels, bytes.Repeat([]uint8{rapid.Uint8().Draw(t, "index")}, run)...)
		}
		checkRoundTrip(t, &encoder, nil, pixels[:size], width)
	})
}

func TestAnyChangeToATemplateDecodesToItself(t *testing.T) {
	var encoder Encoder
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, 12).Draw(t, "width")
		size := width * rapid.IntRange(1, 5*bandHeight).Draw(t, "template's height")
		original := rapid.SliceOfN(rapid.Uint8(), size, size).Draw(t, "template")
		pixels := make([]uint8, width*rapid.IntRange(1, 6*bandHeight).Draw(t, "height"))
		copy(pixels, original)
		for _, changed := range rapid.SliceOfN(rapid.IntRange(0, len(pixels)-1), 0, 3).Draw(t, "changes") {
			pixels[changed]++
		}
		checkRoundTrip(t, &encoder, NewTemplate(original, width, bandHeight), pixels, width)
	})
}

func TestUnchangedBandsAreNotCompressedAgain(t *testing.T) {
	pixels := []uint8{1, 2, 3, 4, 5, 6, 7, 8}
	var encoder Encoder
	encoder.Begin(2, NewTemplate(pixels, 2, 2))
	encoder.Add(pixels[:4])
	if encoder.Add(pixels[4:]); len(encoder.stream.tokens) > 0 {
		t.Errorf("%d tokens wait to be compressed", len(encoder.stream.tokens))
	}
}

func TestRunsOfEveryLength(t *testing.T) {
	var encoder Encoder
	for width := 1; width <= 2*maxRepeat+2*minRepeat; width++ {
		checkRoundTrip(t, &encoder, nil, bytes.Repeat([]uint8{200}, 2*width), width)
	}
}

func TestALargeNoisyPicture(t *testing.T) {
	pixels := make([]uint8, 1000*1000)
	for i := range pixels {
		pixels[i] = uint8(i * i >> 7)
	}
	checkRoundTrip(t, &Encoder{}, nil, pixels, 1000)
}

func TestCodesStayShortAndCompleteForLopsidedCounts(t *testing.T) {
	counts := make([]int, 25)
	for i := range counts {
		counts[i] = 1 << i
	}
	share := 0
	for symbol, c := range huffman(counts) {
		if c.length == 0 || c.length > maxCodeLength {
			t.Fatalf("symbol %d has a code of %d bits", symbol, c.length)
		}
		share += 1 << (maxCodeLength - c.length)
	}
	if share != 1<<maxCodeLength {
		t.Errorf("the codes cover %d of %d bit strings", share, 1<<maxCodeLength)
	}
}

func TestEncodeRefusesWhatNoFileCanHold(t *testing.T) {
	for name, test := range map[string]struct{ pixels, width, colors int }{
		"no rows":          {0, 4, 1},
		"half a row":       {6, 4, 1},
		"no colours":       {4, 4, 0},
		"too many colours": {4, 4, maxColors + 1},
	} {
		if _, err := encode(&Encoder{}, nil, make([]uint8, test.pixels), test.width, make([]color.RGBA, test.colors)); err == nil {
			t.Errorf("%s: encoded", name)
		}
	}
}
