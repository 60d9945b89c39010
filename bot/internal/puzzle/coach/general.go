package coach

import (
	"slices"
	"strconv"
)

// Kind is a mistake that any puzzle's solution can make. It needs no variants, since how a call ends tells it.
type Kind string

// The kinds. Their words are under "mistake.general.KIND", unless a puzzle has names of its own for one.
const (
	tooSlow     Kind = "too_slow"
	tooDeep     Kind = "too_deep"
	outOfMemory Kind = "out_of_memory"
	overflow    Kind = "overflow"
	endless     Kind = "endless"
	wrongType   Kind = "wrong_type"
)

// Kinds lists them.
func Kinds() []Kind { return []Kind{tooSlow, tooDeep, outOfMemory, overflow, endless, wrongType} }

// NeedsScale reports whether only large inputs show a kind of mistake.
func (k Kind) NeedsScale() bool { return k != endless && k != wrongType }

// General names the mistakes of a Kind that give a failure. isLarge says that the small inputs have all passed.
func (c *Coach) General(failure Observation, isLarge bool) []Mistake {
	kind := c.kindOf(failure, isLarge)
	if kind == "" {
		return nil
	} else if own := c.mistakesThat(func(m Mistake) bool { return m.Kind == kind }); own != nil {
		return own
	}
	return []Mistake{{Name: "general." + string(kind), Kind: kind}}
}

func (c *Coach) kindOf(failure Observation, isLarge bool) Kind {
	switch _, fits := c.Result.Read(string(failure.Got.Answer)); {
	case failure.Got.IsExhausted() && !isLarge:
		return endless
	case failure.Got.Outcome != Answered:
		return map[Outcome]Kind{TimedOut: tooSlow, TooDeep: tooDeep, OutOfMemory: outOfMemory}[failure.Got.Outcome]
	case !fits:
		return wrongType
	case isWrapped(failure.Got.Answer, failure.Answer()):
		return overflow
	}
	return ""
}

// isWrapped reports whether two answers are the same in their lowest 32 bits, number by number.
func isWrapped(got, right Answer) bool {
	if entries := right.Entries(); entries != nil {
		return slices.EqualFunc(got.Entries(), entries, isWrapped)
	}
	gotNumber, gotErr := strconv.ParseInt(string(got), 10, 64)
	rightNumber, rightErr := strconv.ParseInt(string(right), 10, 64)
	return gotErr == nil && rightErr == nil && int32(gotNumber) == int32(rightNumber)
}
