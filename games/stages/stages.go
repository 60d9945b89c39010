// Package stages ranks a game's stages by the share of players that each stops. It is Programmers problem 42889.
package stages

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxStages  = 500
	MaxPlayers = 200_000
)

// Input is the arguments of solution(…). Stages has each player's stage, or N + 1 for one who has finished.
type Input struct {
	N      int   `json:"N"`
	Stages []int `json:"stages"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	return cmp.Or(
		limit.Of("N").Number(in.N, 1, MaxStages),
		limit.Of("stages").Entries(len(in.Stages), 1, MaxPlayers),
		limit.Of("stages").Numbers(in.Stages, 1, in.N+1))
}

// Step is one stage. Its failure rate is Stuck / Reached, or 0 if nobody reached it.
type Step struct{ Stage, Stuck, Reached int }

// Compare compares two failure rates exactly, as cmp.Compare does.
func (s Step) Compare(other Step) int {
	return cmp.Compare(int64(s.Stuck)*int64(max(other.Reached, 1)), int64(other.Stuck)*int64(max(s.Reached, 1)))
}

// Steps has a step for each stage of a valid input, from the first.
func Steps(in Input) []Step {
	stuck := make([]int, in.N+2)
	for _, stage := range in.Stages {
		stuck[stage]++
	}
	steps := make([]Step, in.N)
	reached := len(in.Stages)
	for i := range steps {
		steps[i] = Step{i + 1, stuck[i+1], reached}
		reached -= stuck[i+1]
	}
	return steps
}

// Solve returns the stages of a valid input, highest failure rate first, and of equals the lower stage first.
func Solve(in Input) []int {
	steps := Steps(in)
	slices.SortFunc(steps, func(a, b Step) int { return cmp.Or(b.Compare(a), a.Stage-b.Stage) })
	order := make([]int, len(steps))
	for i, step := range steps {
		order[i] = step.Stage
	}
	return order
}
