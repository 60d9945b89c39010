// Package tuple shows the tuple puzzle.
package tuple

import (
	"embed"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/tuple"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[tuple.Input, []int]{
		Name: "tuple", Files: files,
		Source: puzzle.Source{
			Number: 64065, Level: 2,
		},
		Validate: tuple.Input.Validate, Solve: tuple.Solve, Explain: explain,
		Examples: []puzzle.Example{
			{Input: `"{{4,2,3},{3},{2,3,4,1},{2,3}}"`, Answer: "[3,2,4,1]"},
			{Input: `"{{2},{2,1},{2,1,3},{2,1,3,4}}"`, Answer: "[2,1,3,4]"},
			{Input: `"{{1,2,3},{2,1},{1,2,4,3},{2}}"`, Answer: "[2,1,3,4]"},
			{Input: `"{{20,111},{111}}"`, Answer: "[111,20]"},
			{Input: `"{{123}}"`, Answer: "[123]"},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{2, 4, 6, 9, 13, 40, 150, tuple.MaxElements}, Quick: 4,
		Cuts: cuts, Quiz: &puzzle.Quiz[tuple.Input]{Generate: question, Pose: pose},
	}.Puzzle()
}

func explain(v *locale.Voice, in tuple.Input) puzzle.Working {
	steps := tuple.Steps(in)
	why := "tuple.why"
	if len(steps) == 1 {
		why = "tuple.why.single"
	}
	return puzzle.Working{
		Opening: v.Say("tuple.opening"), Why: v.Say(why, "first", steps[0].Newcomer),
		Steps: puzzle.Each(steps, func(i int, step tuple.Step) string {
			return v.Say("tuple.step", "size", i+1, "members", aroundNewcomer(step), "newcomer", step.Newcomer)
		}),
	}
}

// aroundNewcomer writes a set with its newcomer in bold. Of a large set it shows only the newcomer's neighbours.
func aroundNewcomer(step tuple.Step) string {
	const mostInFull = 9
	at := slices.Index(step.Members, step.Newcomer)
	from, to := 0, len(step.Members)
	if to > mostInFull {
		from, to = max(at-1, 0), min(at+2, to)
	}
	var shown []string
	if from > 0 {
		shown = append(shown, "…")
	}
	for _, member := range step.Members[from:to] {
		text := strconv.Itoa(member)
		if member == step.Newcomer {
			text = "**" + text + "**"
		}
		shown = append(shown, text)
	}
	if to < len(step.Members) {
		shown = append(shown, "…")
	}
	return "{" + strings.Join(shown, ", ") + "}"
}

func pose(_ *locale.Voice, in tuple.Input) string {
	var rows []string
	for _, set := range tuple.Sets(in) {
		rows = append(rows, "{"+format.Numbers(set, ", ")+"}")
	}
	return chat.Block(rows...)
}
