package expiry

import (
	"fmt"
	"strconv"
	"strings"
)

// The lengths of a month and a year, in days.
const (
	Month = 28
	Year  = 12 * Month
)

// Date counts days from the start of year 0, so that dates add and compare as numbers.
type Date int

// DateOf counts months and days from 1.
func DateOf(year, month, day int) Date { return Date(year*Year + (month-1)*Month + day - 1) }

// Split is the opposite of DateOf.
func (d Date) Split() (year, month, day int) {
	return int(d / Year), int(d%Year/Month) + 1, int(d%Month) + 1
}

// String writes the date as YYYY.MM.DD.
func (d Date) String() string {
	year, month, day := d.Split()
	return fmt.Sprintf("%04d.%02d.%02d", year, month, day)
}

// fields reads the year, month and day, and reports whether the text has the form of a date.
func fields(text string) (numbers [3]int, ok bool) {
	parts := strings.Split(text, ".")
	if len(parts) != len(numbers) {
		return numbers, false
	}
	for i, digits := range []int{4, 2, 2} {
		number, err := strconv.ParseUint(parts[i], 10, 16)
		if err != nil || len(parts[i]) != digits {
			return numbers, false
		}
		numbers[i] = int(number)
	}
	return numbers, true
}

func parseDate(text string) Date {
	numbers, _ := fields(text)
	return DateOf(numbers[0], numbers[1], numbers[2])
}
