// Package textfile reads text as people save it.
package textfile

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads UTF-8, or UTF-16 with its byte-order mark, and gives UTF-8 without one.
func Decode(source io.Reader) io.Reader {
	return transform.NewReader(source, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// Lines scans decoded lines with any ending. It cuts a line after limit+1 bytes, enough to tell that it was too long.
func Lines(source io.Reader, limit int) *bufio.Scanner {
	scanner := bufio.NewScanner(Decode(source))
	scanner.Buffer(nil, limit+2)
	var wasCut, wasCR bool
	searched := 0 // how much of an unfinished line has no ending, so that a long one is searched once
	scanner.Split(func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		for advance < len(data) {
			rest := data[advance:]
			from := searched
			end := bytes.IndexAny(rest[from:], "\r\n")
			searched = 0
			switch {
			case end >= 0:
				end += from
				isSkipped := wasCut || wasCR && rest[0] == '\n'
				wasCut = false
				wasCR = rest[end] == '\r'
				advance = advance + end + 1
				if !isSkipped {
					return advance, rest[:end], nil
				}
			case wasCut:
				return len(data), nil, nil
			case len(rest) > limit || atEOF:
				wasCut = true
				return len(data), rest[:min(len(rest), limit+1)], nil
			default:
				searched = len(rest)
				return advance, nil, nil
			}
		}
		return advance, nil, nil
	})
	return scanner
}
