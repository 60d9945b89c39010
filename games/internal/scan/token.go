package scan

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/games"
)

type tokenKind uint8

const (
	endToken tokenKind = iota // after the text, and what lies outside a slice of tokens
	numberToken
	listToken
	literalToken // a game's own notation
	wordToken
	openToken
	closeToken
	assignToken // = : := <-
	equalsToken // ==
	arrowToken
	dotToken
	signToken // any other mark
)

// gap is the set of things that lie between one token or value and the next.
type gap uint16

const (
	gapComma gap = 1 << iota
	gapCell      // a tab or a pipe
	gapSemicolon
	gapLine
	gapQuote
	gapComment // a comment starts

	// These lie between values only, since they are tokens themselves.
	gapArrow  // an arrow, or an = or : that follows no name
	gapEquals // ==, or a word such as shouldBe
	gapSign
	gapOpen
	gapClose

	gapBreak = gapLine | gapComment
)

var gapOf = map[rune]gap{',': gapComma, '\t': gapCell, '|': gapCell, ';': gapSemicolon, '\n': gapLine, '"': gapQuote}

func (g gap) has(some gap) bool { return g&some != 0 }

type token struct {
	Number        // the place of any token, and the value of a number
	word   string // in lower case; for an opening bracket, the function that it calls
	list   []Number
	fault  *games.InputError // why a number or list cannot be read
	kind   tokenKind
	before gap

	commented bool
	remark    bool // a value that is all that its comment holds
	hashed    bool // a number written as #3
	bare      bool // a list without brackets
	sure      bool // a literal that cannot be anything else
	unmatched bool // a bracket without its partner
}

func (t *token) is(kinds ...tokenKind) bool { return slices.Contains(kinds, t.kind) }

func (t *token) isValue() bool { return t.kind >= numberToken && t.kind <= literalToken }

type tokens []token

// at returns the token at i, or an end token.
func (ts tokens) at(i int) *token {
	if i < 0 || i >= len(ts) {
		return &token{before: gapLine}
	}
	return &ts[i]
}

type lexer struct {
	Text
	shape      *Shape
	found      tokens
	pending    gap
	commentEnd int
	depth      int // how many brackets are open
	item       int // the number of the last item in a numbered list
}

// usualTokens is room for a short list of single digits, the densest input that is common.
const usualTokens = 12

// tokens ends with an end token. It leaves out type syntax, and the numbers that only label an example.
func (t Text) tokens(shape *Shape) tokens {
	l := lexer{Text: t, shape: shape, found: make(tokens, 0, min(len(t)/2+4, len(t)/3+usualTokens)), pending: gapLine}
	for i := 0; i < len(t); {
		i = l.step(i)
	}
	l.emit(token{kind: endToken}, len(t), len(t))
	return l.found
}

func (l *lexer) emit(next token, from, to int) int {
	next.Pos, next.End, next.before, next.commented = from, to, l.pending, from < l.commentEnd
	next.Apart = l.pending.has(gapCell | gapSemicolon | gapLine | gapQuote)
	l.found, l.pending = append(l.found, next), 0
	return to
}

func (l *lexer) last() *token { return l.found.at(len(l.found) - 1) }

// step reads what stands at i, and returns its end.
func (l *lexer) step(i int) int {
	r := l.Text[i]
	if end := l.comment(i); end > i {
		return end
	}
	if l.shape.Literal != nil {
		if end, sure := l.shape.Literal(l.Text, i); end > i {
			return l.emit(token{kind: literalToken, sure: sure}, i, end)
		}
	}
	switch {
	case l.StartsNumber(i):
		return l.number(i)
	case r == ',' && l.pending&(gapComma|gapLine) == gapComma,
		r == ',' && l.last().kind == openToken && l.StartsNumber(l.Skip(i+1, " ")):
		return l.emit(token{kind: signToken}, i, i+1) // an element is missing, and the rest would shift
	case r == '\\' && strings.ContainsRune("nt", l.At(i+1)):
		return i + 2
	case strings.ContainsRune(" \\&@$", r):
		return i + 1
	case gapOf[r] != 0:
		l.pending |= gapOf[r]
		return i + 1
	case l.Word(i) > i:
		return l.emit(token{kind: wordToken, word: l.lower(i, l.Word(i))}, i, l.Word(i))
	}
	if end := l.typeSyntax(i); end > i {
		return end
	}
	kind, length := l.mark(i)
	if kind == openToken {
		l.depth++
	} else if kind == closeToken && l.depth > 0 {
		l.depth--
	}
	return l.emit(token{kind: kind}, i, i+length)
}

func (t Text) mark(i int) (kind tokenKind, length int) {
	switch r := t[i]; {
	case strings.ContainsRune("[({", r):
		return openToken, 1
	case strings.ContainsRune("])}", r):
		return closeToken, 1
	case r == '-' && t.Has(i, "-->"), t.Has(i, "==>"):
		return arrowToken, 3
	case t.Has(i, "->"), t.Has(i, "=>"), t.Has(i, ">>"):
		return arrowToken, 2
	case t.Has(i, "=="):
		return equalsToken, t.Skip(i, "=") - i
	case t.Has(i, "::"):
		return dotToken, 2
	case t.Has(i, ":="), t.Has(i, "<-"):
		return assignToken, 2
	case r == '=', r == ':':
		return assignToken, 1
	case r == '.' && t.At(i+1) != '.':
		return dotToken, 1
	case r == '.':
		return signToken, t.Skip(i, ".") - i
	case t.At(i+1) == '=', t.Has(i, "++"), t.Has(i, "--"), t.Has(i, "<<"):
		return signToken, 2
	}
	return signToken, 1
}

// number reads a number with the characters attached to it, so that 1e3 and 1-2 are one faulty token.
func (l *lexer) number(i int) int {
	number, fault := l.Number(i)
	end := l.Skip(i+1, digits)
	if fault == nil {
		number = l.withThousands(number)
		end = number.End
	}
	switch suffix := l.Word(end); {
	case fault != nil:
		end = l.Skip(end+1, digits)
	case l.At(i-1) == '.' && l.At(i-2) != '.' && !inName(l.At(i-2)):
		fault = l.Fail(games.NotWhole, i-1, end)
	case inName(l.At(end)) && isTypeSuffix(strings.TrimPrefix(l.lower(end, suffix), "_")):
		end = suffix
	case inName(l.At(end)):
		fault, end = l.Unexpected(end), suffix
	case l.At(end) == '-' && IsDigit(l.At(end+1)):
		fault, end = l.Unexpected(end), l.Skip(end+1, digits)
	default:
		if after := l.label(number); after > 0 {
			return after
		}
	}
	hashed := l.At(i-1) == '#' && l.At(end) != ','
	return l.emit(token{kind: numberToken, Number: number, fault: fault, hashed: hashed}, i, end)
}
