package paste

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games"
)

// deepest bounds the nesting of lists.
const deepest = 6

// literal is a number, a boolean, a string, or a list whose entries all have one type.
type literal struct {
	value signature.Value
	// of has no Base if the literal is only empty lists. Any number counts as an Int.
	of signature.Type
	// inner is the literal that a string holds, if it is a spreadsheet's cell with quotes of its own.
	inner *literal
}

// as returns the literal's value if it has a type. A spreadsheet saves a cell in quotes of its own, which come off.
func (l literal) as(t signature.Type) (signature.Value, bool) {
	if t.Base == signature.Long {
		t.Base = signature.Int
	}
	if l.inner != nil && (t != l.of || strings.HasPrefix(string(l.value), `"\"`)) {
		l = *l.inner
	}
	return l.value, l.of == t || l.of.Base == 0 && l.of.Depth > 0 && l.of.Depth <= t.Depth
}

// cell returns the list or string that is all that a string holds, or nil.
func (l literal) cell() *literal {
	text, isText := l.value.Text()
	if !isText {
		return nil
	}
	c := cursor{text: text}
	if found, ok := c.literal(); ok && c.at == len(text) && found.of != signature.One(signature.Int) {
		return &found
	}
	return nil
}

// cursor reads a text. Its positions are in bytes.
type cursor struct {
	text string
	at   int
	json []byte
	// work counts the bytes read, those that are read again too, and entries those of the present literal.
	work, entries int
	// fault is why the first thing that began as a literal was none.
	fault *games.InputError
}

func (c *cursor) rest() string { return c.text[c.at:] }

func (c *cursor) peek() rune {
	r, _ := utf8.DecodeRuneInString(c.rest())
	return r
}

func (c *cursor) skip(is func(rune) bool) string {
	skipped := c.rest()[:len(c.rest())-len(strings.TrimLeftFunc(c.rest(), is))]
	c.at += len(skipped)
	c.work += len(skipped) + 1
	return skipped
}

func (c *cursor) fail(kind games.Kind, at int, text string) bool {
	if c.fault == nil {
		c.fault = &games.InputError{Kind: kind, Pos: at, Text: text}
	}
	return false
}

// literal reads one, or leaves the cursor where it was.
func (c *cursor) literal() (literal, bool) {
	start := c.at
	c.json = c.json[:0]
	c.entries = 0
	of, ok := c.entry(0)
	if !ok {
		c.at = start
		return literal{}, false
	}
	return literal{value: signature.Value(c.json), of: of}, true
}

const longestOpening = 64

// listOpening is how the common languages begin a list, if not with a bare bracket.
var listOpening = regexp.MustCompile(`^(?:` +
	`(?:new\s*\w*\s*(?:\[\s*\]\s*)+|(?:\[\d*\])+\w+|(?:std::)?vector\s*<[\w\s:<>]*>\s*)\{|vec!\[|` +
	`(?:\w*(?:[lL]ist|[aA]rray)Of|Arrays\.asList|List\.of)\()`)

func (c *cursor) entry(depth int) (signature.Type, bool) {
	r := c.peek()
	opening := ""
	switch {
	case isDigit(r), r == '-' && len(c.rest()) > 1 && isDigit(rune(c.rest()[1])):
		return signature.One(signature.Int), c.number()
	case (r|' ' == 't' || r|' ' == 'f') && c.boolean():
		return signature.One(signature.Bool), true
	case closingQuotes(r) != "":
		return signature.One(signature.Text), c.quoted()
	case r < utf8.RuneSelf && unicode.IsLetter(r) && strings.ContainsAny(c.ahead(), "[{("),
		strings.HasPrefix(c.rest(), "[]"):
		opening = listOpening.FindString(c.ahead())
	}
	if opening == "" && (r == '[' || r == '{' || r == '(' && depth > 0) {
		opening = string(r)
	}
	if opening == "" || depth == deepest {
		return signature.Type{}, false
	}
	c.at += len(opening)
	return c.list(depth)
}

// list reads on from just after an opening bracket.
func (c *cursor) list(depth int) (signature.Type, bool) {
	opened := c.at - 1
	closing := rune("]})"[strings.IndexByte("[{(", c.text[opened])])
	var entries signature.Type
	c.json = append(c.json, '[')
	for count := 0; ; count++ {
		c.skipInList()
		if count > 0 && c.peek() == ',' {
			c.at++
			c.skipInList()
		}
		start := c.at
		switch {
		case c.rest() == "":
			return entries, c.fail(NotClosed, opened, c.text[opened:opened+1])
		case c.entries > MostEntries:
			return entries, false
		case c.peek() == closing:
			c.at, c.json = c.at+1, append(c.json, ']')
			return signature.Type{Base: entries.Base, Depth: entries.Depth + 1}, true
		case count > 0:
			c.json = append(c.json, ',')
		}
		c.entries++
		next, ok := c.entry(depth + 1)
		if ok && count > 0 {
			next, ok = common(entries, next)
		}
		if !ok {
			c.at = start
			return entries, c.fail(games.Unexpected, start, string(c.peek()))
		}
		entries = next
	}
}

