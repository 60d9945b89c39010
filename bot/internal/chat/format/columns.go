package format

import (
	"unicode"

	"golang.org/x/text/width"
)

// RuneColumns is how wide one rune is.
func RuneColumns(r rune) int {
	switch kind := width.LookupRune(r).Kind(); {
	case unicode.In(r, unicode.Mn, unicode.Cf):
		return 0
	case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
		return 2
	}
	return 1
}

// Columns is how wide text is, counting Hangul and emoji as two.
func Columns(text string) (sum int) {
	for _, r := range text {
		sum += RuneColumns(r)
	}
	return sum
}

// shorten cuts text to a number of Columns, and shows that it has.
func shorten(text string, limit int) string {
	if Columns(text) <= limit {
		return text
	}
	for i, r := range text {
		limit -= RuneColumns(r)
		if limit < 1 {
			return text[:i] + "…"
		}
	}
	return text
}
