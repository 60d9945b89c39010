// Package golden compares what the bot says and draws with files that a person has read.
package golden

import (
	"bytes"
	"errors"
	"flag"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "write the golden files and the traps again")

// IsUpdating reports whether the tests were run with -update.
func IsUpdating() bool { return *update }

// stored returns a golden file, which with -update it first writes.
func stored(t *testing.T, path string, got []byte) []byte {
	t.Helper()
	if *update {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, got, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; run this test with -update, and read what it writes", err)
	}
	return want
}

// Text compares a text with the file at a path.
func Text(t *testing.T, path, got string) {
	t.Helper()
	if diff := cmp.Diff(string(stored(t, path, []byte(got))), got); diff != "" {
		t.Errorf("%s differs; if that is meant, run this test with -update:\n%s", path, diff)
	}
}

// Picture compares a PNG with the file at a path.
// It allows for the shade of an edge, which floating point may round another way on another processor.
func Picture(t *testing.T, path string, got []byte) {
	t.Helper()
	const shade = 0x3000
	a, errA := png.Decode(bytes.NewReader(stored(t, path, got)))
	b, errB := png.Decode(bytes.NewReader(got))
	if errA != nil || errB != nil || a.Bounds() != b.Bounds() {
		t.Fatalf("%s differs in size, or does not decode: %v, %v", path, errA, errB)
	}
	differ := func(x, y uint32) bool { return max(x, y)-min(x, y) > shade }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			red, green, blue, _ := a.At(x, y).RGBA()
			if r, g, b, _ := b.At(x, y).RGBA(); differ(red, r) || differ(green, g) || differ(blue, b) {
				t.Fatalf("%s differs at %d, %d; if that is meant, run this test with -update", path, x, y)
			}
		}
	}
}
