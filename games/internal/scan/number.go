package scan

import (
	"slices"

	"github.com/starshot/starshot/games"
)

const digits = "0123456789"

// maxValue is where values stop growing: past every limit of every game, and safe to add up.
const maxValue = 1_000_000_000

// Number is a whole number and its place in the text.
type Number struct {
	Value    int
	Pos, End int
	Apart    bool // a tab, pipe, semicolon, quote or line break stands before it
}

// IsDigit reports whether r is an ASCII digit.
func IsDigit(r rune) bool { return r >= '0' && r <= '9' }

// StartsNumber reports whether a number, perhaps negative, starts at i.
func (t Text) StartsNumber(i int) bool {
	return IsDigit(t.At(i)) || t.At(i) == '-' && IsDigit(t.At(i+1))
}

// Number reads the number that starts at i.
func (t Text) Number(i int) (Number, *games.InputError) {
	number, sign := Number{Pos: i}, 1
	if t.At(i) == '-' {
		sign, i = -1, i+1
	}
	for ; IsDigit(t.At(i)); i++ {
		number.Value = min(number.Value*10+int(t[i]-'0'), maxValue)
	}
	if t.At(i) == '.' && IsDigit(t.At(i+1)) {
		return number, t.Fail(games.NotWhole, number.Pos, t.Skip(i+1, digits))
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

// IsVaried reports whether at least three quarters of the numbers differ, as a deck's do and counts of arrows do not.
func IsVaried(numbers []Number) bool {
	values := make([]int, len(numbers))
	for i, number := range numbers {
		values[i] = number.Value
	}
	slices.Sort(values)
	return 4*len(slices.Compact(values)) >= 3*len(numbers)
}
