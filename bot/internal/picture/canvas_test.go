package picture

import (
	"bytes"
	"image"
	"math"
	"slices"
	"testing"
)

func blank(t *testing.T) *Canvas {
	t.Helper()
	canvas, err := NewPool().Canvas(200)
	if err != nil {
		t.Fatal(err)
	}
	return canvas
}

func (c *Canvas) inkAt(x, y int) Ink { return c.palette.inks[c.pixels[y*Width+x]] }

func TestFillCoversTheShapesArea(t *testing.T) {
	center := At(100.3, 100.6)
	for name, test := range map[string]struct {
		shape Shape
		area  float64
	}{
		"disc":    {Disc(center, 40), math.Pi * 40 * 40},
		"ring":    {Ring(center, 30, 40), math.Pi * (40*40 - 30*30)},
		"sector":  {Sector(center, 30, 90, 1, 2), (90*90 - 30*30) / 2},
		"box":     {Box(center, 80, 50, 10), 80*50 - (4-math.Pi)*10*10},
		"line":    {Line(center, center.Add(30, 40), 10), 50*10 + math.Pi*5*5},
		"cross":   {Cross(center, 60, 60, 10), 2*(60*math.Sqrt2*10+math.Pi*5*5) - 10*10},
		"clipped": {Disc(At(0, 0), 40), math.Pi * 40 * 40 / 4},
		"outside": {Disc(At(-50, 0), 40), 0},
	} {
		canvas := blank(t)
		canvas.Fill(test.shape, Bright)
		var area float64
		for _, index := range canvas.pixels {
			area += math.Sqrt(float64(Card.distance(canvas.palette.inks[index])) / float64(Card.distance(Bright)))
		}
		if math.Abs(area-test.area) > test.area/50 {
			t.Errorf("%s covers %.0f pixels, want %.0f", name, area, test.area)
		}
	}
}

func TestInksStayExactWhenBlendsFillThePalette(t *testing.T) {
	canvas := blank(t)
	for i := 0; len(canvas.palette.inks) < maxInksForBlends; i++ {
		canvas.Fill(Disc(At(float64(20+3*i), 50), 15), Ink(i*0x3b75c9&0xffffff))
	}
	for player := range MaxPlayers {
		canvas.Fill(Disc(At(float64(50+player), 50), 20), PlayerInk(player))
		if got := canvas.inkAt(50, 50); got != PlayerInk(player) {
			t.Errorf("player %d has ink %06x", player, got)
		}
	}
}

func TestFullPaletteStillEncodes(t *testing.T) {
	canvas := blank(t)
	for i := range 2 * maxInks {
		canvas.Fill(Disc(At(float64(20+i), 50), 15), Ink(i*0x3b75c9&0xffffff))
	}
	if _, err := canvas.PNG(); err != nil {
		t.Error(err)
	}
}

func TestBackdropIsDrawnOnceAndNeverChanged(t *testing.T) {
	draws := 0
	backdrop := NewPool().Backdrop(50, func(canvas *Canvas) {
		draws++
		canvas.Fill(Disc(At(25, 25), 20), Gold)
	})
	if draws != 0 {
		t.Error("drawn before it was needed")
	}
	for range 2 {
		canvas, err := backdrop(100)
		if err != nil {
			t.Fatal(err)
		}
		if canvas.inkAt(25, 25) != Gold || canvas.inkAt(25, 75) != Card {
			t.Error("the canvas is not the backdrop above blank rows")
		}
		canvas.Fill(Disc(At(25, 50), 50), Red)
	}
	if draws != 1 {
		t.Errorf("drawn %d times", draws)
	}
}

func TestAPictureDoesNotDependOnThoseBeforeIt(t *testing.T) {
	draw := func(pool *Pool, center Point, room float64) []byte {
		canvas, err := pool.Canvas(100)
		if err != nil {
			t.Fatal(err)
		}
		canvas.Fill(Disc(center, 30), Gold)
		canvas.Text("37", center, Font{Height: 20, Room: room}, Red)
		file, err := canvas.PNG()
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	used := NewPool()
	for _, center := range []Point{{50, 50}, {90, 40}, {50.5, 50},
		{50, 50.25}, {3, 50}, {50, 2}, {Width - 3, 98}, {-90, 50}} {
		for _, room := range []float64{20, 60} {
			if !bytes.Equal(draw(used, center, room), draw(NewPool(), center, room)) {
				t.Errorf("another picture at %v, with room for %v", center, room)
			}
		}
	}
}

func TestTextAtAnEdgeIsCutOffAndDoesNotWrap(t *testing.T) {
	canvas := blank(t)
	canvas.Text("888", At(0, 0), Font{Height: 40, Room: 200}, Bright)
	inked := 0
	for offset, index := range canvas.pixels {
		if index != 0 {
			inked++
			if offset%Width > Width/2 {
				t.Fatalf("ink at %d, %d", offset%Width, offset/Width)
			}
		}
	}
	if inked == 0 {
		t.Error("nothing is drawn")
	}
}

func TestTextStaysInItsRoom(t *testing.T) {
	face := blank(t).face
	got := face.layOut("10T*10T#-3000", At(100, 100), Font{Height: 20, Room: 60}).bounds()
	if room := image.Rect(70, 88, 130, 112); got.Empty() || !got.In(room) {
		t.Errorf("the text covers %v, want it within %v", got, room)
	}
}

func TestEverySymbolHasItsOwnGlyph(t *testing.T) {
	var seen [][]uint8
	for symbol := ' '; symbol <= '~'; symbol++ {
		canvas := blank(t)
		canvas.Text(string(symbol), At(100, 100), Font{Height: 20, Room: 60}, Bright)
		if slices.ContainsFunc(seen, func(pixels []uint8) bool { return slices.Equal(pixels, canvas.pixels) }) {
			t.Errorf("%q is blank, or looks like another symbol", symbol)
		}
		seen = append(seen, canvas.pixels)
	}
}
