package textfile

import (
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func readAll(source io.Reader, limit int) (lines []string) {
	for scanner := Lines(source, limit); scanner.Scan(); {
		lines = append(lines, scanner.Text())
	}
	return lines
}

func TestEncodingsAndEndings(t *testing.T) {
	want := []string{"a", "", "가"}
	for _, text := range []string{"a\n\n가", "a\r\n\r\n가\r\n", "a\r\r가\r", "\ufeffa\n\n가\n",
		"\xff\xfea\x00\n\x00\n\x00\x00\xac", "\xfe\xff\x00a\x00\n\x00\n\xac\x00"} {
		if got := readAll(strings.NewReader(text), 10); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
	if got := readAll(iotest.OneByteReader(strings.NewReader("a\r\n\r\n가")), 10); !slices.Equal(got, want) {
		t.Errorf("a byte at a time: got %q", got)
	}
}

type ones struct{}

func (ones) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = '1'
	}
	return len(p), nil
}

func TestAHugeLineCostsLittleMemory(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got := readAll(io.MultiReader(io.LimitReader(ones{}, 100<<20), strings.NewReader("\nend")), 4)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; !slices.Equal(got, []string{"11111", "end"}) || used > 1<<20 {
		t.Errorf("got %q for %d bytes", got, used)
	}
}

func TestALineAtTheLimitIsWholeAndALongerOneIsCut(t *testing.T) {
	const text = "1234\r\n12345\r\n123456\r\n1234567\r\n\r\nend"
	want := []string{"1234", "12345", "12345", "12345", "", "end"}
	for _, source := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
		if got := readAll(source, 4); !slices.Equal(got, want) {
			t.Errorf("got %q", got)
		}
	}
}
