package secretmap

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/secretmap"
)

func mistakes() []lesson.Mistake[secretmap.Input, []string] {
	return []lesson.Mistake[secretmap.Input, []string]{
		lesson.Wrong("no_padding", eachRow(func(_, first, second int) string { return drawn(first | second) }),
			retouched(func(row string) string { return strings.TrimLeft(row, " ") }), readsPastShortRow),
		lesson.Wrong("pads_once", eachRow(func(n, first, second int) string {
			row := drawn(first | second)
			return padded(min(n, len(row)+1), row)
		})),
		lesson.Wrong("pads_to_longest", padsToLongest),
		lesson.Wrong("mirrored", retouched(func(row string) string {
			cells := []byte(row)
			slices.Reverse(cells)
			return string(cells)
		})),
		lesson.Wrong("xor_for_or", eachRow(func(n, first, second int) string { return padded(n, drawn(first^second)) })),
		lesson.Wrong("decimal_overflow", parsesDecimal, eachRow(takesDecimalDigits)),
		lesson.Wrong("trims_spaces", retouched(strings.TrimSpace),
			retouched(func(row string) string { return strings.TrimRight(row, " ") })),
	}
}

func cellsOf(digits string) string {
	return strings.Map(func(digit rune) rune {
		if digit == '0' {
			return secretmap.Open
		}
		return secretmap.Wall
	}, digits)
}

func binary(number int) string { return strconv.FormatInt(int64(number), 2) }

// drawn has no cells for leading zeros.
func drawn(number int) string { return cellsOf(binary(number)) }

func padded(n int, row string) string { return fmt.Sprintf("%*s", n, row) }

func eachRow(draw func(n, first, second int) string) func(secretmap.Input) []string {
	return func(in secretmap.Input) []string {
		rows := make([]string, in.N)
		for i := range rows {
			rows[i] = draw(in.N, in.Arr1[i], in.Arr2[i])
		}
		return rows
	}
}

// retouched changes each right row.
func retouched(change func(row string) string) func(secretmap.Input) []string {
	return eachRow(func(n, first, second int) string { return change(padded(n, drawn(first|second))) })
}

func readsPastShortRow(in secretmap.Input) []string {
	lesson.CrashIf(len(binary(slices.Min(slices.Concat(in.Arr1, in.Arr2)))) < in.N)
	return secretmap.Solve(in)
}

func padsToLongest(in secretmap.Input) []string {
	longest := len(binary(slices.Max(slices.Concat(in.Arr1, in.Arr2))))
	return eachRow(func(_, first, second int) string { return padded(longest, drawn(first|second)) })(in)
}

// decimal reads a number's binary digits in base ten, into 32 bits.
func decimal(number int) (read int32) {
	for _, digit := range binary(number) {
		read = 10*read + digit - '0'
	}
	return read
}

// parsesDecimal is Java's way, whose parser throws on an eleventh digit.
func parsesDecimal(in secretmap.Input) []string {
	lesson.CrashIf(slices.Max(slices.Concat(in.Arr1, in.Arr2)) >= 1<<10)
	return eachRow(func(n, first, second int) string {
		return cellsOf(fmt.Sprintf("%0*d", n, decimal(first)+decimal(second)))
	})(in)
}

// takesDecimalDigits takes n digits off the sum, whatever became of it.
func takesDecimalDigits(n, first, second int) string {
	digits := fmt.Sprintf("%0*d", n+1, decimal(first)+decimal(second))
	return cellsOf(digits[len(digits)-n:])
}
