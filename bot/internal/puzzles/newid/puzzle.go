// Package newid shows the new ID puzzle.
package newid

import (
	"embed"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/newid"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[newid.Input, string]{
		Name: "newid", Files: files,
		Source: puzzle.Source{
			Number: 72410, Level: 1,
		},
		Validate: newid.Input.Validate, Solve: newid.Solve, Explain: explain,
		Examples: []puzzle.Example{
			{Input: `"...!@BaT#*..y.abcdefghijklm"`, Answer: `"bat.y.abcdefghi"`},
			{Input: `"z-+.^."`, Answer: `"z--"`},
			{Input: `"=.="`, Answer: `"aaa"`},
			{Input: `"123_.def"`, Answer: `"123_.def"`},
			{Input: `"abcdefghijklmn.p"`, Answer: `"abcdefghijklmn"`},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{3, 8, 18, 24, 40, 200, newid.MaxInput}, Quick: 5,
		Cuts: cuts, Quiz: &puzzle.Quiz[newid.Input]{Generate: question},
	}.Puzzle()
}

func explain(v *locale.Voice, in newid.Input) puzzle.Working {
	steps := newid.Steps(in)
	return puzzle.Working{
		Opening: v.Say("newid.opening"), Why: why(v, steps),
		Steps: puzzle.Each(steps, func(_ int, step newid.Step) string {
			number := strconv.Itoa(int(step.Rule))
			if step.After == step.Before {
				return "**" + number + ".** " + v.Say("newid.idle."+number)
			}
			key := "newid.step." + number
			if exposesDot(step) {
				key += ".dot"
			}
			after := v.Say("newid.nothing")
			if step.After != "" {
				after = quote(step.After)
			}
			return "**" + number + ".** " + v.Say(key, "touched", quote(touched(step))) + "\n→ " + after
		}),
	}
}

// why names the places at which the order of the rules mattered.
func why(v *locale.Voice, steps []newid.Step) string {
	if steps[0].Before == steps[len(steps)-1].After {
		return v.Say("newid.why.legal")
	}
	sentences := []string{v.Say("newid.why")}
	for _, step := range steps {
		if joinsDots(step) {
			sentences = append(sentences, v.Say("newid.why.joined"))
		} else if exposesDot(step) {
			sentences = append(sentences, v.Say("newid.why.exposed"))
		}
	}
	return strings.Join(sentences, " ")
}

func joinsDots(step newid.Step) bool {
	return step.Rule == newid.Filter && strings.Contains(step.Rule.Apply(newid.MergeDots.Apply(step.Before)), "..")
}

func exposesDot(step newid.Step) bool {
	return step.Rule == newid.Cut && len(step.Before) > newid.MaxID && len(step.After) < newid.MaxID
}

// touched lists the stretches that a step changes, drops or adds, with spaces between.
func touched(step newid.Step) string {
	switch step.Rule {
	case newid.Fill, newid.Pad:
		return step.After[len(step.Before):]
	case newid.Cut:
		return step.Before[newid.MaxID:]
	case newid.MergeDots:
		var runs []string
		for run := range strings.FieldsFuncSeq(step.Before, func(c rune) bool { return c != '.' }) {
			if len(run) > 1 {
				runs = append(runs, run)
			}
		}
		return strings.Join(runs, " ")
	}
	isKept := func(c rune) bool { return step.Rule.Apply(string(c)) == string(c) }
	return strings.Join(strings.FieldsFunc(step.Before, isKept), " ")
}

func quote(text string) string {
	const phoneLine = 32
	return chat.Code(puzzle.Shorten(text, phoneLine))
}
