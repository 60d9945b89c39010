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

var (
	subscripts = regexp.MustCompile(`^(?:\[\d*\])+`)
	longMark   = regexp.MustCompile(`^(?:===?|!==?|[-=]>|//|/\*|\*/|\*\*)`)
)

// cut returns a text's tokens, and the fault of the first literal that it could not read.
func cut(text string) (found tokens, fault *games.InputError) {
	c := cursor{text: text}
	for c.skip(isBlank); c.rest() != ""; c.skip(isBlank) {
		if len(found) == mostTokens {
			return nil, &games.InputError{Kind: TooScattered, Pos: c.at, Want: mostTokens}
		}
		next := token{pos: c.at}
		last := found.at(len(found) - 1)
		isAttached := last.kind == word && last.end == c.at
		isApostrophe := isAttached && strings.ContainsRune("'’", c.peek())
		if subscript := subscripts.FindString(c.rest()); isAttached && subscript != "" {
			c.at += len(subscript) // as in "int[][] board" and "board[5][5]"
			continue
		}
		isValue := false
		if !isApostrophe {
			next.literal, isValue = c.literal()
		}
		switch {
		case isValue:
			next.kind = value
		case c.peek() == '\n':
			c.at++
		case isInWord(c.peek()):
			next.kind, next.text = word, strings.ToLower(c.word())
		default:
			_, size := utf8.DecodeRuneInString(c.rest())
			next.kind, next.text = mark, c.rest()[:max(size, len(longMark.FindString(c.rest())))]
			c.at += len(next.text)
		}
		next.end = c.at
		found = append(found, next)
	}
	found.dropComputed()
	return found, c.fault
}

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
