// Package squeeze shows the string compression puzzle.
package squeeze

import (
	"embed"
	"iter"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/squeeze"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[squeeze.Input, int]{
		Name: "squeeze", Files: files,
		Source: puzzle.Source{
			Number: 60057, Level: 2,
		},
		Validate: squeeze.Input.Validate, Solve: squeeze.Solve, Explain: explain,
		Examples: []puzzle.Example{
			{Input: `"abcabcdede"`, Answer: "8"},
			{Input: `"aabbaccc"`, Answer: "7"},
			{Input: `"ababcdcdababcdcd"`, Answer: "9"},
			{Input: `"abcabcabcabcdededededede"`, Answer: "14"},
			{Input: `"xababcdcdababcdcd"`, Answer: "17"},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{5, 9, 14, 24, 40, 130, 400, squeeze.MaxLength}, Quick: 5,
		Cuts: cuts, Quiz: &puzzle.Quiz[squeeze.Input]{Generate: question},
	}.Puzzle()
}

func explain(v *locale.Voice, in squeeze.Input) puzzle.Working {
	best := squeeze.Best(in)
	why := "squeeze.why"
	if len(best.Text) == len(in.S) {
		why = "squeeze.why.none"
	}
	return puzzle.Working{
		Opening: v.Say("squeeze.opening"), Steps: steps(v, in, best),
		Why: v.Say(why, "size", best.Size, "text", quote(best.Text), "length", len(best.Text), "whole", len(in.S)),
	}
}

// steps shows the cuts of each size. Of a long string, sizes in a row at which nothing repeats share a line.
func steps(v *locale.Voice, in squeeze.Input, best squeeze.Step) iter.Seq[string] {
	const longestInFull = 20
	return func(yield func(string) bool) {
		idle := 0
		for step := range squeeze.Steps(in) {
			if len(in.S) > longestInFull && step.Text == in.S {
				idle++
				continue
			}
			if !yield(chat.Lines(idleLine(v, in, step.Size-1, idle), stepLines(v, in, step, best))) {
				return
			}
			idle = 0
		}
		if idle > 0 {
			yield(idleLine(v, in, len(in.S)/2, idle))
		}
	}
}

// idleLine covers a count of sizes, up to the last.
func idleLine(v *locale.Voice, in squeeze.Input, last, count int) string {
	if count == 0 {
		return ""
	}
	return v.Say("squeeze.idle", "first", last-count+1, "last", last, "length", len(in.S))
}

func stepLines(v *locale.Voice, in squeeze.Input, step, best squeeze.Step) string {
	key := "squeeze.step"
	if step.Text == in.S {
		key = "squeeze.step.same"
	} else if len(step.Text) == len(best.Text) && len(best.Text) < len(in.S) {
		key = "squeeze.step.best"
	}
	var runs []string
	for _, run := range step.Runs {
		pieces := strings.Join(slices.Repeat([]string{run.Piece}, run.Count), " ")
		if run.Count > 1 {
			pieces = "[" + pieces + "]"
		}
		runs = append(runs, pieces)
	}
	return v.Say(key, "size", step.Size, "pieces", quote(strings.Join(runs, " ")),
		"text", quote(step.Text), "length", len(step.Text))
}

func quote(text string) string {
	const longest = 48
	return chat.Code(puzzle.Shorten(text, longest))
}
