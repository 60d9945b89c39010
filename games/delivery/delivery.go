// Package delivery finds the shortest drive that delivers and picks up all the boxes along a road.
// It is Programmers problem 150369.
package delivery

import (
	"cmp"
	"iter"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxCap    = 50
	MaxHouses = 100_000
	MaxBoxes  = 50 // of one kind, at one house
)

// Input is the arguments of solution(…). The house at index i is i+1 from the depot.
type Input struct {
	Cap        int   `json:"cap"`
	Houses     int   `json:"n"`
	Deliveries []int `json:"deliveries"`
	Pickups    []int `json:"pickups"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	deliveries, pickups := limit.Of("deliveries"), limit.Of("pickups")
	return cmp.Or(
		limit.Of("cap").Number(in.Cap, 1, MaxCap),
		limit.Of("n").Number(in.Houses, 1, MaxHouses),
		deliveries.Entries(len(in.Deliveries), in.Houses, in.Houses),
		deliveries.Numbers(in.Deliveries, 0, MaxBoxes),
		pickups.Entries(len(in.Pickups), in.Houses, in.Houses),
		pickups.Numbers(in.Pickups, 0, MaxBoxes))
}

// Step is a house at which some trips turn round.
type Step struct {
	House               int // from 1, which makes it the distance from the depot
	Deliveries, Pickups int // at this house and beyond
	Trips               int // that those boxes need
	Turning             int // the trips that go no farther
	Total               int64
}

// Steps plans the trips of a valid input, the longest first.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var step Step
		for step.House = in.Houses; step.House > 0; step.House-- {
			step.Deliveries += in.Deliveries[step.House-1]
			step.Pickups += in.Pickups[step.House-1]
			step.Turning = (max(step.Deliveries, step.Pickups)+in.Cap-1)/in.Cap - step.Trips
			step.Trips += step.Turning
			step.Total += 2 * int64(step.House) * int64(step.Turning)
			if step.Turning > 0 && !yield(step) {
				return
			}
		}
	}
}

// Solve returns the least distance for a valid input.
func Solve(in Input) (total int64) {
	for step := range Steps(in) {
		total = step.Total
	}
	return total
}
