package lesson

import (
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/shrink"
)

// Mistake is one way to go wrong. Its words are under "mistake.PUZZLE.NAME".
type Mistake[In, Out any] struct {
	name                   string
	variants               []func(In) Out
	isAccepted, needsScale bool
}

// Wrong makes a Mistake of the ways in which people write it, the commonest first.
// A variant that panics stands for a solution that crashes, or returns nothing. None may change its input.
// Each gets only inputs of up to about 2,000 entries and characters, and must be quick on those.
func Wrong[In, Out any](name string, variants ...func(In) Out) Mistake[In, Out] {
	return Mistake[In, Out]{name: name, variants: variants}
}

// Accepted marks a mistake that the judge is known to pass.
func (m Mistake[In, Out]) Accepted() Mistake[In, Out] {
	m.isAccepted = true
	return m
}

// AtScale marks a mistake that only the large sizes show. Its variants get inputs of any size.
func (m Mistake[In, Out]) AtScale() Mistake[In, Out] {
	m.needsScale = true
	return m
}

// CrashIf is for a variant to call where the solution that it stands for would crash.
func CrashIf(crashes bool) {
	if crashes {
		panic(coach.Crashed)
	}
}

// HangIf is for a variant to call where the solution that it stands for would never end.
func HangIf(hangs bool) {
	if hangs {
		panic(coach.TimedOut)
	}
}

// largestTried is the size of the largest input that a variant gets, unless its mistake needs scale.
const largestTried = 2000 * shrink.Part

func (l *lesson[In, Out]) variant(solve func(In) Out, needsScale bool) coach.Variant {
	return func(c coach.Case) (result coach.Result) {
		if !needsScale && c.Size() > largestTried {
			return coach.Result{Outcome: coach.Untried}
		}
		defer func() {
			if cause := recover(); cause == coach.TimedOut {
				result = coach.Timeout()
			} else if cause != nil {
				result = coach.Crash()
			}
		}()
		return coach.Returned(solve(c.(*input[In, Out]).in))
	}
}
