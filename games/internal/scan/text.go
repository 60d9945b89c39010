// Package scan reads inputs as people paste them: from a problem page, an
// editor, a blog or a phone.
package scan

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/starshot/starshot/games"
)

// Text is an input with look-alike characters folded to ASCII, and with its
// comments and label blanked. Every rune keeps its position.
type Text []rune

// A bullet or list number, then a label whose digits are no part of the input: "Example 2:", "case 3", "예 #1".
var label = regexp.MustCompile(`^[\s"]*((?:[-•>]|\d{1,3}[.)])\s+)?` +
	`(?:(\pL[\pL\s_.-]*)\d+\s*:|[\pL\s]*#\d+(?::|\s)|(?i:example|case|test|예제|테스트)\s+\d+\s)?`)

// labelLength counts the runes of the label, unless it could be data: a game's
// own name with its value, or the first of a row of bare numbers.
func labelLength(input string, names Names) int {
	found := label.FindStringSubmatch(input)
	bare := found[1] != "" && strings.Trim(input[len(found[0]):], "0123456789 ,\t") == ""
	if name := strings.ToLower(strings.TrimSpace(found[2])); bare || names(name) == Amount || names(name) == Size {
		return 0
	}
	return utf8.RuneCountInString(found[0])
}

// Clean prepares an input for a parser. Without names, the input is a single value, and has no label.
func Clean(input string, names Names) (Text, error) {
	if len(input) > games.MaxInput {
		return nil, &games.InputError{Kind: games.TooLong, Want: games.MaxInput}
	}
	folded := strings.Map(fold, input)
	text := Text(folded)
	if names != nil {
		text.blank(0, labelLength(folded, names))
	}
	for i := range text {
		switch {
		case text.Has(i, "//"), text.Has(i, "-- "):
			text.blank(i, text.Find(i, "\n"))
		case text.Has(i, "/*"):
			text.blank(i, min(text.Find(i+2, "*/")+2, len(text)))
		}
	}
	return text, nil
}

func fold(r rune) rune {
	if r >= '！' && r <= '～' {
		r -= '！' - '!'
	}
	switch r {
	case '\t', '\n':
		return r
	case '\'', '`', '‘', '’', '‚', '“', '”', '„', '«', '»', '「', '」':
		return '"'
	case '−', '–':
		return '-'
	case '、':
		return ','
	case '∗':
		return '*'
	case '\u3009', '\u232a': // the judge's "입력값 〉"
		return ':'
	case '→', '⇒':
		return '='
	}
	if unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
		return ' '
	}
	return r
}

func (t Text) blank(from, to int) {
	for i := from; i < to; i++ {
		t[i] = ' '
	}
}

// At returns the rune at i, or 0 outside the text.
func (t Text) At(i int) rune {
	if i < 0 || i >= len(t) {
		return 0
	}
	return t[i]
}

// Has reports whether the ASCII string s stands at i.
func (t Text) Has(i int, s string) bool {
	for k := range len(s) {
		if t.At(i+k) != rune(s[k]) {
			return false
		}
	}
	return true
}

// Find returns the position of the next s from i, or the end of the text.
func (t Text) Find(i int, s string) int {
	for i < len(t) && !t.Has(i, s) {
		i++
	}
	return min(i, len(t))
}

// Skip returns the first position from i whose rune is not in set.
func (t Text) Skip(i int, set string) int {
	for i < len(t) && strings.ContainsRune(set, t[i]) {
		i++
	}
	return i
}

// End is the position after the last rune that is not blank.
func (t Text) End() int {
	end := len(t)
	for end > 0 && unicode.IsSpace(t[end-1]) {
		end--
	}
	return end
}

// Word returns the end of the name that starts at i, or i if none does.
func (t Text) Word(i int) int {
	if r := t.At(i); !unicode.IsLetter(r) && r != '_' {
		return i
	}
	for r := t.At(i); unicode.IsLetter(r) || IsDigit(r) || r == '_'; r = t.At(i) {
		i++
	}
	return i
}

// Fail reports the text from one position to another.
func (t Text) Fail(kind games.Kind, from, to int) *games.InputError {
	return &games.InputError{Kind: kind, Pos: from, Text: string(t[from:min(to, len(t))])}
}

// Unexpected reports the name or the single rune at i.
func (t Text) Unexpected(i int) *games.InputError {
	return t.Fail(games.Unexpected, i, max(t.Word(i), i+1))
}

// Missing reports something that the text ends without.
func (t Text) Missing(kind games.Kind, got, want int) *games.InputError {
	return &games.InputError{Kind: kind, Pos: t.End(), Got: got, Want: want}
}
