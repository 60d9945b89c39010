// Package coach knows how solutions to a puzzle go wrong, and which inputs show it.
// Like the games it is pure, and runs nobody's code. A lesson.Def makes the Coach of its puzzle.
package coach

import (
	"iter"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// Case is a valid input.
type Case interface {
	// String is the input as bot solve reads it.
	String() string
	Answer() Answer
	// Arguments are what solution(…) takes.
	Arguments() []signature.Value
	// Size is higher the more there is to follow by hand.
	Size() int
	// Smaller lists inputs like this one with a lower Size, the boldest cut first.
	Smaller() iter.Seq[Case]
}

// Mistake is one way to go wrong. Its words are under "mistake.NAME".
type Mistake struct {
	Name string
	// Variants are the ways in which people write it, the commonest first.
	Variants []Variant
	// Kind is set in place of Variants, for a mistake that is diagnosed in the same way for all puzzles.
	Kind Kind
	// IsAccepted is set if the judge is known to pass solutions that have it.
	IsAccepted bool
	// NeedsScale is set if only large inputs show it, so that it has no trap.
	NeedsScale bool
}

// Variant is a wrong algorithm.
type Variant func(Case) Result

// Trap is the smallest input found that exposes a variant of a mistake.
type Trap struct {
	Case
	Mistake string
}

// Coach is one puzzle's knowledge.
type Coach struct {
	Mistakes []Mistake
	Traps    func() []Trap
	// Result is the type of an answer.
	Result signature.Type
	// Stages give inputs that are chosen to be hard, each stage larger ones than the last.
	// They are the same each time, and may be endless.
	Stages []iter.Seq[Case]
	// Quick is how many of the stages even a solution that tries every choice gets through at once.
	Quick int
	// All lists every input, smallest first, and Count is their number. It is nil if there are too many.
	All   iter.Seq[Case]
	Count int
}

// TrapCases lists the traps' inputs, each once.
func (c *Coach) TrapCases() (cases []Case) {
	for _, trap := range c.Traps() {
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
			cases = appendNew(cases, next)
			left--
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

// TurnsOnScale reports whether a known mistake shows only on large inputs, so that small ones prove too little.
func (c *Coach) TurnsOnScale() bool {
	return slices.ContainsFunc(c.Mistakes, func(m Mistake) bool { return m.NeedsScale })
}
