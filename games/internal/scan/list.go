package scan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/starshot/starshot/games"
)

// listJoiner rewrites tokens as they come. Each is looked at again only by the innermost brackets around it.
type listJoiner struct {
	Text
	out  tokens
	open []bracket
}

type bracket struct {
	at     int // the index in out
	nested bool
}

// joinLists makes one token of each pair of brackets that holds numbers, or nearly only numbers.
// It drops what merely builds a value, such as "new int[]", listOf or .to_vec(). It overwrites its argument.
func (t Text) joinLists(all tokens) tokens {
	j := listJoiner{Text: t, out: all[:0]}
	for i := 0; i < len(all); i++ {
		switch next := all[i]; {
		case next.kind == dotToken && isConversion(all.at(i+1).word) &&
			all.at(i+2).kind == openToken && all.at(i+3).kind == closeToken:
			i += 3
		case next.kind == openToken:
			j.opens(next)
		case next.kind == closeToken:
			j.closes(next)
		case next.kind == endToken:
			j.ends()
			j.out = append(j.out, next)
		default:
			j.out = append(j.out, next)
		}
	}
	return j.out
}

func (j *listJoiner) opens(next token) {
	if at := len(j.out) - 2; at >= 0 && j.Text[next.Pos] == '{' && next.before == 0 &&
		j.out[at].word == "" && j.Has(j.out[at].Pos-1, ">()") {
		next.before, j.out = j.out[at].before, j.out[:at] // new List<int>() {…}
	}
	for len(j.out) > 0 && next.before == 0 {
		last := &j.out[len(j.out)-1]
		isType := last.kind == wordToken && isTypeWord(last.word)
		isMember := last.kind == dotToken && j.Word(last.End) > last.End
		if !isType && !isMember {
			if j.Text[next.Pos] == '(' && IsLatin(j.Text[last.Pos]) && j.Skip(last.End, " !") == next.Pos {
				next.word = last.word
			}
			break
		}
		next.before, j.out = last.before, j.out[:len(j.out)-1]
	}
	if len(j.open) > 0 {
		j.open[len(j.open)-1].nested = true
	}
	next.unmatched = true
	j.open, j.out = append(j.open, bracket{at: len(j.out)}), append(j.out, next)
}

func (j *listJoiner) closes(next token) {
	if len(j.open) == 0 {
		next.unmatched = true
		j.out = append(j.out, next)
		return
	}
	inner := j.open[len(j.open)-1]
	opener, inside := j.out[inner.at], j.out[inner.at+1:]
	matched := strings.IndexRune("[({", j.Text[opener.Pos]) == strings.IndexRune("])}", j.Text[next.Pos])
	list, isList := j.listOf(inner, next.End)
	switch {
	case isList && (matched || len(list.list) > 1):
		if !matched && list.fault == nil {
			list.fault = j.Unexpected(next.Pos)
		}
		j.out = append(j.out[:inner.at], list)
	case !matched:
		next.unmatched = true
		j.out = append(j.out, next)
		return
	case len(inside) == 1 && inside[0].isValue() && opener.word == "":
		inside[0].before = opener.before
		j.out = append(j.out[:inner.at], inside[0])
	default:
		j.out[inner.at].unmatched = false
		j.out = append(j.out, next)
	}
	j.open = j.open[:len(j.open)-1]
}

// ends deals with a list that the text ends in the middle of.
func (j *listJoiner) ends() {
	if len(j.open) == 0 {
		return
	}
	inner := j.open[len(j.open)-1]
	if list, isList := j.listOf(inner, j.out[len(j.out)-1].End); isList {
		list.fault = j.Reject(games.Unclosed, j.out[inner.at].Number, len(list.list), 0)
		j.out = append(j.out[:inner.at], list)
	}
}

// listOf reports false unless the brackets hold numbers alone, or several numbers and a typo or two.
// One number in brackets is that number.
func (j *listJoiner) listOf(open bracket, end int) (list token, isList bool) {
	opener, inside := j.out[open.at], j.out[open.at+1:]
	if open.nested || slices.ContainsFunc(inside, func(t token) bool { return t.is(literalToken, assignToken) }) {
		return token{}, false
	}
	list = token{kind: listToken, Number: Number{Pos: opener.Pos, End: end},
		before: opener.before, commented: opener.commented, list: make([]Number, 0, len(inside))}
	typos := 0
	for i := range inside {
		switch next := &inside[i]; {
		case next.remark:
		case next.kind == numberToken:
			list.list, list.fault = append(list.list, next.Number), cmp.Or(list.fault, next.fault)
		default:
			typos++
			list.fault = cmp.Or(list.fault, j.Unexpected(next.Pos))
		}
	}
	if len(list.list) == 1 && typos == 0 {
		list.kind, list.Number = numberToken, list.list[0]
	}
	isEmptyCall := len(inside) == 0 && j.Text[opener.Pos] != '['
	return list, typos == 0 && !isEmptyCall || typos > 0 && len(list.list) > 2*typos
}
