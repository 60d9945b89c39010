// Package stones counts the friends who can cross a row of stepping stones that wear out.
// It is Programmers problem 64062.
package stones

import (
	"cmp"
	"iter"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxStones = 200_000
	MaxValue  = 200_000_000
)

// Input is the arguments of solution(…).
type Input struct {
	Stones []int `json:"stones"`
	K      int   `json:"k"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	return cmp.Or(
		limit.Of("stones").Entries(len(in.Stones), 1, MaxStones),
		limit.Of("stones").Numbers(in.Stones, 1, MaxValue),
		limit.Of("k").Number(in.K, 1, len(in.Stones)))
}

// Step is one stone, as it enters a window of K stones. Stones are given by their indexes.
// The next step overwrites Matched and Deque.
type Step struct {
	First, Last int   // the window's ends, both included; Last is the stone that enters
	HasExpired  bool  // the stone before First was the front of the deque, and has left it
	Matched     []int // the stones no taller than Last, as they leave the back of the deque
	Deque       []int // afterwards, the window's stones that no later one matches, tallest first
	Tallest     int   // the value of the deque's front, which is how long the window lasts
	IsFull      bool  // the window has K stones; only then does it count
	Friends     int   // the least Tallest of the full windows so far, or 0 before the first
	Weakest     int   // the First of the earliest window that gives Friends
}

// Steps slides the window along the stones of a valid input.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		// Each stone joins the deque once, so the deque never outgrows this array.
		step := Step{Deque: make([]int, 0, len(in.Stones))}
		for last, value := range in.Stones {
			step.First = max(0, last-in.K+1)
			step.Last = last
			deque := step.Deque
			step.HasExpired = len(deque) > 0 && deque[0] < step.First
			if step.HasExpired {
				deque = deque[1:]
			}
			step.Matched = step.Matched[:0]
			for back := len(deque) - 1; back >= 0 && in.Stones[deque[back]] <= value; back-- {
				step.Matched = append(step.Matched, deque[back])
			}
			deque = append(deque[:len(deque)-len(step.Matched)], last)
			step.Deque = deque
			step.Tallest = in.Stones[step.Deque[0]]
			step.IsFull = last+1 >= in.K
			if step.IsFull && (step.Friends == 0 || step.Tallest < step.Friends) {
				step.Friends = step.Tallest
				step.Weakest = step.First
			}
			if !yield(step) {
				return
			}
		}
	}
}

// Solve returns how many friends get across the stones of a valid input.
func Solve(in Input) (friends int) {
	for step := range Steps(in) {
		friends = step.Friends
	}
	return friends
}
