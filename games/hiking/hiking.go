// Package hiking finds the summit whose course has the shortest longest trail.
// It is Programmers problem 118669.
package hiking

import (
	"iter"
	"math"
)

// Input is the arguments of solution(…). A path is a trail: two places, and the time between them.
type Input struct {
	Places  int     `json:"n"`
	Paths   [][]int `json:"paths"`
	Gates   []int   `json:"gates"`
	Summits []int   `json:"summits"`
}

// Step is a place that the water reaches, as it rises from all the gates at once.
type Step struct {
	Place    int
	From     int // the place of an earlier step that the water came from; 0 for a gate
	Before   int // the Level of that step
	Trail    int // the time of the trail between the two
	Level    int // the longest trail on the way here; it never falls from one step to the next
	IsSummit bool
	Best     int // the lowest-numbered summit that is wet afterwards; 0 if none is
}

// Steps floods a valid input, gates first. It ends when the level that wets a summit has
// spread as far as it can, so the last step holds the answer.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		water := newFlood(in)
		var step Step
		for len(water.shore) > 0 {
			next := water.shore.pop()
			if step.Best != 0 && next.level > step.Level {
				return
			}
			place := water.places[next.place]
			if next.level > place.level {
				continue // A lower level has been here already.
			}
			step = Step{
				Place: next.place, From: place.from, Trail: place.trail,
				Level: next.level, IsSummit: place.isSummit, Best: step.Best,
			}
			if place.from != 0 {
				step.Before = water.places[place.from].level
			}
			if !place.isSummit {
				water.spreadFrom(next.place)
			} else if step.Best == 0 || step.Place < step.Best {
				step.Best = step.Place
			}
			if !yield(step) {
				return
			}
		}
	}
}

// Solve returns the summit and the intensity for a valid input.
func Solve(in Input) []int {
	var last Step
	for step := range Steps(in) {
		last = step
	}
	return []int{last.Best, last.Level}
}

type trail struct{ to, time int }

type place struct {
	trails      []trail
	isSummit    bool
	level       int // the lowest that is known to reach it
	from, trail int // how that level does so
}

type flood struct {
	places []place // by number
	shore  heap
}

func newFlood(in Input) *flood {
	f := &flood{places: make([]place, in.Places+1)}
	// The trails are counted first, so that all the places can share one block of them.
	counts := make([]int, len(f.places))
	for _, path := range in.Paths {
		counts[path[0]]++
		counts[path[1]]++
	}
	block := make([]trail, 2*len(in.Paths))
	for number, count := range counts {
		f.places[number] = place{trails: block[:0:count], level: math.MaxInt}
		block = block[count:]
	}
	for _, path := range in.Paths {
		low, high := &f.places[path[0]], &f.places[path[1]]
		low.trails = append(low.trails, trail{to: path[1], time: path[2]})
		high.trails = append(high.trails, trail{to: path[0], time: path[2]})
	}
	for _, summit := range in.Summits {
		f.places[summit].isSummit = true
	}
	for _, gate := range in.Gates {
		f.offer(arrival{place: gate}, 0, 0)
	}
	return f
}

func (f *flood) spreadFrom(number int) {
	here := f.places[number]
	for _, way := range here.trails {
		f.offer(arrival{level: max(here.level, way.time), place: way.to}, number, way.time)
	}
}

// offer keeps a way into a place if it needs a lower level than any before it.
func (f *flood) offer(next arrival, from, time int) {
	if there := &f.places[next.place]; next.level < there.level {
		there.level = next.level
		there.from = from
		there.trail = time
		f.shore.push(next)
	}
}
