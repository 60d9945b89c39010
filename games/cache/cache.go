// Package cache prices requests to a cache that drops its least recently used name. It is Programmers problem 17680.
package cache

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxSize     = 30
	MaxRequests = 100_000
	MaxName     = 20
)

// What a request costs.
const (
	HitCost  = 1
	MissCost = 5
)

// Input is the arguments of solution(…).
type Input struct {
	CacheSize int      `json:"cacheSize"`
	Cities    []string `json:"cities"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("cacheSize").Number(in.CacheSize, 0, MaxSize),
		limit.Of("cities").Entries(len(in.Cities), 0, MaxRequests))
	for i := 0; err == nil && i < len(in.Cities); i++ {
		err = limit.Of("cities", i).Text(in.Cities[i], 0, MaxName, "A-Z a-z")
	}
	return err
}

// Step is one request. Its names are in lower case.
type Step struct {
	City    string
	IsHit   bool
	Dropped bool     // the oldest name had to make room
	Oldest  string   // the name that was dropped, if one was
	Cache   []string // afterwards, oldest first; the next step overwrites it
	Total   int
}

// Steps serves the requests of a valid input.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		var step Step
		for _, city := range in.Cities {
			step.City = strings.ToLower(city)
			at := slices.Index(step.Cache, step.City)
			step.IsHit = at >= 0
			step.Dropped = false
			if step.IsHit {
				step.Cache = slices.Delete(step.Cache, at, at+1)
				step.Total += HitCost
			} else {
				step.Total += MissCost
			}
			step.Cache = append(step.Cache, step.City)
			if len(step.Cache) > in.CacheSize {
				step.Dropped = in.CacheSize > 0
				step.Oldest = step.Cache[0]
				step.Cache = slices.Delete(step.Cache, 0, 1)
			}
			if !yield(step) {
				return
			}
		}
	}
}

// Solve returns the total cost of a valid input.
func Solve(in Input) (total int) {
	for step := range Steps(in) {
		total = step.Total
	}
	return total
}
