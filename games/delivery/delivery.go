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

// Stretch is the unit of road just before a house.
type Stretch struct {
	House               int   // from 1
	Deliveries, Pickups int   // at this house and beyond
	Trips               int   // that must drive the stretch, out and back
	Total               int64 // the distance driven on it and beyond
}

// Stretches goes along the road of a valid input, from the far end to the depot.
func Stretches(in Input) iter.Seq[Stretch] {
	return func(yield func(Stretch) bool) {
		var stretch Stretch
		for stretch.House = in.Houses; stretch.House > 0; stretch.House-- {
			stretch.Deliveries += in.Deliveries[stretch.House-1]
			stretch.Pickups += in.Pickups[stretch.House-1]
			stretch.Trips = (max(stretch.Deliveries, stretch.Pickups) + in.Cap - 1) / in.Cap
			stretch.Total += 2 * int64(stretch.Trips)
			if !yield(stretch) {
				return
			}
		}
	}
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
		for stretch := range Stretches(in) {
			step.House = stretch.House
			step.Deliveries, step.Pickups = stretch.Deliveries, stretch.Pickups
			step.Turning = stretch.Trips - step.Trips
			step.Trips = stretch.Trips
			step.Total += 2 * int64(step.House) * int64(step.Turning)
			if step.Turning > 0 && !yield(step) {
				return
			}
		}
	}
}

// Solve returns the least distance for a valid input.
func Solve(in Input) (total int64) {
	for stretch := range Stretches(in) {
		total = stretch.Total
	}
	return total
}
