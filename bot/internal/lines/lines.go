// Package lines reads text as people save it, a line at a time, in bounded memory.
package lines

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Reader reads UTF-8 or UTF-16, with or without a byte-order mark, and with any line ending.
type Reader struct {
	source  *bufio.Reader
	decided bool
	limit   int
	afterCR bool
}

// NewReader returns a reader that keeps at most limit+1 bytes of a line, enough to tell that it was too long.
func NewReader(source io.Reader, limit int) *Reader {
	return &Reader{source: bufio.NewReaderSize(source, 64<<10), limit: limit}
}

// decide looks only at what has arrived, so that a slow pipe is never waited for.
func (r *Reader) decide() {
	r.decided = true
	if _, err := r.source.Peek(1); err != nil {
		return
	}
	start, _ := r.source.Peek(min(r.source.Buffered(), 3))
	order := unicode.LittleEndian
	switch {
	case string(start) == "\ufeff":
		_, _ = r.source.Discard(len(start))
		return
	case len(start) < 2:
		return
	case start[0] == 0 && start[1] != 0:
		order = unicode.BigEndian
	case start[0] < 0xfe && (start[1] != 0 || start[0] == 0):
		return
	}
	r.source = bufio.NewReaderSize(transform.NewReader(r.source, unicode.UTF16(order, unicode.UseBOM).NewDecoder()), 64<<10)
}

// Waiting reports whether the next Line may have to wait for input.
func (r *Reader) Waiting() bool {
	arrived, _ := r.source.Peek(r.source.Buffered())
	if r.afterCR {
		arrived = bytes.TrimPrefix(arrived, []byte("\n"))
	}
	return !bytes.ContainsAny(arrived, "\r\n")
}

// Line returns the next line without its ending, or io.EOF after the last.
func (r *Reader) Line() (string, error) {
	if !r.decided {
		r.decide()
	}
	var line []byte
	for {
		if _, err := r.source.Peek(1); err == io.EOF && len(line) > 0 {
			return string(line), nil
		} else if err != nil {
			return "", err
		}
		arrived, _ := r.source.Peek(r.source.Buffered())
		if skip := r.afterCR && arrived[0] == '\n'; r.afterCR {
			if r.afterCR = false; skip {
				_, _ = r.source.Discard(1)
				continue
			}
		}
		end := bytes.IndexAny(arrived, "\r\n")
		length := end
		if end < 0 {
			length = len(arrived)
		}
		line = append(line, arrived[:min(length, r.limit+1-len(line))]...)
		if end >= 0 {
			r.afterCR = arrived[end] == '\r'
			_, _ = r.source.Discard(end + 1)
			return string(line), nil
		}
		_, _ = r.source.Discard(length)
	}
}
