// Package limit checks a puzzle's stated limits, with errors that name the argument, the entry and the limit.
package limit

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/starshot/starshot/games"
)

// Place is an argument, or an entry of one. Each check returns nil, or a *games.InputError.
type Place struct {
	argument string
	indexes  []int
}

// Of names an argument as the judge does, and an entry of it by indexes from 0.
func Of(argument string, indexes ...int) Place { return Place{argument, indexes} }

// Broken returns the fault, as one of this place.
func (p Place) Broken(fault games.InputError) error {
	var where strings.Builder
	where.WriteString(p.argument)
	for _, index := range p.indexes {
		where.WriteString("[" + strconv.Itoa(index) + "]")
	}
	fault.Where = where.String()
	return &fault
}

func (p Place) within(kind games.Kind, got, least, most int) error {
	if got < least || got > most {
		return p.Broken(games.InputError{Kind: kind, Got: got, Least: least, Want: most})
	}
	return nil
}

// Number checks that a number is from least to most.
func (p Place) Number(number, least, most int) error {
	return p.within(games.OutOfRange, number, least, most)
}

// Numbers checks that each entry of a list is from least to most.
func (p Place) Numbers(numbers []int, least, most int) error {
	for i, number := range numbers {
		if number < least || number > most {
			return Of(p.argument, append(p.indexes[:len(p.indexes):len(p.indexes)], i)...).Number(number, least, most)
		}
	}
	return nil
}

// Entries checks the length of a list.
func (p Place) Entries(count, least, most int) error {
	return p.within(games.ListLength, count, least, most)
}

// Text checks the length of a string, and that it has only some characters.
// These are listed as people write them, with spaces between, and ranges: "a-z 0-9 _".
func (p Place) Text(text string, least, most int, characters string) error {
	for _, character := range text {
		if !isAmong(character, characters) {
			return p.Broken(games.InputError{Kind: games.BadCharacter, Text: string(character), Allowed: characters})
		}
	}
	return p.within(games.TextLength, utf8.RuneCountInString(text), least, most)
}

func isAmong(character rune, characters string) bool {
	for i := 0; i < len(characters); i++ {
		low, high := rune(characters[i]), rune(characters[i])
		if i+2 < len(characters) && characters[i+1] == '-' && low != ' ' && characters[i+2] != ' ' {
			high, i = rune(characters[i+2]), i+2
		}
		if low != ' ' && character >= low && character <= high {
			return true
		}
	}
	return false
}

// Misshapen returns the fault of a string that does not have a form, such as "HH:MM".
func (p Place) Misshapen(text, form string) error {
	return p.Broken(games.InputError{Kind: games.BadForm, Text: text, Allowed: form})
}
