package scan

import (
	"regexp"
	"strings"
	"unicode"
)

type tokenKind int

const (
	numberToken tokenKind = iota
	wordToken
	openToken
	closeToken
	assignToken
)

type token struct {
	kind tokenKind
	Number
}

var typeSuffix = regexp.MustCompile(`^(?:[lL]{1,2}|[uU]|_?[iu](?:8|16|32|64|size))$`)

// tokens drops separators and the decorations of programming languages.
func (t Text) tokens() ([]token, error) {
	found, apart := make([]token, 0, len(t)/2+1), false
	for i := 0; i < len(t); {
		r, next := t[i], token{Number: Number{Pos: i, End: i + 1}}
		switch {
		case t.StartsNumber(i):
			number, err := t.literal(i)
			if err != nil {
				return nil, err
			}
			next.Number, next.Apart, apart = number, apart, false
		case r == ',' && t.At(t.Skip(i+1, " ")) == ',', r == '[' && t.At(t.Skip(i+1, " ")) == ',' && t.StartsNumber(t.Skip(i+1, " ,")):
			return nil, t.Unexpected(t.Skip(i+1, " ")) // an element is missing, and the rest would shift
		case strings.ContainsRune(" ,\"\\&@$", r):
			i++
			continue
		case strings.ContainsRune("\t\n|;", r):
			i, apart = i+1, true
			continue
		case t.decoration(i) > i:
			i = t.decoration(i)
			continue
		case t.Word(i) > i:
			next.kind, next.End = wordToken, t.Word(i)
		case strings.ContainsRune("[({", r):
			next.kind = openToken
		case strings.ContainsRune("])}", r):
			next.kind = closeToken
		case t.Has(i, "->"), t.Has(i, "=>"), t.Has(i, "<-"):
			next.kind, next.End, apart = assignToken, i+2, true
		case r == '=', r == ':':
			next.kind, apart = assignToken, true
		default:
			return nil, t.Unexpected(i)
		}
		found, i = append(found, next), next.End
	}
	return found, nil
}

// literal reads a number that stands by itself, as "1e3" and "1-2" do not.
func (t Text) literal(i int) (Number, error) {
	number, err := t.Number(i)
	if err != nil {
		return number, err
	}
	if end := t.Word(number.End); end > number.End {
		if !typeSuffix.MatchString(string(t[number.End:end])) {
			return number, t.Unexpected(number.End)
		}
		number.End = end
	}
	if t.At(number.End) == '-' && !t.Has(number.End, "->") {
		return number, t.Unexpected(number.End)
	}
	return number, nil
}

// decoration returns the end of the comment or type syntax at i, or i if there is none.
func (t Text) decoration(i int) int {
	afterName := unicode.IsLetter(t.At(i-1)) || IsDigit(t.At(i-1)) && t.inName(i-1)
	switch r := t[i]; {
	case r == '#':
		return t.Find(i, "\n")
	case r == '.' && (t.Word(i+1) > i+1 || i+1 == t.End()), (r == '!' || r == '*') && afterName:
		return i + 1 // List.of, a full stop, vec!, int*
	case r == '<' && afterName && t.At(i+1) != '-' && t.Find(i, ">") < len(t):
		return t.Skip(t.Find(i, ">"), ">") // array<int, 11>
	case r == '[':
		return t.arrayType(i, afterName)
	}
	return i
}

func (t Text) inName(i int) bool {
	for IsDigit(t.At(i)) {
		i--
	}
	return unicode.IsLetter(t.At(i))
}

// arrayType passes over the brackets of [11]int, info[11] =, int[]{ and [i32; 11].
func (t Text) arrayType(i int, afterName bool) int {
	end := t.Word(i + 1)
	if end > i+1 && t.At(end) != ';' && t.At(end) != ']' {
		return i
	}
	named := end > i+1
	if end = t.Skip(end, "0123456789.; "); t.At(end) != ']' {
		return i
	}
	follower := t.At(t.Skip(end+1, " "))
	if named && (follower == '=' || follower == '(') || t.Word(end+1) > end+1 ||
		afterName && (end == i+1 || follower == '=' || follower == '{') {
		return end + 1
	}
	return i
}
