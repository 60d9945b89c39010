// Package coach knows how solutions to a puzzle go wrong, and which inputs show it.
// Like the games it is pure: each game's subpackage makes a Coach, and runs nobody's code.
package coach

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// Answer is in the problem's own format, so two are the same answer only if they are equal.
type Answer string

// What a solution can do in place of answering.
const (
	Crash   Answer = "crash"
	Timeout Answer = "timeout"
	// Slow is for a Variant to return: the answer would be right, but it may never come.
	Slow Answer = "slow"
)

// Case is a valid input.
type Case interface {
	// String is the input as bot solve reads it.
	String() string
	Answer() Answer
	// Arguments are what solution(…) takes, as the judge's form for a new test case wants them.
	Arguments() []Argument
	// Size is higher the more there is to follow by hand.
	Size() int
	// Smaller lists inputs like this one with a lower Size, the boldest cut first.
	Smaller() iter.Seq[Case]
}

// Argument is a parameter's name, and its value as JSON.
type Argument struct{ Name, Value string }

// Mistake is one way to go wrong. Its words are under "mistake.NAME".
type Mistake struct {
	Name string
	// Variants are the ways in which people write it, the commonest first.
	Variants []Variant
}

// Variant is a wrong algorithm.
type Variant func(Case) Answer

// NewMistake makes a Mistake of algorithms that take one game's cases.
func NewMistake[T Case](name string, algorithms ...func(T) Answer) Mistake {
	m := Mistake{Name: name}
	for _, algorithm := range algorithms {
		m.Variants = append(m.Variants, func(c Case) Answer { return algorithm(c.(T)) })
	}
	return m
}

// Trap is the smallest input found that exposes a variant of a mistake.
type Trap struct {
	Case
	Mistake string
}

// Coach is one game's knowledge.
type Coach struct {
	Mistakes []Mistake
	Traps    []Trap
	// Stages give inputs that are chosen to be hard, each stage larger ones than the last.
	// They are the same each time, and may be endless.
	Stages []iter.Seq[Case]
	// Quick is how many of the stages even a solution that tries every choice gets through at once.
	Quick int
	// All lists every input, smallest first, and Count is their number. It is nil if there are too many.
	All   iter.Seq[Case]
	Count int
	// HasListAnswers is set if an answer is a list, and not a number.
	HasListAnswers bool
}

// ReadTraps reads a game's traps.txt, whose lines are a mistake, a tab and an input.
// Its own test derives that file with -update, so a line that does not parse is a fault in the program.
func ReadTraps(file string, parse func(string) (Case, error)) (traps []Trap) {
	for line := range strings.Lines(file) {
		mistake, input, _ := strings.Cut(strings.TrimSpace(line), "\t")
		c, err := parse(input)
		if err != nil {
			panic(fmt.Sprintf("the trap %q: %v", input, err))
		}
		traps = append(traps, Trap{c, mistake})
	}
	return traps
}

// TrapCases lists the traps' inputs, each once.
func (c *Coach) TrapCases() (cases []Case) {
	for _, trap := range c.Traps {
		cases = appendNew(cases, trap.Case)
	}
	return cases
}

// Sample is the traps, and about count hard inputs that are quick to solve.
func (c *Coach) Sample(count int) []Case {
	cases := c.TrapCases()
	for _, stage := range c.Stages[:c.Quick] {
		left := count / c.Quick
		for next := range stage {
			cases, left = appendNew(cases, next), left-1
			if left <= 0 {
				break
			}
		}
	}
	return cases
}

func appendNew(cases []Case, next Case) []Case {
	if slices.ContainsFunc(cases, func(c Case) bool { return c.String() == next.String() }) {
		return cases
	}
	return append(cases, next)
}

// List writes numbers as the judge shows them.
func List(numbers []int) string { return strings.ReplaceAll(fmt.Sprint(numbers), " ", ", ") }
