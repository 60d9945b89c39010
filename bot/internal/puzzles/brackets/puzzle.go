// Package brackets is the lesson of the bracket conversion puzzle.
package brackets

import (
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/brackets"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[brackets.Input, string]{
		Files:    files,
		Solve:    brackets.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[brackets.Input, string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in brackets.Input) lesson.Working {
	steps := slices.Collect(brackets.Steps(in))
	valleys := len(steps[len(steps)-1].Tails)
	why := "brackets.why"
	if valleys == 0 {
		why = "brackets.why.correct"
	}
	return lesson.Working{
		Opening: v.Say("brackets.opening"),
		Steps:   lesson.Each(steps, func(i int, step brackets.Step) string { return stepLines(v, i+1, step) }),
		Why:     v.Say(why, "hills", len(steps)-valleys, "valleys", valleys),
		Figure:  paths(v, in, steps),
	}
}

func stepLines(v *locale.Voice, number int, step brackets.Step) string {
	const longest = 30
	code := func(text string) string { return lesson.Code(text, longest) }
	var action string
	switch {
	case step.IsHill:
		action = v.Say("brackets.hill")
	case step.Flipped == "":
		action = v.Say("brackets.valley.empty")
	default:
		action = v.Say("brackets.valley", "inside", code(step.Piece[1:len(step.Piece)-1]), "flipped", code(step.Flipped))
	}
	result := step.Front
	if step.Rest != "" {
		result += " v "
	}
	tails := slices.Clone(step.Tails)
	slices.Reverse(tails)
	result += strings.Join(tails, "")
	return v.Say("brackets.step", "number", number, "u", code(step.Piece), "v", code(step.Rest),
		"action", action, "result", code(strings.TrimSpace(result)))
}

// generate joins short shuffled stretches, for many pieces, or takes one long stretch, for deep ones.
// Nothing but the smallest valleys makes the recursion deepest.
func generate(g *gen.Gen, pairs int) brackets.Input {
	if g.OneIn(8) {
		return brackets.Input{P: strings.Repeat(gen.OneOf(g, ")(", ")(", "()"), pairs)}
	}
	shortest := gen.OneOf(g, pairs, pairs, 1, 3)
	var p string
	for left := pairs; left > 0; {
		count := min(left, shortest+g.Below(3))
		p += shuffled(g, count, count)
		left -= count
	}
	return brackets.Input{P: p}
}

func shuffled(g *gen.Gen, opening, closing int) string {
	return string(gen.Shuffled(g, []byte(strings.Repeat("(", opening)+strings.Repeat(")", closing))))
}

// question starts with a valley, so that it is never its own answer.
func question(g *gen.Gen) brackets.Input { return brackets.Input{P: ")" + shuffled(g, 4, 3)} }

func pose(_ *locale.Voice, in brackets.Input) lesson.Posed {
	return lesson.Posed{Text: chat.Code(in.P)}
}

// isPossible is true of a correct string that is as long as the input.
func isPossible(in brackets.Input, result string) bool {
	claimed := brackets.Input{P: result}
	return len(result) == len(in.P) && claimed.Validate() == nil && brackets.Solve(claimed) == result
}
