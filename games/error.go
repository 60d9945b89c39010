package games

import "fmt"

// MaxInput is the longest text, in bytes, that the parsers of darts, archery and cards read.
const MaxInput = 16 << 10

// Kind names what is wrong with an input. Each game adds its own.
type Kind string

// The kinds that any parser can report.
const (
	Empty       Kind = "empty"
	TooLong     Kind = "too_long"   // Want is MaxInput
	Unexpected  Kind = "unexpected" // Text has no place where it stands
	Unclosed    Kind = "unclosed"   // Text is the bracket; Got numbers follow it
	Negative    Kind = "negative"
	NotWhole    Kind = "not_whole"
	NoNumber    Kind = "no_number"    // one whole number was expected
	NoInput     Kind = "no_input"     // the text holds nothing like an input
	OnlyAnswer  Kind = "only_answer"  // Text is an answer, and its input is not there
	OnlyHeader  Kind = "only_header"  // the text names a table's columns, and has no row
	TwoLists    Kind = "two_lists"    // either of the lists around a number could be the input
	TwoReadings Kind = "two_readings" // the number that goes with a list is given as Got, and as Want
	Computed    Kind = "computed"     // Text is part of a sum or product
	Several     Kind = "several"      // Got cases, where one was expected
)

// The kinds that any check of a limit can report. Least and Want are the limit's ends.
const (
	OutOfRange   Kind = "out_of_range"  // the number is Got
	ListLength   Kind = "list_length"   // the list has Got entries
	TextLength   Kind = "text_length"   // the string has Got characters
	BadCharacter Kind = "bad_character" // the string holds Text, which is not one of Allowed
	BadForm      Kind = "bad_form"      // the string is Text, and should look like Allowed
)

// InputError says what is wrong with an input, and where.
type InputError struct {
	Kind Kind
	Pos  int    // counted in runes from 0; the input's length if something is missing
	Text string // what stands at Pos, if the kind concerns it
	Got  int    // the meaning of Got and Want is given with each Kind
	Want int

	// Where names the argument, and the entry of it, that breaks a limit, as in "board[2][0]".
	Where   string
	Least   int
	Allowed string
}

func (e *InputError) Error() string {
	if e.Where != "" {
		return fmt.Sprintf("%s in %s: text %q, got %d, want %d to %d", e.Kind, e.Where, e.Text, e.Got, e.Least, e.Want)
	}
	return fmt.Sprintf("%s at %d: text %q, got %d, want %d", e.Kind, e.Pos, e.Text, e.Got, e.Want)
}
