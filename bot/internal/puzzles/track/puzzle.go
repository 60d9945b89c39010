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

// largestPlan is the side of a board whose plan leaves room in a message for the steps.
const largestPlan = 10

func explain(v *locale.Voice, in track.Input) lesson.Working {
	steps := track.Steps(in)
	gain := slices.IndexFunc(steps, gainsByFacing)
	opening := v.Say("track.opening")
	if len(in.Board) <= largestPlan {
		opening = chat.Lines(plan(in, steps), opening)
	}
	why := v.Say("track.why", "steps", len(steps), "corners", cornersOf(steps), "total", steps[len(steps)-1].Cost)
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
		Steps: lesson.Each(track.Search(in), func(_ int, state track.Settled) string {
			return stateLine(v, state, steps)
		}),
	}
}

// gainsByFacing reports whether a step is not the cheapest way into its cell, and yet is strictly the best way through.
func gainsByFacing(step track.Step) bool {
	return step.Least < step.Cost && step.Cost < step.Least+track.CornerCost
}

func written(cell track.Cell) string { return fmt.Sprintf("(%d,%d)", cell.Row, cell.Column) }

func stateLine(v *locale.Voice, state track.Settled, best []track.Step) string {
	key := "track.state"
	if slices.ContainsFunc(best, func(step track.Step) bool { return step.To == state.At && step.From == state.From }) {
		key = "track.state.best"
	}
	axis := "↔️"
	if state.IsVertical {
		axis = "↕️"
	}
	return v.Say(key, "cell", written(state.At), "axis", axis, "cost", state.Cost,
		"from", written(state.From), "before", state.Cost-state.Price, "price", state.Price)
}

func cornersOf(steps []track.Step) (corners int) {
	for _, step := range steps {
		if step.Turns {
			corners++
		}
	}
	return corners
}

func arrowOf(step track.Step) byte {
	switch {
	case step.To.Column > step.From.Column:
		return '>'
	case step.To.Column < step.From.Column:
		return '<'
	case step.To.Row > step.From.Row:
		return 'v'
	}
	return '^'
}

// plan is the board as text, with an arrow for each step.
func plan(in track.Input, steps []track.Step) string {
	marks := map[track.Cell]byte{{}: 'S', in.Goal(): 'G'}
	for _, step := range steps {
		marks[step.From] = arrowOf(step)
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
