// Package parking bills the cars of a car park for one day. It is Programmers problem 92341.
package parking

import (
	"maps"
	"slices"
)

// Closing is the minute, 23:59, at which a car that is still parked is taken to leave.
const Closing = 24*60 - 1

// Input is the arguments of solution(…). Fees are the base minutes, the base fee, the unit minutes and the unit fee.
type Input struct {
	Fees    []int    `json:"fees"`
	Records []string `json:"records"`
}

// Tariff is the four fees, by name.
type Tariff struct{ BaseMinutes, BaseFee, UnitMinutes, UnitFee int }

// Tariff names the fees of a valid input.
func (in Input) Tariff() Tariff { return Tariff{in.Fees[0], in.Fees[1], in.Fees[2], in.Fees[3]} }

// Units is how many units a day's minutes begin, beyond the base minutes.
func (t Tariff) Units(minutes int) int {
	return (max(minutes-t.BaseMinutes, 0) + t.UnitMinutes - 1) / t.UnitMinutes
}

// Fee is what a day's minutes cost.
func (t Tariff) Fee(minutes int) int { return t.BaseFee + t.Units(minutes)*t.UnitFee }

// Stay is one visit, in minutes from midnight.
type Stay struct {
	In, Out int
	IsOpen  bool // no record ends it, so Out is Closing
}

// Step is one car's bill.
type Step struct {
	Plate   string
	Stays   []Stay
	Minutes int
	Fee     int
}

// Steps bills the cars of a valid input, smallest plate first.
func Steps(in Input) (steps []Step) {
	stays := map[string][]Stay{}
	for _, text := range in.Records {
		r, _ := parse(text)
		if own := stays[r.plate]; r.isIn {
			stays[r.plate] = append(own, Stay{In: r.minute, Out: Closing, IsOpen: true})
		} else {
			own[len(own)-1] = Stay{In: own[len(own)-1].In, Out: r.minute}
		}
	}
	for _, plate := range slices.Sorted(maps.Keys(stays)) {
		minutes := 0
		for _, stay := range stays[plate] {
			minutes += stay.Out - stay.In
		}
		steps = append(steps, Step{plate, stays[plate], minutes, in.Tariff().Fee(minutes)})
	}
	return steps
}

// Solve returns the fees of a valid input, smallest plate first.
func Solve(in Input) (fees []int) {
	for _, step := range Steps(in) {
		fees = append(fees, step.Fee)
	}
	return fees
}
