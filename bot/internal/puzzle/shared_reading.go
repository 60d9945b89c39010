package puzzle

import (
	"sync/atomic"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

// SharedReading lets variants share the work of reading an input, since a diagnosis hands the same one to each in turn.
// It remembers only the last, and is safe for concurrent use. A variant must leave the reading as it is.
type SharedReading[In, Reading any] struct {
	Read   func(In) Reading
	IsSame func(a, b In) bool

	last atomic.Pointer[readInput[In, Reading]]
}

type readInput[In, Reading any] struct {
	in      In
	reading Reading
}

// Wrong is the function Wrong, for variants that take the reading.
func (s *SharedReading[In, Reading]) Wrong(name string, variants ...func(Reading) coach.Result) Mistake[In] {
	mistake := Wrong[In](name)
	for _, variant := range variants {
		mistake.variants = append(mistake.variants, func(in In) coach.Result { return variant(s.of(in)) })
	}
	return mistake
}

func (s *SharedReading[In, Reading]) of(in In) Reading {
	last := s.last.Load()
	if last == nil || !s.IsSame(last.in, in) {
		last = &readInput[In, Reading]{in, s.Read(in)}
		s.last.Store(last)
	}
	return last.reading
}
