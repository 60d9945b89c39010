// Package mukbang is the lesson of the eating stream.
package mukbang

import (
	"embed"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/mukbang"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[mukbang.Input, int]{
		Files:    files,
		Solve:    mukbang.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		Quiz:     &lesson.Quiz[mukbang.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in mukbang.Input) lesson.Working {
	why := v.Say("mukbang.why.nothing", "total", eatenIn(in.FoodTimes, mukbang.MaxTime), "k", in.K)
	for step := range mukbang.Steps(in) {
		if !step.Fits {
			why = v.Say("mukbang.why", "second", in.K+1, "lap", step.Bottom+step.Laps+1, "dish", step.Next)
		}
	}
	return lesson.Working{
		Opening: v.Say("mukbang.opening", "k", in.K),
		Steps:   lesson.EachOf(mukbang.Steps(in), func(_ int, step mukbang.Step) string { return stepLines(v, step) }),
		Why:     why,
		Figure:  blocks(v, in),
	}
}

func refute(v *locale.Voice, in mukbang.Input, wrong int) string {
	switch {
	case mukbang.Solve(in) == mukbang.NothingLeft:
		return v.Say("mukbang.wrong.nothing_left")
	case wrong == mukbang.NothingLeft:
		return v.Say("mukbang.wrong.some_left")
	case wrong < 1 || wrong > len(in.FoodTimes):
		return v.Say("mukbang.wrong.no_dish", "last", len(in.FoodTimes))
	}
	return v.Say("mukbang.wrong.other_dish", "second", in.K+1)
}

func stepLines(v *locale.Voice, step mukbang.Step) string {
	slab := v.Say("mukbang.slab", "top", step.Top, "bottom", step.Bottom, "count", step.Dishes, "cost", step.Cost)
	if step.Fits {
		return v.Say("mukbang.step.fits", "slab", slab, "left", step.Seconds-step.Cost)
	}
	survivors := lesson.Code("["+format.Numbers(step.Survivors, ",")+"]", 40)
	return chat.Lines(
		v.Say("mukbang.step.stops", "slab", slab, "left", step.Seconds),
		v.Say("mukbang.step.survivors", "dishes", survivors),
		v.Say("mukbang.step.count", "left", step.Seconds, "dishes", step.Dishes, "index", step.Offset, "dish", step.Next))
}

// eatenIn is how many seconds some whole laps take.
func eatenIn(times []int, laps int) (seconds int64) {
	for _, time := range times {
		seconds += int64(min(time, laps))
	}
	return seconds
}

// generate mostly stops at or near the end of a slab, or of the whole meal.
// Up to the size of the judge's accuracy test, it keeps to that test's limits, which a simulation can pass.
func generate(g *gen.Gen, dishes int) mukbang.Input {
	const accuracyDishes, accuracyTime = 2000, 1000
	longest := min(gen.OneOf(g, 3, dishes+2, 4*dishes), accuracyTime)
	if dishes > accuracyDishes {
		longest = mukbang.MaxTime
	}
	shortest := gen.OneOf(g, 1, 1, longest/2, longest-2)
	times := g.Numbers(dishes, shortest, longest)
	laps := gen.OneOf(g, gen.OneOf(g, times...), gen.OneOf(g, times...), g.Between(0, longest), longest)
	beyond := gen.OneOf(g, 0, 0, 1, -1, g.Between(-dishes, dishes), -g.Below(dishes))
	k := min(max(eatenIn(times, laps)+int64(beyond), 1), mukbang.MaxK)
	if dishes <= accuracyDishes {
		k = min(k, accuracyDishes*accuracyTime)
	}
	return mukbang.Input{FoodTimes: times, K: k}
}

// question stops after the first lap, and before the last second.
func question(g *gen.Gen) mukbang.Input {
	times := gen.Shuffled(g, append(g.Numbers(3, 1, 4), 3, 4))
	return mukbang.Input{FoodTimes: times, K: int64(g.Between(len(times), int(eatenIn(times, 4))-2))}
}

func pose(v *locale.Voice, in mukbang.Input) lesson.Posed {
	return lesson.Posed{Text: v.Say("mukbang.pose", "times", chat.Code(format.Numbers(in.FoodTimes, " ")), "k", in.K)}
}

// isPossible is true of a dish that outlasts the first lap.
func isPossible(in mukbang.Input, dish int) bool {
	return dish >= 1 && dish <= len(in.FoodTimes) && in.FoodTimes[dish-1] > 1
}
