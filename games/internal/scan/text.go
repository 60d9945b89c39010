package scan

import (
	"strings"
	"unicode"

	"github.com/starshot/starshot/games"
)

// Text is an input with look-alike characters folded to ASCII, and with its
// markup blanked. Every rune keeps its position.
type Text []rune

func clean(input string) (Text, error) {
	if len(input) > games.MaxInput {
		return nil, &games.InputError{Kind: games.TooLong, Want: games.MaxInput}
	}
	text := Text(input)
	for i, r := range text {
		if r < ' ' || r == '\'' || r == '`' || r > '~' {
			text[i] = fold(r)
		}
	}
	text.blankMarkup()
	if strings.Contains(input, judgeResult) {
		text.blankJudgeOutput()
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
	case '→', '⇒', '➡', '⟶', '➔':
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

func (t Text) lower(from, to int) string { return strings.ToLower(string(t[from:to])) }

// At returns the rune at i, or 0 outside the text.
func (t Text) At(i int) rune {
	if i < 0 || i >= len(t) {
		return 0
	}
	return t[i]
}

// Has reports whether s stands at i.
func (t Text) Has(i int, s string) bool {
	for _, r := range s {
		if t.At(i) != r {
			return false
		}
		i++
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

// IsLatin reports whether r is an ASCII letter.
func IsLatin(r rune) bool { return r|0x20 >= 'a' && r|0x20 <= 'z' }

func inName(r rune) bool { return IsLatin(r) || IsDigit(r) || r == '_' }

// Word returns the end of the word that starts at i, or i if none does.
// A change of script ends a word, since Korean attaches its particles to names and numbers.
func (t Text) Word(i int) int {
	if r := t.At(i); IsLatin(r) || r == '_' {
		for inName(t.At(i)) {
			i++
		}
		return i
	}
	for t.At(i) > unicode.MaxASCII && unicode.IsLetter(t[i]) {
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
