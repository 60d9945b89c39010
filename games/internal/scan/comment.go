package scan

import "strings"

// comment returns the end of the mark at i that opens or closes a comment, or i if there is none.
func (l *lexer) comment(i int) int {
	var end int
	closer := "\n"
	switch r := l.Text[i]; {
	case r == '*' && l.At(i+1) == '/':
		return i + 2
	case r == '/' && l.At(i+1) == '*':
		end, closer = i+2, "*/"
	case r == '/' && l.At(i+1) == '/':
		end = l.Skip(i, "/")
	case r == '-' && l.Has(i, "-- ") && (i == 0 || strings.ContainsRune(" \t\n);", l.Text[i-1])):
		end = i + 2
	case r == '#' && (l.At(i+1) == '#' || IsDigit(l.At(i+1)) && l.last().kind == wordToken && l.pending == 0):
		return l.Skip(i, "#") // a heading, or the mark of "Example #2"
	case r == '#' && l.pending.has(gapCell) && l.At(l.Skip(i+1, " ")) == '|':
		return i + 1 // the column that numbers a table's rows
	case r == '#':
		end = i + 1
	default:
		return i
	}
	l.pending |= gapComment
	if i >= l.commentEnd {
		l.commentEnd = l.Find(end, closer)
	}
	return end
}

// withoutComments keeps of each comment only the answer that it may hold.
func (t Text) withoutComments(all tokens, shape *Shape) tokens {
	live := make(tokens, 0, len(all))
	var dropped gap
	for i := 0; i < len(all); {
		if !all[i].commented {
			live = append(live, all[i])
			live[len(live)-1].before = all[i].before&^gapComment | dropped
			i, dropped = i+1, 0
			continue
		}
		end := i + 1
		for all[end].commented && !all[end].before.has(gapBreak) {
			end++
		}
		dropped |= all[i].before &^ gapComment
		comment := t.joinBare(t.joinLists(append(all[i:end:end], token{before: gapLine})), shape)
		if value := t.remarkIn(comment, shape); value >= 0 {
			comment[0].before, comment[value].remark = dropped|gapComment, true
			live, dropped = append(live, comment[:value+1]...), 0
		}
		i = end
	}
	return live
}

// markRemarks finds the answers in comments whose ends are unknown.
func (t Text) markRemarks(all tokens, shape *Shape) {
	for i := range all {
		if !all[i].before.has(gapComment) {
			continue
		}
		if value := t.remarkIn(all[i:], shape); value >= 0 {
			all[i+value].remark = true
		}
	}
}

// longestLeadIn is how many tokens may introduce the value of a comment, as in "// => expected result: 4".
const longestLeadIn = 5

// remarkIn returns the index of the value that a comment consists of, or -1.
func (t Text) remarkIn(comment tokens, shape *Shape) int {
	named := false
	for i := 0; i <= longestLeadIn; i++ {
		switch next := comment.at(i); {
		case i > 0 && next.before.has(gapBreak):
			return -1
		case next.kind == numberToken, next.kind == listToken:
			if t.endsComment(comment[i+1:], named) {
				return i
			}
			return -1
		case next.kind == wordToken && shape.roleOf(next.word) >= Answer:
			named = true
		case next.kind == wordToken && !isFiller(next.word), next.is(openToken, literalToken):
			return -1
		}
	}
	return -1
}

// endsComment reports whether what follows a comment's value is nothing, or the next line of code rather than prose.
func (t Text) endsComment(rest tokens, named bool) bool {
	if next := rest.at(0); next.kind == dotToken || next.kind == wordToken && isUnit(next.word) {
		rest = rest[1:]
	}
	next := rest.at(0)
	switch {
	case next.is(endToken, closeToken, literalToken), next.before.has(gapBreak):
		return true
	case next.before.has(gapComma), next.kind == listToken:
		return false // the start of a case that is commented out
	case next.kind == numberToken:
		return rest.at(1).kind == listToken || rest.at(1).kind == literalToken
	case next.kind == openToken:
		return rest.at(1).kind != wordToken || rest.at(2).kind == assignToken
	case next.kind == signToken:
		return named && !strings.ContainsRune("+-*/^", t[next.Pos])
	}
	return named || startsCode(rest)
}

// startsCode looks for a declaration, a call or a member after at most a few keywords.
func startsCode(rest tokens) bool {
	const keywords = 4
	for i := 0; i < keywords && rest.at(i).kind == wordToken && IsLatin(rune(rest[i].word[0])); i++ {
		switch next := rest.at(i + 1); {
		case next.kind == assignToken, next.kind == openToken && next.word != "",
			rest[i].word == "cout", rest[i].word == "end",
			next.kind == dotToken && rest.at(i+2).Pos == next.End && rest.at(i+2).kind == wordToken,
			next.before.has(gapComma) && rest.at(i+2).kind == assignToken:
			return true
		}
	}
	return false
}
