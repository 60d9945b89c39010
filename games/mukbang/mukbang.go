// Package mukbang finds the next dish of an eater who goes round a ring of them. It is Programmers problem 42891.
package mukbang

import (
	"cmp"
	"iter"
	"slices"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxDishes = 200_000
	MaxTime   = 100_000_000
	MaxK      = 20_000_000_000_000
)

// NothingLeft is the answer once every dish is finished.
const NothingLeft = -1

// Input is the arguments of solution(…).
type Input struct {
	FoodTimes []int `json:"food_times"`
	K         int64 `json:"k"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	return cmp.Or(
		limit.Of("food_times").Entries(len(in.FoodTimes), 1, MaxDishes),
		limit.Of("food_times").Numbers(in.FoodTimes, 1, MaxTime),
		limit.Of("k").Number(int(in.K), 1, MaxK))
}

// Step is one slab of the staircase that the sorted times make: the laps until another dish is finished.
type Step struct {
	Bottom, Top int   // the laps that are eaten before the slab, and by its end
	Dishes      int   // how many dishes are left, which is the length of a lap
	Cost        int64 // the slab's seconds, which are (Top - Bottom) * Dishes
	Seconds     int64 // what is left of K before the slab
	Fits        bool  // the slab is eaten whole; one that is not is the last

	// The slab that does not fit is counted off: Seconds is Laps * Dishes + Offset.
	Laps, Offset int
	Survivors    []int // the numbers, from 1 and rising, of the dishes left
	Next         int   // the answer, which is Survivors[Offset]
}

// Steps eats the slabs of a valid input, lowest first. If all of them fit, nothing is left.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		heights := slices.Clone(in.FoodTimes)
		slices.Sort(heights)
		seconds := in.K
		bottom := 0
		for finished, top := range heights {
			if top == bottom {
				continue
			}
			step := Step{Bottom: bottom, Top: top, Dishes: len(heights) - finished, Seconds: seconds}
			step.Cost = int64(top-bottom) * int64(step.Dishes)
			step.Fits = step.Cost <= seconds
			if !step.Fits {
				step.countOff(in.FoodTimes)
			}
			if !yield(step) || !step.Fits {
				return
			}
			seconds -= step.Cost
			bottom = top
		}
	}
}

func (s *Step) countOff(times []int) {
	s.Survivors = make([]int, 0, s.Dishes)
	for i, time := range times {
		if time > s.Bottom {
			s.Survivors = append(s.Survivors, i+1)
		}
	}
	s.Laps = int(s.Seconds / int64(s.Dishes))
	s.Offset = int(s.Seconds % int64(s.Dishes))
	s.Next = s.Survivors[s.Offset]
}

// Solve returns the number of the dish that is eaten after K seconds of a valid input, or NothingLeft.
func Solve(in Input) int {
	for step := range Steps(in) {
		if !step.Fits {
			return step.Next
		}
	}
	return NothingLeft
}
