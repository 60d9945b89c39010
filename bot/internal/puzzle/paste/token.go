package paste

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/starshot/starshot/games"
)

type kind uint8

const (
	lineEnd kind = iota // also what lies outside the tokens
	value
	word
	mark
)

type token struct {
	kind kind
	literal
	text     string // a word's in lower case
	pos, end int    // in bytes
	name     string // a word's text without its underscores
	// isCommented is set in a line that starts with a comment's mark, and in a block of comment or of string.
	isCommented bool
}

func (t token) is(text string) bool { return t.text == text }

// isSeparator is true of what stands between the values of a row.
func (t token) isSeparator() bool { return t.is(",") || t.is("|") || t.is("\t") }

// isAssignment is true of what stands between a name and its value.
func (t token) isAssignment() bool { return t.is("=") || t.is(":") || t.is("〉") || t.is(">") }

type tokens []token

func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

// skip returns the index of the first token from i on that is not of some kind.
func (ts tokens) skip(i int, is func(token) bool) int {
	for i < len(ts) && is(ts[i]) {
		i++
	}
	return i
}

// mostTokens bounds the memory for a text that is not mostly lists.
const mostTokens = 200_000

// mostRereadings bounds how often, on average, a byte of a text is read.
const mostRereadings = 24

var (
	subscripts = regexp.MustCompile(`^(?:\[\d*\])+`)
	longMark   = regexp.MustCompile(`^(?:===?|!==?|[-=]>|//|/\*|\*/|\*\*)`)
)

// cut returns a text's tokens, and the fault of the first literal that it could not read.
func cut(text string) (tokens, *games.InputError) {
	c := cursor{text: text}
	found := c.tokens()
	return found, c.fault
}

// tokens reads the whole text. It returns nil if the text passes a limit, which the fault then names.
func (c *cursor) tokens() (found tokens) {
	// What begins as a literal and is none is read again from its next character.
	// A text that is mostly such would take for ever, so it is refused for the first of them.
	mostWork := mostRereadings*len(c.text) + 1<<10
	var comments commentTracker
	for c.skip(isBlank); c.rest() != ""; c.skip(isBlank) {
		if comments.skipsFence(c) {
			continue
		}
		last := found.at(len(found) - 1)
		isAttached := last.kind == word && last.end == c.at
		if isAttached && c.skipsSubscripts() {
			continue
		}
		next := c.token(isAttached)
		next.isCommented = comments.covers(next, last)
		found = append(found, next)
		switch {
		case c.entries > MostEntries:
			c.fault = &games.InputError{Kind: TooManyEntries, Pos: next.pos, Want: MostEntries}
			return nil
		case len(found) > mostTokens, c.work > mostWork && c.fault == nil:
			c.fault = &games.InputError{Kind: TooScattered, Pos: next.pos, Want: mostTokens}
			return nil
		case c.work > mostWork:
			return nil
		}
	}
	found.dropComputed()
	return found
}

// ahead is the next few bytes, since a pattern that is given the whole rest costs as much as that is long.
func (c *cursor) ahead() string { return c.rest()[:min(len(c.rest()), longestOpening)] }

// skipsSubscripts passes over the brackets of "int[][] board" and "board[5][5]".
func (c *cursor) skipsSubscripts() bool {
	length := len(subscripts.FindString(c.ahead()))
	c.at += length
	return length > 0
}

// token reads one. isAttached says that it follows a word with no space between, as an apostrophe does.
func (c *cursor) token(isAttached bool) token {
	next := token{pos: c.at}
	isValue := false
	if !isAttached || !strings.ContainsRune("'’", c.peek()) {
		next.literal, isValue = c.literal()
	}
	switch {
	case isValue:
		next.kind = value
		next.inner = next.cell()
	case c.peek() == '\n':
		c.at++
	case isInWord(c.peek()):
		next.kind = word
		next.text = strings.ToLower(c.word())
		next.name = plainName(next.text)
	default:
		_, size := utf8.DecodeRuneInString(c.rest())
		next.kind = mark
		next.text = c.rest()[:max(size, len(longMark.FindString(c.ahead())))]
		c.at += len(next.text)
	}
	next.end = c.at
	return next
}

func plainName(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// word takes the whole of what began as a number and was none, so that no part of it is read as one.
func (c *cursor) word() string {
	isNumber := isDigit(c.peek())
	return c.skip(func(r rune) bool { return isInWord(r) || isNumber && (r == '.' || r == '-') })
}

// dropComputed makes marks of the values in a calculation, such as [0] * 5, which is not run.
func (ts tokens) dropComputed() {
	isOperand := func(t token) bool { return t.kind == value || t.kind == word || t.is(")") || t.is("(") || t.is("…") }
	for i, t := range ts {
		isOperator := len(t.text) == 1 && strings.ContainsAny(t.text, "+-*/%^") || t.is("**")
		if !isOperator || !isOperand(ts.at(i-1)) || !isOperand(ts.at(i+1)) {
			continue
		}
		for _, side := range []int{i - 1, i + 1} {
			if ts[side].kind == value {
				ts[side] = token{kind: mark, text: "…", pos: ts[side].pos, end: ts[side].end}
			}
		}
	}
}