// common is the type that two entries share. An empty list goes with any other list.
func common(a, b signature.Type) (signature.Type, bool) {
	if a.Base != 0 || b.Base == 0 && a.Depth > b.Depth {
		a, b = b, a
	}
	return b, a == b || a.Base == 0 && a.Depth <= b.Depth
}

func (c *cursor) skipInList() {
	for {
		c.skip(func(r rune) bool { return isBlank(r) || r == '\n' || r == '\t' })
		if !strings.HasPrefix(c.rest(), "//") && !strings.HasPrefix(c.rest(), "# ") {
			return
		}
		c.skip(func(r rune) bool { return r != '\n' })
	}
}

// number takes all that is attached, so that 1.5 and 1e3 are never read as 1.
func (c *cursor) number() bool {
	start := c.at
	c.at++
	c.skip(func(r rune) bool { return r < utf8.RuneSelf && isInWord(r) || r == '.' })
	written := strings.TrimRight(c.text[start:c.at], ".")
	c.at = start + len(written)
	digits := strings.TrimSuffix(strings.TrimRight(strings.ReplaceAll(written, "_", ""), "lL"), ".0")
	number, err := strconv.ParseInt(digits, 10, 64)
	switch {
	case strings.Contains(digits, "."):
		return c.fail(games.NotWhole, start, written)
	case err != nil, len(c.rest()) > 1 && c.peek() == '-' && isDigit(rune(c.rest()[1])):
		return c.fail(games.Unexpected, start, written)
	}
	c.json = strconv.AppendInt(c.json, number, 10)
	return true
}

// closingQuotes lists what may end a string that begins with a rune. Phones curl quotes, and not always both.
func closingQuotes(opening rune) string {
	switch opening {
	case '"', '“', '”':
		return `"“”`
	case '\'', '‘', '’':
		return "'‘’"
	}
	return ""
}

func (c *cursor) quoted() bool {
	start := c.at
	opening := c.peek()
	c.at += utf8.RuneLen(opening)
	closing := closingQuotes(opening)
	var text strings.Builder
	for {
		text.WriteString(c.skip(func(r rune) bool {
			return r != '\\' && r != '\n' && r != '\u00a0' && !strings.ContainsRune(closing, r)
		}))
		r, size := utf8.DecodeRuneInString(c.rest())
		switch {
		case size == 0, r == '\n':
			return c.fail(NotClosed, start, string(opening))
		case r == '\u00a0': // a web page's space
			r = ' '
		case r == '\\':
			r, size = escaped(c.rest())
		case strings.HasPrefix(c.rest(), `""`): // a spreadsheet's way to escape one
			size++
		default:
			c.at, c.json = c.at+size, append(c.json, signature.Of(text.String())...)
			return true
		}
		text.WriteRune(r)
		c.at += size
	}
}

// escaped reads a backslash and what follows it. Before a mark that needs none, it is Markdown's.
func escaped(text string) (r rune, size int) {
	if r, _, rest, err := strconv.UnquoteChar(text, '"'); err == nil {
		return r, len(text) - len(rest)
	}
	r, size = utf8.DecodeRuneInString(text[1:])
	return r, size + 1
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isInWord(r rune) bool { return r == '_' || unicode.IsLetter(r) || isDigit(r) }

// isBlank is true of what means nothing between values: spaces, and Markdown's backticks and backslashes.
func isBlank(r rune) bool {
	return r == ' ' || r == '\r' || r == '`' || r == '\\' || r >= utf8.RuneSelf && unicode.In(r, unicode.Z, unicode.Cf)
}

// boolean reads true or false, in any case, if that is a whole word.
func (c *cursor) boolean() bool {
	written := c.ahead()
	if end := strings.IndexFunc(written, func(r rune) bool { return r >= utf8.RuneSelf || !isInWord(r) }); end >= 0 {
		written = written[:end]
	}
	if !strings.EqualFold(written, "true") && !strings.EqualFold(written, "false") {
		return false
	}
	c.at += len(written)
	c.json = append(c.json, strings.ToLower(written)...)
	return true
}
