// Package secretmap lays two maps, whose rows are binary numbers, over each other. It is Programmers problem 17681.
package secretmap

import (
	"cmp"

	"github.com/starshot/starshot/games/internal/limit"
)

// MaxSide is the largest n.
const MaxSide = 16

// The cells of a drawn row.
const (
	Wall = '#'
	Open = ' '
)

// Input is the arguments of solution(…). Each list is a map of N rows, from the top.
type Input struct {
	N    int   `json:"n"`
	Arr1 []int `json:"arr1"`
	Arr2 []int `json:"arr2"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	if err := limit.Of("n").Number(in.N, 1, MaxSide); err != nil {
		return err
	}
	check := func(place limit.Place, rows []int) error {
		return cmp.Or(place.Entries(len(rows), in.N, in.N), place.Numbers(rows, 0, 1<<in.N-1))
	}
	return cmp.Or(check(limit.Of("arr1"), in.Arr1), check(limit.Of("arr2"), in.Arr2))
}

// Step is one row.
type Step struct {
	First, Second int
	Either        int    // has a 1 where First or Second does
	Drawn         string // Either as N cells, from its highest digit
}

// Steps overlays the rows of a valid input.
func Steps(in Input) []Step {
	steps := make([]Step, in.N)
	for row := range steps {
		either := in.Arr1[row] | in.Arr2[row]
		cells := make([]byte, in.N)
		for column := range cells {
			cells[column] = Open
			if either>>(in.N-1-column)&1 == 1 {
				cells[column] = Wall
			}
		}
		steps[row] = Step{in.Arr1[row], in.Arr2[row], either, string(cells)}
	}
	return steps
}

// Solve returns the drawn rows of a valid input.
func Solve(in Input) []string {
	rows := make([]string, in.N)
	for row, step := range Steps(in) {
		rows[row] = step.Drawn
	}
	return rows
}
