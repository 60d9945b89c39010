// Package queues moves elements between two queues until their sums are equal.
// It is Programmers problem 118667.
package queues

import (
	"cmp"
	"iter"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxLength  = 300_000
	MaxElement = 1_000_000_000
)

// Never is the answer when the sums cannot be made equal.
const Never = -1

// Input is the arguments of solution(…).
type Input struct {
	Queue1 []int `json:"queue1"`
	Queue2 []int `json:"queue2"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	return cmp.Or(
		limit.Of("queue1").Entries(len(in.Queue1), 1, MaxLength),
		limit.Of("queue2").Entries(len(in.Queue2), len(in.Queue1), len(in.Queue1)),
		limit.Of("queue1").Numbers(in.Queue1, 1, MaxElement),
		limit.Of("queue2").Numbers(in.Queue2, 1, MaxElement))
}

// At is an element of the ring that queue 1 and then queue 2 make. The index may go round it.
func (in Input) At(index int) int {
	index %= 2 * len(in.Queue1)
	if index < len(in.Queue1) {
		return in.Queue1[index]
	}
	return in.Queue2[index-len(in.Queue1)]
}

// Step is the queues after some moves. Queue 1 is the arc of the ring from Front to before End.
type Step struct {
	Moves      int
	From       int // the queue, 1 or 2, that was heavier and lost its front; 0 before any move
	Element    int // what it lost
	Front, End int // indexes for At, which only grow
	Sum1, Sum2 int64
}

// Steps yields the start of a valid input, and then each move. It stops when the sums are equal,
// at the start if the total is odd, and otherwise after 3n - 3 moves, which no answer exceeds.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		step := Step{End: len(in.Queue1), Sum1: sum(in.Queue1), Sum2: sum(in.Queue2)}
		mostMoves := 3*len(in.Queue1) - 3
		if (step.Sum1+step.Sum2)%2 != 0 {
			mostMoves = 0
		}
		for yield(step) && step.Sum1 != step.Sum2 && step.Moves < mostMoves {
			step.moveFromHeavier(in)
		}
	}
}

func (s *Step) moveFromHeavier(in Input) {
	s.Moves++
	if s.Sum1 > s.Sum2 {
		s.From = 1
		s.Element = in.At(s.Front)
		s.Front++
		s.Sum1 -= int64(s.Element)
		s.Sum2 += int64(s.Element)
	} else {
		s.From = 2
		s.Element = in.At(s.End)
		s.End++
		s.Sum1 += int64(s.Element)
		s.Sum2 -= int64(s.Element)
	}
}

func sum(queue []int) (total int64) {
	for _, element := range queue {
		total += int64(element)
	}
	return total
}

// Solve returns the fewest moves for a valid input, or Never.
func Solve(in Input) int {
	for step := range Steps(in) {
		if step.Sum1 == step.Sum2 {
			return step.Moves
		}
	}
	return Never
}
