// Package tiling counts the ways to tile a strip of triangles with peaks on it. It is Programmers problem 258705.
package tiling

import (
	"cmp"
	"iter"

	"github.com/starshot/starshot/games/internal/limit"
)

// MaxN is the most downward triangles in a strip.
const MaxN = 100_000

// Modulus is what every count is reduced by.
const Modulus = 10_007

// Input is the arguments of solution(…). A top is 1 where a triangle stands on the downward one.
type Input struct {
	N    int   `json:"n"`
	Tops []int `json:"tops"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	return cmp.Or(
		limit.Of("n").Number(in.N, 1, MaxN),
		limit.Of("tops").Entries(len(in.Tops), in.N, in.N),
		limit.Of("tops").Numbers(in.Tops, 0, 1))
}

// Ways counts coverings by what their last downward triangle does.
type Ways struct {
	Free  int // it leaves the upward triangle on its right alone
	Taken int // it pairs with that triangle
}

// Step is one downward triangle. Its counts are reduced by Modulus.
type Step struct {
	HasTop bool
	Before Ways
	// Choices are how many ways it has not to pair right, after a free and after a taken neighbour.
	Choices Ways
	After   Ways
	Total   int // the coverings of a strip that ends here
}

// Steps carries the two counts along the strip of a valid input, from left to right.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		before := Ways{Free: 1}
		for _, top := range in.Tops {
			choices := Ways{Free: 2 + top, Taken: 1 + top}
			after := Ways{
				Free:  (before.Free*choices.Free + before.Taken*choices.Taken) % Modulus,
				Taken: (before.Free + before.Taken) % Modulus,
			}
			if !yield(Step{top == 1, before, choices, after, (after.Free + after.Taken) % Modulus}) {
				return
			}
			before = after
		}
	}
}

// Solve returns the number of coverings of a valid input, reduced by Modulus.
func Solve(in Input) (total int) {
	for step := range Steps(in) {
		total = step.Total
	}
	return total
}
