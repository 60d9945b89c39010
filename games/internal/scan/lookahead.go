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

// bareNumbersFollow tells "2. 1 1 1 0 0", with a dot typed for a comma, from an item of a list.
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

// withThousands reads on over the separator of 5,000 or 5_000, where no list of numbers is expected.
func (l *lexer) withThousands(number Number) Number {
	const mostThousands = 10 // past any game's score, so "37,100" stays two numbers
	mark, start := l.At(number.End), number.End+1
	expectsList := l.shape.Literal == nil && !l.shape.isOneNumber
	if expectsList || mark != ',' && mark != '_' || l.Skip(start, digits) != start+3 {
		return number
	}
	rest, fault := l.Number(start)
	isListed := l.At(number.Pos-1) == ',' || max(number.Value, -number.Value) > mostThousands ||
		l.depth > 0 && number.Pos >= l.commentEnd && !l.last().is(assignToken, arrowToken, equalsToken)
	if fault != nil || mark == ',' && l.At(start) != '0' && isListed {
		return number
	}
	if l.At(number.Pos) == '-' {
		rest.Value = -rest.Value
	}
	number.Value, number.End = max(min(number.Value*1000+rest.Value, maxValue), -maxValue), rest.End
	return number
}

// longestType bounds the search for the end of a type or subscript.
const longestType = 48

// typeSyntax returns the end of the marks at i that belong to a type, a macro or a subscript, or i if they do not.
func (l *lexer) typeSyntax(i int) int {
	near, afterName := l.Text[:min(i+longestType, len(l.Text))], l.last().kind == wordToken && inName(l.At(i-1))
	switch r := l.Text[i]; {
	case r == '!' && afterName && l.At(i+1) != '=', r == '*' && afterName && isTypeWord(l.last().word), l.Has(i, "**"):
		return l.Skip(i+1, "*") // vec!, int*, and Markdown's bold
	case r == '<' && afterName:
		end := i + 1
		for inName(near.At(end)) || strings.ContainsRune(" ,:<[]", near.At(end)) {
			end++
		}
		if near.At(end) == '>' {
			return near.Skip(end, ">") // array<int, 11>
		}
	case r == '[':
		return near.arrayType(i, afterName || l.At(i-1) == ']' && l.last().kind == wordToken)
	}
	return i
}

// arrayType passes over the brackets of int[], info[i], [11]int, [Int] and [i32; 11].
func (t Text) arrayType(i int, afterName bool) int {
	end := t.Word(i + 1)
	typed := isTypeWord(t.lower(i+1, end))
	if typed {
		end = t.Skip(end, "0123456789; ")
	}
	for afterName && (inName(t.At(end)) || strings.ContainsRune("+-", t.At(end))) {
		end++
	}
	sized := end == i+1
	end = t.Skip(end, "0123456789.")
	if t.At(end) != ']' {
		return i
	}
	next := t.At(t.Skip(end+1, " "))
	leadsType := end == i+1 && (next == '{' || next == '[' || IsLatin(next))
	if typed || afterName || sized && IsLatin(t.At(end+1)) || leadsType {
		return end + 1
	}
	return i
}
