// Package tuple recovers a tuple from the sets of its first one, two, three… elements.
// It is Programmers problem 64065.
package tuple

import (
	"slices"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MinLength   = 5
	MaxLength   = 1_000_000
	MaxElement  = 100_000
	MaxElements = 500
)

// The faults of this puzzle.
const (
	Misplaced  games.Kind = "tuple.misplaced"   // Text, from index Got on, breaks the form
	CutShort   games.Kind = "tuple.cut_short"   // the string ends before its braces are closed
	BadElement games.Kind = "tuple.bad_element" // Text starts with 0, or is over Want
	TooMany    games.Kind = "tuple.too_many"    // there are Got sets, and at most Want elements
	NoSize     games.Kind = "tuple.no_size"     // of the Got sets, none has Want members
	Repeated   games.Kind = "tuple.repeated"    // the set of size Want has Got twice
	NotNested  games.Kind = "tuple.not_nested"  // the set of size Want lacks Got, which the next smaller has
)

// Input is the argument of solution(…).
type Input struct {
	S string `json:"s"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	place := limit.Of("s")
	if err := place.Text(in.S, MinLength, MaxLength, "0-9 { } ,"); err != nil {
		return err
	}
	sets, fault := parse(in.S)
	if fault == nil {
		fault = checkSets(sets)
	}
	if fault != nil {
		return place.Broken(*fault)
	}
	return nil
}

func checkSets(sets [][]int) *games.InputError {
	if len(sets) > MaxElements {
		return &games.InputError{Kind: TooMany, Got: len(sets), Want: MaxElements}
	}
	var smaller []int
	lastSize := map[int]int{} // of the largest set so far that has a number
	for size := 1; size <= len(sets); size++ {
		at := slices.IndexFunc(sets, func(set []int) bool { return len(set) == size })
		if at < 0 {
			return &games.InputError{Kind: NoSize, Got: len(sets), Want: size}
		}
		for _, member := range sets[at] {
			if lastSize[member] == size {
				return &games.InputError{Kind: Repeated, Got: member, Want: size}
			}
			lastSize[member] = size
		}
		for _, member := range smaller {
			if lastSize[member] != size {
				return &games.InputError{Kind: NotNested, Got: member, Want: size}
			}
		}
		smaller = sets[at]
	}
	return nil
}

// Sets returns the sets of a valid input, all in the order written.
func Sets(in Input) [][]int {
	sets, _ := parse(in.S)
	return sets
}

// Step is one set, and the member that the next smaller set lacks.
type Step struct {
	Members  []int // in the order written
	Newcomer int
}

// Steps goes through the sets of a valid input, from the smallest.
func Steps(in Input) []Step {
	sets := Sets(in)
	slices.SortFunc(sets, func(a, b []int) int { return len(a) - len(b) })
	steps := make([]Step, len(sets))
	before := 0
	for i, set := range sets {
		sum := 0
		for _, member := range set {
			sum += member
		}
		steps[i] = Step{Members: set, Newcomer: sum - before}
		before = sum
	}
	return steps
}

// Solve returns the tuple that a valid input describes.
func Solve(in Input) (elements []int) {
	for _, step := range Steps(in) {
		elements = append(elements, step.Newcomer)
	}
	return elements
}
