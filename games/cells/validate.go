package cells

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxCommands = 1000
	Side        = 50 // the table's rows, and its columns
	MaxValue    = 10
)

// The faults of an input.
const (
	NoPrint     games.Kind = "cells.no_print"
	BadPosition games.Kind = "cells.bad_position" // the row or column Got is not from 1 to Want
	BadValue    games.Kind = "cells.bad_value"    // the value Text is not 1 to Want small letters and digits
)

const forms = "UPDATE r c value | UPDATE value1 value2 | MERGE r1 c1 r2 c2 | UNMERGE r c | PRINT r c"

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("commands").Entries(len(in.Commands), 1, MaxCommands); err != nil {
		return err
	}
	hasPrint := false
	for i, text := range in.Commands {
		command, err := parse(i, text)
		if err != nil {
			return err
		}
		hasPrint = hasPrint || command.Verb == Print
	}
	if !hasPrint {
		return limit.Of("commands").Broken(games.InputError{Kind: NoPrint})
	}
	return nil
}

func parse(index int, text string) (Command, error) {
	verb, rest, _ := strings.Cut(text, " ")
	r := reader{index: index, text: text, rest: rest}
	var command Command
	switch arguments := strings.Count(text, " "); {
	case verb == "UPDATE" && arguments == 3:
		command = Command{Verb: Update, Cell: r.cell(), New: r.value()}
	case verb == "UPDATE" && arguments == 2:
		command = Command{Verb: Replace, Old: r.value(), New: r.value()}
	case verb == "MERGE" && arguments == 4:
		command = Command{Verb: Merge, Cell: r.cell(), Other: r.cell()}
	case verb == "UNMERGE" && arguments == 2:
		command = Command{Verb: Unmerge, Cell: r.cell()}
	case verb == "PRINT" && arguments == 2:
		command = Command{Verb: Print, Cell: r.cell()}
	default:
		r.refuseForm()
	}
	return command, r.err
}

// A reader takes the arguments of a command in turn, and keeps the first fault.
type reader struct {
	index      int
	text, rest string
	err        error
}

func (r *reader) refuseForm() {
	r.err = cmp.Or(r.err, limit.Of("commands", r.index).Misshapen(r.text, forms))
}

func (r *reader) word() (word string) {
	word, r.rest, _ = strings.Cut(r.rest, " ")
	return word
}

func (r *reader) value() string {
	value := r.word()
	if place := limit.Of("commands", r.index); place.Text(value, 1, MaxValue, "a-z 0-9") != nil {
		r.err = cmp.Or(r.err, place.Broken(games.InputError{Kind: BadValue, Text: value, Want: MaxValue}))
	}
	return value
}

func (r *reader) cell() Cell { return Cell{r.number(), r.number()} }

func (r *reader) number() int {
	word := r.word()
	number, err := strconv.Atoi(word)
	// A number has one spelling, so that "01" and "+1" are not further names of a cell.
	if err != nil || strconv.Itoa(number) != word {
		r.refuseForm()
	}
	if number < 1 || number > Side {
		fault := games.InputError{Kind: BadPosition, Got: number, Want: Side}
		r.err = cmp.Or(r.err, limit.Of("commands", r.index).Broken(fault))
	}
	return number
}
