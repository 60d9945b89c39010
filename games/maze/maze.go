// Package maze finds the quickest way out of a maze whose traps turn roads round.
// It is Programmers problem 81304.
package maze

import (
	"iter"
	"slices"
)

// Input is the arguments of solution(…). Rooms count from 1, and a row of Roads is from, to and a time.
type Input struct {
	N     int     `json:"n"`
	Start int     `json:"start"`
	End   int     `json:"end"`
	Roads [][]int `json:"roads"`
	Traps []int   `json:"traps"`
}

// Switches has bit i set if Traps[i] has been entered an odd number of times.
// A trap that is listed twice uses only its first bit.
type Switches uint16

// IsTurned says whether a road of a valid input, given by its index, points against the way it is written.
func (in Input) IsTurned(road int, on Switches) bool {
	return (on&in.SwitchOf(in.Roads[road][0]) != 0) != (on&in.SwitchOf(in.Roads[road][1]) != 0)
}

// SwitchOf is the bit of a trap, or no bit for another room.
func (in Input) SwitchOf(room int) Switches {
	if i := slices.Index(in.Traps, room); i >= 0 {
		return 1 << i
	}
	return 0
}

// State is a room, and the version of the maze after entering it.
type State struct {
	Room int
	On   Switches
}

// Arrival is a way to reach a state.
type Arrival struct {
	State
	Time int   // from the start
	From State // zero at the start
	Road int   // an index of Roads, or -1 at the start
}

// Step is one state whose least time is settled.
type Step struct {
	Arrival
	// Offers are the arrivals from here that beat all earlier ones. The next step overwrites them.
	Offers []Arrival
}

// Steps runs Dijkstra's algorithm on a valid input. The last step is the exit, and makes no offers.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		s := newSearch(in)
		var offers []Arrival
		for {
			state := s.settleNext(&offers)
			if !yield(Step{s.arrival(state), offers}) || state.Room == in.End {
				return
			}
		}
	}
}

// Route returns a quickest way out of a valid input, from the start to the exit.
func Route(in Input) []Arrival {
	s := newSearch(in)
	var state State
	for state.Room != in.End {
		state = s.settleNext(nil)
	}
	var route []Arrival
	for state.Room != 0 {
		arrival := s.arrival(state)
		route = append(route, arrival)
		state = arrival.From
	}
	slices.Reverse(route)
	return route
}

// Solve returns the least time to the exit of a valid input.
func Solve(in Input) int {
	route := Route(in)
	return route[len(route)-1].Time
}
