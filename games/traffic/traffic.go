// Package traffic finds the busiest second in a log of requests. It is Programmers problem 17676.
package traffic

import (
	"iter"
	"slices"
)

// Width is how many milliseconds a window covers.
const Width = 1000

// Input is the arguments of solution(…). A line is a date, the time a request ended, and how long it took.
type Input struct {
	Lines []string `json:"lines"`
}

// Request is a line in milliseconds from midnight. It occupies both its Start and its End.
type Request struct {
	Start    int // negative if it began the day before
	End      int
	Duration int
}

// Requests reads the lines of a valid input.
func Requests(in Input) []Request {
	requests := make([]Request, len(in.Lines))
	for i, line := range in.Lines {
		requests[i], _ = parse(line)
	}
	return requests
}

// Step is a window that begins where a request ends.
type Step struct {
	From, To int // the window's first and last milliseconds
	Started  int // how many requests start by To
	Ended    int // how many end before From, which is also the index of the first that ends at From
	Count    int // the requests in the window: Started less Ended
	Best     int // the highest Count so far
}

// Steps slides the window to each different end of a valid input.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		requests := Requests(in)
		starts := make([]int, len(requests))
		for i, request := range requests {
			starts[i] = request.Start
		}
		slices.Sort(starts)
		var step Step
		for ended, request := range requests {
			if ended > 0 && request.End == step.From {
				continue
			}
			step.From = request.End
			step.To = request.End + Width - 1
			for step.Started < len(starts) && starts[step.Started] <= step.To {
				step.Started++
			}
			step.Ended = ended
			step.Count = step.Started - ended
			step.Best = max(step.Best, step.Count)
			if !yield(step) {
				return
			}
		}
	}
}

// Solve returns the most requests of a valid input that touch one window.
func Solve(in Input) (best int) {
	for step := range Steps(in) {
		best = step.Best
	}
	return best
}
