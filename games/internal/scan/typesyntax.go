package scan

import "strings"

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
