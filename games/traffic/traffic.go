// Package traffic finds the busiest second in a log of requests. It is Programmers problem 17676.
package traffic

import (
	"cmp"
	"iter"
	"slices"
)

// Width is how many milliseconds a frame covers.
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

// Step is a frame that begins where a request ends. Requests are given by their places in Lines.
type Step struct {
	From, To int   // the frame's first and last milliseconds
	Started  []int // the requests that start by To, earliest start first
	Ended    int   // how many requests end before From, which is also the first that ends at From
	Count    int   // the requests in the frame: those of Started that are not below Ended
	Best     int   // the highest Count so far
}

// Steps slides the frame to each different end of a valid input.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		requests := Requests(in)
		byStart := orderOfStarts(requests)
		var started, best int
		for ended, request := range requests {
			if ended > 0 && request.End == requests[ended-1].End {
				continue
			}
			step := Step{From: request.End, To: request.End + Width - 1, Ended: ended}
			for started < len(byStart) && requests[byStart[started]].Start <= step.To {
				started++
			}
			step.Started = byStart[:started:started]
			step.Count = started - ended
			best = max(best, step.Count)
			step.Best = best
			if !yield(step) {
				return
			}
		}
	}
}

func orderOfStarts(requests []Request) []int {
	order := make([]int, len(requests))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(requests[a].Start-requests[b].Start, a-b) })
	return order
}

// Solve returns the most requests of a valid input that touch one frame.
func Solve(in Input) (best int) {
	for step := range Steps(in) {
		best = step.Best
	}
	return best
}
