// Package track is the lesson of the race track.
package track

import (
	"embed"
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/track"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[track.Input, int]{
		Files:    files,
		Solve:    track.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[track.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// largestPlan is the side of a board that fits a phone as text.
const largestPlan = 14

func explain(v *locale.Voice, in track.Input) lesson.Working {
	steps := track.Steps(in)
	legs := legsOf(steps)
	gain := slices.IndexFunc(steps, gainsByFacing)
	opening := v.Say("track.opening")
	if len(in.Board) <= largestPlan {
		opening = chat.Lines(plan(in, steps), opening)
	}
	why := v.Say("track.why", "steps", len(steps), "corners", len(legs)-1, "total", steps[len(steps)-1].Cost)
	if fewest := track.FewestSteps(in); fewest < len(steps) {
		why += " " + v.Say("track.why.longer", "fewest", fewest)
	}
	if gain >= 0 {
		step := steps[gain]
		why += " " + v.Say("track.why.facing", "cell", written(step.To), "cost", step.Cost, "least", step.Least,
			"straight", step.Cost+track.StepCost, "turned", step.Least+track.StepCost+track.CornerCost)
	}
	return lesson.Working{
		Opening: opening,
		Why:     why,
		Figure:  route(v, in, steps, gain),
		Steps:   lesson.Each(legs, func(_ int, leg []track.Step) string { return legLine(v, leg) }),
	}
}

// gainsByFacing reports whether a step is not the cheapest way into its cell, and yet is strictly the best way through.
func gainsByFacing(step track.Step) bool {
	return step.Least < step.Cost && step.Cost < step.Least+track.CornerCost
}

// legsOf splits a track at its corners.
func legsOf(steps []track.Step) (legs [][]track.Step) {
	from := 0
	for i, step := range steps {
		if step.Turns {
			legs = append(legs, steps[from:i])
			from = i
		}
	}
	return append(legs, steps[from:])
}

func legLine(v *locale.Voice, leg []track.Step) string {
	key := "track.leg.first"
	last := leg[len(leg)-1]
	if leg[0].Turns {
		key = "track.leg"
	}
	return v.Say(key, "way", v.Say("track.way."+wayOf(last).name), "steps", len(leg), "cell", written(last.To),
		"road", len(leg)*track.StepCost, "total", last.Cost)
}

func written(cell track.Cell) string { return fmt.Sprintf("(%d,%d)", cell.Row, cell.Column) }

type way struct {
	name  string
	arrow byte
}

func wayOf(step track.Step) way {
	switch {
	case step.To.Column > step.From.Column:
		return way{"right", '>'}
	case step.To.Column < step.From.Column:
		return way{"left", '<'}
	case step.To.Row > step.From.Row:
		return way{"down", 'v'}
	}
	return way{"up", '^'}
}

// plan is the board as text, with an arrow for each step.
func plan(in track.Input, steps []track.Step) string {
	marks := map[track.Cell]byte{{}: 'S', in.Goal(): 'G'}
	for _, step := range steps {
		marks[step.From] = wayOf(step).arrow
	}
	rows := make([]string, len(in.Board))
	for row, cells := range in.Board {
		for column, cell := range cells {
			mark, isMarked := marks[track.Cell{Row: row, Column: column}]
			if !isMarked {
				mark = ".#"[cell]
			}
			rows[row] += string(mark)
		}
	}
	return chat.Block(format.Spread(rows)...)
}

func pose(v *locale.Voice, in track.Input) lesson.Posed {
	return lesson.Posed{Figure: board(v, in), Diagram: plan(in, nil)}
}

// isPossible is true of the price of a track with a few corners and at most one detour.
// Every track between the two ends has an even number of steps.
func isPossible(in track.Input, cost int) bool {
	const mostCorners, detour = 7, 4
	direct := 2 * (len(in.Board) - 1)
	for corners := 1; corners <= mostCorners; corners++ {
		extra := cost - corners*track.CornerCost - direct*track.StepCost
		if extra >= 0 && extra <= detour*track.StepCost && extra%(2*track.StepCost) == 0 {
			return true
		}
	}
	return cost == track.Solve(in)
}
