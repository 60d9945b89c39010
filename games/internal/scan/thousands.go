package scan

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
