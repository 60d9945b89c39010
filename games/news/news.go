// Package news measures how alike two strings are by their pairs of letters. It is Programmers problem 17677.
package news

import (
	"cmp"
	"iter"
	"strings"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinLength = 2
	MaxLength = 1000
)

// Scale is the answer for two strings with the same pairs.
const Scale = 65_536

// NotASCII is the fault of a character, Text, that is not printable ASCII.
// Accepted solutions disagree about which other characters are letters.
const NotASCII games.Kind = "news.not_ascii"

const letters = 26

// Input is the arguments of solution(…).
type Input struct {
	Str1 string `json:"str1"`
	Str2 string `json:"str2"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	return cmp.Or(checkText(limit.Of("str1"), in.Str1), checkText(limit.Of("str2"), in.Str2))
}

func checkText(place limit.Place, text string) error {
	for _, character := range text {
		if character < ' ' || character > '~' {
			return place.Broken(games.InputError{Kind: NotASCII, Text: string(character)})
		}
	}
	if len(text) < MinLength || len(text) > MaxLength {
		fault := games.InputError{Kind: games.TextLength, Got: len(text), Least: MinLength, Want: MaxLength}
		return place.Broken(fault)
	}
	return nil
}

// Window is two neighbouring characters.
type Window struct {
	Text   string // in lower case
	IsKept bool   // both are letters
}

// Windows slides along one string of a valid input, a character at a time.
func Windows(text string) iter.Seq[Window] {
	return func(yield func(Window) bool) {
		lower := strings.ToLower(text)
		for at := range len(lower) - 1 {
			if !yield(Window{lower[at : at+2], isLetter(lower[at]) && isLetter(lower[at+1])}) {
				return
			}
		}
	}
}

func isLetter(character byte) bool { return character >= 'a' && character <= 'z' }

// Step is one pair of letters that either string has.
type Step struct {
	Pair                string // in lower case
	Counts              [2]int // in Str1 and in Str2
	Smaller, Larger     int    // of the Counts
	Intersection, Union int    // the sums of Smaller and of Larger so far
}

// Steps compares the counts of each pair in a valid input, in alphabetical order.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var table [letters * letters]Step
		for side, text := range []string{in.Str1, in.Str2} {
			for window := range Windows(text) {
				if window.IsKept {
					step := &table[int(window.Text[0]-'a')*letters+int(window.Text[1]-'a')]
					step.Pair = window.Text
					step.Counts[side]++
				}
			}
		}
		var before Step
		for _, step := range table[:] {
			if step.Pair == "" {
				continue
			}
			step.Smaller = min(step.Counts[0], step.Counts[1])
			step.Larger = max(step.Counts[0], step.Counts[1])
			step.Intersection = before.Intersection + step.Smaller
			step.Union = before.Union + step.Larger
			if !yield(step) {
				return
			}
			before = step
		}
	}
}

// Solve returns the similarity of a valid input, from 0 to Scale.
func Solve(in Input) int {
	var last Step
	for step := range Steps(in) {
		last = step
	}
	if last.Union == 0 {
		return Scale
	}
	return Scale * last.Intersection / last.Union
}
