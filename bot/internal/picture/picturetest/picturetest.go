// Package picturetest checks and measures what every picture has in common.
package picturetest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/starshot/starshot/bot/internal/picture"
)

const (
	maxFileSize = 60_000
	margin      = 6
)

// Drawing makes one PNG file.
type Drawing func() ([]byte, error)

// Check asserts that a picture is small, opaque, of the common width and clear of its edges, and
// returns it. To look at the file, run go test -artifacts -outputdir with a folder.
func Check(t *testing.T, drawing Drawing) image.Image {
	t.Helper()
	file, decoded := decode(t, drawing)
	if err := os.WriteFile(filepath.Join(t.ArtifactDir(), "picture.png"), file, 0o600); err != nil {
		t.Fatal(err)
	}
	if len(file) >= maxFileSize {
		t.Errorf("the file has %d bytes, want under %d", len(file), maxFileSize)
	}
	bounds := decoded.Bounds()
	if bounds.Dx() != picture.Width {
		t.Errorf("width = %d, want %d", bounds.Dx(), picture.Width)
	}
	if !decoded.Opaque() {
		t.Error("the chat's theme shows through")
	}
	inside := bounds.Inset(margin)
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			if !image.Pt(x, y).In(inside) && InkAt(decoded, picture.At(float64(x), float64(y))) != picture.Card {
				t.Fatalf("the drawing reaches the edge at %d, %d", x, y)
			}
		}
	}
	return decoded
}

// InkAt returns the ink of the pixel at a point.
func InkAt(decoded image.Image, point picture.Point) picture.Ink {
	r, g, b, _ := decoded.At(int(point.X), int(point.Y)).RGBA()
	return picture.Ink(r>>8<<16 | g>>8<<8 | b>>8)
}

// CheckConcurrent asserts that shared, from many goroutines at once, gives the bytes that alone does.
func CheckConcurrent(t *testing.T, alone, shared Drawing) {
	t.Helper()
	want, _ := decode(t, alone)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if got, err := shared(); err != nil || !bytes.Equal(got, want) {
				t.Errorf("got another picture, or the error %v", err)
			}
		})
	}
	group.Wait()
}

// Benchmark times a drawing with its encoding.
func Benchmark(b *testing.B, drawing Drawing) {
	file, _ := decode(b, drawing)
	for b.Loop() {
		if _, err := drawing(); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(len(file)), "B/file")
}

func decode(tb testing.TB, drawing Drawing) ([]byte, *image.Paletted) {
	tb.Helper()
	file, err := drawing()
	if err != nil {
		tb.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		tb.Fatal(err)
	}
	paletted, ok := decoded.(*image.Paletted)
	if !ok {
		tb.Fatalf("the picture is a %T, want a paletted one", decoded)
	}
	return file, paletted
}
