package brackets

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/brackets"
)

func mistakes() []lesson.Mistake[brackets.Input, string] {
	return []lesson.Mistake[brackets.Input, string]{
		lesson.Wrong("reversed_not_flipped", procedure{turn: reversed}.solve),
		lesson.Wrong("parts_swapped", procedure{swapsParts: true}.solve),
		lesson.Wrong("ends_kept", procedure{keepsEnds: true}.solve),
		lesson.Wrong("rest_not_converted", procedure{leavesRest: true}.solve),
		lesson.Wrong("judged_by_its_ends", procedure{trustsEnds: true}.solve),
		lesson.Wrong("replaced_twice", procedure{turn: allOf("(")}.solve, procedure{turn: allOf(")")}.solve),
	}
}

func reversed(inside string) string {
	backwards := []byte(inside)
	slices.Reverse(backwards)
	return string(backwards)
}

func allOf(bracket string) func(string) string {
	return func(inside string) string { return strings.Repeat(bracket, len(inside)) }
}

// procedure is how a string is converted. The zero value is the right one.
type procedure struct {
	turn                                          func(inside string) string // in place of flipping
	swapsParts, keepsEnds, leavesRest, trustsEnds bool
}

func (p procedure) solve(in brackets.Input) string {
	return p.convert(slices.Collect(brackets.Steps(in)))
}

func (p procedure) convert(steps []brackets.Step) string {
	if len(steps) == 0 {
		return ""
	}
	step := steps[0]
	if step.IsHill && p.trustsEnds && strings.HasSuffix(step.Rest, ")") {
		return step.Piece + step.Rest
	}
	rest := p.convert(steps[1:])
	inside := step.Flipped
	switch {
	case step.IsHill:
		return step.Piece + rest
	case p.turn != nil:
		inside = p.turn(step.Piece[1 : len(step.Piece)-1])
	case p.keepsEnds:
		inside = "(" + inside + ")"
	case p.leavesRest:
		rest = step.Rest
	case p.swapsParts:
		rest, inside = inside, rest
	}
	return "(" + rest + ")" + inside
}
