// Package newid turns a wished-for ID into a legal one, by seven rules. It is Programmers problem 72410.
package newid

import (
	"cmp"
	"slices"
	"strings"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxInput = 1000
	MinID    = 3
	MaxID    = 15
	// Banned are the symbols that an input may hold and an ID may not.
	Banned = "~!@#$%^&*()=+[{]}:?,<>/"
)

// Input is the argument of solution(…).
type Input struct {
	NewID string `json:"new_id"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	return limit.Of("new_id").Text(in.NewID, 1, MaxInput, "A-Z a-z 0-9 -_."+Banned)
}

// Rule is one of the seven, by its number.
type Rule int

// The rules, in their order.
const (
	Lower     Rule = iota + 1 // capitals become small
	Filter                    // Banned symbols go
	MergeDots                 // a run of dots becomes one
	TrimDots                  // a dot at either end goes
	Fill                      // nothing becomes "a"
	Cut                       // what is past MaxID goes, and then a final dot
	Pad                       // the last character repeats up to MinID
)

// Apply returns what a rule makes of an ASCII text.
func (r Rule) Apply(id string) string {
	switch r {
	case Lower:
		return strings.ToLower(id)
	case Filter:
		return string(slices.DeleteFunc([]rune(id), func(c rune) bool { return strings.ContainsRune(Banned, c) }))
	case MergeDots:
		return string(slices.CompactFunc([]byte(id), func(a, b byte) bool { return a == '.' && b == '.' }))
	case TrimDots:
		return strings.TrimSuffix(strings.TrimPrefix(id, "."), ".")
	case Fill:
		return cmp.Or(id, "a")
	case Cut:
		if len(id) > MaxID {
			return strings.TrimSuffix(id[:MaxID], ".")
		}
	case Pad:
		for id != "" && len(id) < MinID {
			id += id[len(id)-1:]
		}
	}
	return id
}

// Step is one rule at work.
type Step struct {
	Rule          Rule
	Before, After string
}

// Steps applies the seven rules to a valid input.
func Steps(in Input) (steps []Step) {
	id := in.NewID
	for rule := Lower; rule <= Pad; rule++ {
		step := Step{Rule: rule, Before: id, After: rule.Apply(id)}
		steps = append(steps, step)
		id = step.After
	}
	return steps
}

// Solve returns the ID that a valid input becomes.
func Solve(in Input) string {
	steps := Steps(in)
	return steps[len(steps)-1].After
}
