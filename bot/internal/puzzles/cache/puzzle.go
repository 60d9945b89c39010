// Package cache shows the cache puzzle.
package cache

import (
	"cmp"
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/cache"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[cache.Input, int]{
		Name: "cache", Files: files,
		Source: puzzle.Source{
			Number: 17680, Test: puzzle.Test{Year: 2018, Kind: puzzle.Blind}, Level: 2, Topic: puzzle.Records,
		},
		Validate: cache.Input.Validate, Solve: cache.Solve, Explain: explain,
		Examples: []puzzle.Example{
			{Input: `2 ["Rome","Oslo","Rome","Lima","rome"]`, Answer: "17"},
			{Input: `3 ["Jeju","Pangyo","Seoul","NewYork","LA","Jeju","Pangyo","Seoul","NewYork","LA"]`, Answer: "50"},
			{Input: `3 ["Jeju","Pangyo","Seoul","Jeju","Pangyo","Seoul","Jeju","Pangyo","Seoul"]`, Answer: "21"},
			{Input: `2 ["Jeju","Pangyo","NewYork","newyork"]`, Answer: "16"},
			{Input: `0 ["Jeju","Pangyo","Seoul","NewYork","LA"]`, Answer: "25"},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{3, 6, 10, 20, 200, 5000, cache.MaxRequests}, Quick: 4,
		// The statement shows neither an empty list nor an empty name.
		IsFair: func(in cache.Input) bool { return len(in.Cities) > 0 && !slices.Contains(in.Cities, "") },
		Quiz:   &puzzle.Quiz[cache.Input]{Generate: question},
	}.Puzzle()
}

func explain(v *locale.Voice, in cache.Input) puzzle.Working {
	total := cache.Solve(in)
	hits := (cache.MissCost*len(in.Cities) - total) / (cache.MissCost - cache.HitCost)
	opening := "cache.opening"
	if in.CacheSize == 0 {
		opening = "cache.opening.none"
	}
	return puzzle.Working{
		Opening: v.Say(opening, "size", in.CacheSize),
		Steps: func(yield func(string) bool) {
			oldest := ""
			for step := range cache.Steps(in) {
				if !yield(stepLine(v, step, oldest)) {
					return
				}
				if len(step.Cache) > 0 {
					oldest = step.Cache[0]
				}
			}
		},
		Why: v.Say("cache.why", "hits", hits, "misses", len(in.Cities)-hits, "total", total),
	}
}

func stepLine(v *locale.Voice, step cache.Step, oldest string) string {
	key := "cache.step.miss"
	if step.IsHit {
		key = "cache.step.hit"
	} else if step.Dropped {
		key = "cache.step.drop"
	}
	return v.Say(key, "city", cmp.Or(step.City, `""`), "total", step.Total, "oldest", cmp.Or(oldest, `""`),
		"cache", chat.Code("["+strings.Join(step.Cache, " ")+"]"))
}
