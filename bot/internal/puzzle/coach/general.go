package coach

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// The mistakes that any puzzle's solution can make. They have no variants, since how a call ends tells them.
const (
	TooSlowMistake   = "general.too_slow"
	TooDeepMistake   = "general.too_deep"
	MemoryMistake    = "general.out_of_memory"
	EndlessMistake   = "general.endless"
	OverflowMistake  = "general.overflow"
	WrongTypeMistake = "general.wrong_type"
)

// General names a mistake that is not particular to the puzzle, if one gives a failure.
// isLarge says that the solution has got through the small inputs.
func General(failure Observation, result signature.Type, isLarge bool) []Mistake {
	name := ""
	switch _, fits := result.Read(string(failure.Got.Answer)); {
	case failure.Got.IsExhausted() && !isLarge:
		name = EndlessMistake
	case failure.Got.Outcome == TimedOut:
		name = TooSlowMistake
	case failure.Got.Outcome == TooDeep:
		name = TooDeepMistake
	case failure.Got.Outcome == OutOfMemory:
		name = MemoryMistake
	case failure.Got.Outcome == Crashed:
		return nil
	case !fits:
		name = WrongTypeMistake
	case isWrapped(failure.Got.Answer, failure.Answer()):
		name = OverflowMistake
	default:
		return nil
	}
	return []Mistake{{Name: name}}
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
