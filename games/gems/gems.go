// Package gems finds the shortest stretch of a shelf that has every kind of gem. It is Programmers problem 67258.
package gems

import (
	"iter"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxGems = 100_000
	MaxName = 10
)

// Input is the arguments of solution(…).
type Input struct {
	Gems []string `json:"gems"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := limit.Of("gems").Entries(len(in.Gems), 1, MaxGems)
	for i := 0; err == nil && i < len(in.Gems); i++ {
		err = limit.Of("gems", i).Text(in.Gems[i], 1, MaxName, "A-Z")
	}
	return err
}

// Kinds lists the different names, in the order in which they first come.
func Kinds(names []string) (kinds []string) {
	isSeen := map[string]bool{}
	for _, name := range names {
		if !isSeen[name] {
			isSeen[name] = true
			kinds = append(kinds, name)
		}
	}
	return kinds
}

// Stretch is the places from Start to End. Both are included, and count from 1.
type Stretch struct{ Start, End int }

// Length is how many gems a stretch has.
func (s Stretch) Length() int { return s.End - s.Start + 1 }

// Step is one move of the window's head, and the moves of its tail that follow.
type Step struct {
	Window  Stretch // afterwards; its End is the head
	Copies  int     // of the head's gem in the window, before the tail moves
	Kinds   int     // in the window
	IsFull  bool    // the window has every kind
	Dropped int     // how many gems the tail has just left behind
	Best    Stretch // the first of the shortest full windows so far, or zero if none was full
}

// Steps moves a window along the shelf of a valid input. The tail waits until every kind is inside.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		kinds := len(Kinds(in.Gems))
		tally := make(map[string]int, kinds)
		step := Step{Window: Stretch{Start: 1}}
		for _, gem := range in.Gems {
			step.Window.End++
			tally[gem]++
			step.Copies = tally[gem]
			step.Kinds = len(tally)
			step.IsFull = step.Kinds == kinds
			step.Dropped = 0
			for step.IsFull && tally[in.Gems[step.Window.Start-1]] > 1 {
				tally[in.Gems[step.Window.Start-1]]--
				step.Window.Start++
				step.Dropped++
			}
			if step.IsFull && (step.Best == Stretch{} || step.Window.Length() < step.Best.Length()) {
				step.Best = step.Window
			}
			if !yield(step) {
				return
			}
		}
	}
}

// Solve returns the start and the end of the best stretch of a valid input.
func Solve(in Input) []int {
	var best Stretch
	for step := range Steps(in) {
		best = step.Best
	}
	return []int{best.Start, best.End}
}
