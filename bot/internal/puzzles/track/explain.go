package track

import (
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/track"
)

// largestPlan is the side of a board that fits a phone as text.
const largestPlan = 14

func (w view) explain(v *locale.Voice, in track.Input) puzzle.Working {
	steps := track.Steps(in)
	legs, gain := legsOf(steps), slices.IndexFunc(steps, gainsByFacing)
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
	return puzzle.Working{
		Opening: opening, Why: why, Picture: w.route(v, in, steps, gain),
		Steps: puzzle.Each(legs, func(_ int, leg []track.Step) string { return legLine(v, leg) }),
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
			legs, from = append(legs, steps[from:i]), i
		}
	}
	return append(legs, steps[from:])
}

func legLine(v *locale.Voice, leg []track.Step) string {
	key, last := "track.leg.first", leg[len(leg)-1]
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

func pose(_ *locale.Voice, in track.Input) string { return plan(in, nil) }
