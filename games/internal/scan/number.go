package scan

import "github.com/starshot/starshot/games"

// huge is where values stop growing: past every limit of every game, and safe to add up.
const huge = 1_000_000_000

// Number is a whole number and its place in the text.
type Number struct {
	Value    int
	Pos, End int
	Apart    bool // a tab, pipe, semicolon or arrow stands before it
}

// IsDigit reports whether r is an ASCII digit.
func IsDigit(r rune) bool { return r >= '0' && r <= '9' }

// StartsNumber reports whether a number, perhaps negative, starts at i.
func (t Text) StartsNumber(i int) bool {
	return IsDigit(t.At(i)) || t.At(i) == '-' && IsDigit(t.At(i+1))
}

// Number reads the number that starts at i.
func (t Text) Number(i int) (Number, error) {
	number, sign := Number{Pos: i}, 1
	if t.At(i) == '-' {
		sign, i = -1, i+1
	}
	for ; IsDigit(t.At(i)); i++ {
		number.Value = min(number.Value*10+int(t[i]-'0'), huge)
	}
	if t.At(i) == '.' && IsDigit(t.At(i+1)) {
		return number, t.Fail(games.NotWhole, number.Pos, t.Skip(i+1, "0123456789"))
	}
	number.Value, number.End = sign*number.Value, i
	return number, nil
}

// Reject reports a number, with the figures that the kind calls for.
func (t Text) Reject(kind games.Kind, number Number, got, want int) *games.InputError {
	err := t.Fail(kind, number.Pos, number.End)
	err.Got, err.Want = got, want
	return err
}

// NoneNegative reports the first number that has a minus sign.
func (t Text) NoneNegative(numbers ...Number) error {
	for _, number := range numbers {
		if t[number.Pos] == '-' {
			return t.Fail(games.Negative, number.Pos, number.End)
		}
	}
	return nil
}

// Span returns the text that numbers cover, or "" if there are none.
func (t Text) Span(numbers []Number) string {
	if len(numbers) == 0 {
		return ""
	}
	return string(t[numbers[0].Pos:numbers[len(numbers)-1].End])
}

// Numbers reads an input that is one list of numbers, with or without brackets.
func Numbers(input string) (Text, []Number, error) {
	text, items, err := readItems(input, nil)
	if err != nil {
		return nil, nil, err
	}
	if len(items) > 1 {
		return nil, nil, text.Unexpected(items[1].pos)
	}
	return text, items[0].numbers, nil
}

// Integer reads an input that is one whole number.
func Integer(input string) (int, error) {
	text, numbers, err := Numbers(input)
	switch {
	case err != nil:
		return 0, err
	case len(numbers) == 0:
		return 0, text.Missing(games.NoNumber, 0, 1)
	case len(numbers) > 1:
		return 0, text.Reject(games.NoNumber, numbers[1], len(numbers), 1)
	case max(numbers[0].Value, -numbers[0].Value) == huge:
		return 0, text.Reject(games.Unexpected, numbers[0], 0, 0)
	}
	return numbers[0].Value, nil
}
