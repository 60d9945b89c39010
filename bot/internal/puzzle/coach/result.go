package coach

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

// Answer is what a solution returned. It is compact JSON if it can be, though perhaps not of the result's type.
type Answer = signature.Value

// Outcome is how a call ended.
type Outcome int

// The outcomes. The last is only for a Variant to give.
const (
	Answered Outcome = iota
	Crashed
	TimedOut
	TooDeep // its calls filled the stack
	OutOfMemory
	Untried // the input is too large for the variant
)

// Result is what a solution did with a case. Only an Answered one has an Answer.
type Result struct {
	Outcome Outcome
	Answer  Answer
}

// Returned is the result of a call that returned a value.
func Returned[T any](value T) Result { return Result{Answer: signature.Of(value)} }

// Crash is the result of a call that crashed.
func Crash() Result { return Result{Outcome: Crashed} }

// Timeout is the result of a call that does not end in time.
func Timeout() Result { return Result{Outcome: TimedOut} }

// ReadReturned reads a value that a solution returned, as JSON. 37.0 is 37, but "37" is not, and -1 is not [-1].
func ReadReturned(text string, result signature.Type) Result {
	if answer, fits := result.Read(text); fits {
		return Result{Answer: answer}
	}
	var compact bytes.Buffer
	if json.Compact(&compact, []byte(text)) == nil {
		return Result{Answer: Answer(compact.String())}
	} else if strings.TrimSpace(text) == "" {
		return Returned("")
	}
	return Result{Answer: Answer(strings.TrimSpace(text))}
}

// IsExhausted reports whether a call ran out of time, stack or memory. An endless loop may end in any of them.
func (r Result) IsExhausted() bool {
	return r.Outcome == TimedOut || r.Outcome == TooDeep || r.Outcome == OutOfMemory
}

// isNothing reports whether a call crashed or returned no value. One slip does either, depending on the language.
func (r Result) isNothing() bool {
	return r.Outcome == Crashed || r.Answer == "null" || r.Answer == "undefined" || r.Answer == "NaN"
}
