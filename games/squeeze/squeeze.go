// Package squeeze shortens a string by counting its equal neighbouring pieces. It is Programmers problem 60057.
package squeeze

import (
	"iter"
	"strconv"
	"strings"

	"github.com/starshot/starshot/games/internal/limit"
)

// MaxLength is the limit.
const MaxLength = 1000

// Input is the argument of solution(…).
type Input struct {
	S string `json:"s"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error { return limit.Of("s").Text(in.S, 1, MaxLength, "a-z") }

// Run is a stretch of equal pieces.
type Run struct {
	Piece string
	Count int
}

// String writes the run, without a count of 1.
func (r Run) String() string {
	if r.Count == 1 {
		return r.Piece
	}
	return strconv.Itoa(r.Count) + r.Piece
}

// Step is the string in pieces of one size.
type Step struct {
	Size int
	Runs []Run
	Text string // the runs, written out
}

// Steps tries each size from 1 to half the length of a valid input, and 1 even for one letter.
// A longer piece cannot repeat.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for size := 1; size <= max(len(in.S)/2, 1); size++ {
			if !yield(cut(in.S, size)) {
				return
			}
		}
	}
}

func cut(s string, size int) Step {
	var runs []Run
	for from := 0; from < len(s); from += size {
		piece := s[from:min(from+size, len(s))]
		if last := len(runs) - 1; last >= 0 && runs[last].Piece == piece {
			runs[last].Count++
		} else {
			runs = append(runs, Run{piece, 1})
		}
	}
	var text strings.Builder
	for _, run := range runs {
		text.WriteString(run.String())
	}
	return Step{size, runs, text.String()}
}

// Best returns the first of the steps with the shortest text.
func Best(in Input) (best Step) {
	for step := range Steps(in) {
		if step.Size == 1 || len(step.Text) < len(best.Text) {
			best = step
		}
	}
	return best
}

// Solve returns the shortest length to which a valid input compresses.
func Solve(in Input) int { return len(Best(in).Text) }
