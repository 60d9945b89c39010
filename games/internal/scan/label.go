package scan

import "strings"

// label returns the end of a number that only counts examples, as in "Case 3:" or "2. ", or 0 for any other.
func (l *lexer) label(number Number) int {
	if l.shape.Role == nil || number.Value < 0 {
		return 0
	}
	end, last := number.End, l.last()
	next := l.Skip(end, " ")
	afterWord := last.kind == wordToken && l.pending&^gapComment == 0 && l.Skip(last.End, " #") == number.Pos
	if afterWord && l.At(next) != ',' {
		role := l.shape.roleOf(last.word)
		switch {
		case l.At(number.Pos-1) == '#' && l.At(number.Pos-2) != ')', isLabel(last.word),
			l.At(next) == ':' && role != Amount && role != Size,
			mayBeLabel(last.word) && !strings.ContainsRune("[{(\t", l.At(next)):
			return l.Skip(end, ".")
		}
	}
	startsItem := l.pending.has(gapBreak) && number.Value < 1000 ||
		l.item > 0 && number.Value == l.item+1 && !last.is(assignToken, arrowToken)
	if startsItem && strings.ContainsRune(".)", l.At(end)) && l.At(end+1) == ' ' && !l.bareNumbersFollow(end+1) {
		l.item = number.Value
		return end + 1
	}
	return 0
}

// bareNumbersFollow tells "2. 1 1 1 0 0", with a slip for a comma, from an item of a list.
func (t Text) bareNumbersFollow(i int) bool {
	for range shortestBare {
		i = t.Skip(i, " ,\t")
		if !IsDigit(t.At(i)) {
			return false
		}
		i = t.Skip(i, digits)
	}
	return true
}
