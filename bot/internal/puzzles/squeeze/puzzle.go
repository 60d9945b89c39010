// Package squeeze is the lesson of the string compression puzzle.
package squeeze

import (
	"embed"
	"iter"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/squeeze"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[squeeze.Input, int]{
		Files:    files,
		Solve:    squeeze.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[squeeze.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// longestQuote is the most characters of a string that a line shows.
const longestQuote = 48

func explain(v *locale.Voice, in squeeze.Input) lesson.Working {
	best := squeeze.Best(in)
	why := "squeeze.why"
	if len(best.Text) == len(in.S) {
		why = "squeeze.why.none"
	}
	return lesson.Working{
		Opening: v.Say("squeeze.opening"),
		Steps:   steps(v, in, best),
		Why: v.Say(why, "size", best.Size, "text", lesson.Code(best.Text, longestQuote),
			"length", len(best.Text), "whole", len(in.S)),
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
	return v.Say(key, "size", step.Size, "pieces", lesson.Code(strings.Join(runs, " "), longestQuote),
		"text", lesson.Code(step.Text, longestQuote), "length", len(step.Text))
}

const alphabet = "abcdefghijklmnopqrstuvwxyz"

// generate strings together runs whose counts are at the edges of their numbers of digits.
// Pieces may be as long as half the string, off the cuts, or one letter apart, and the end falls anywhere in one.
func generate(g *gen.Gen, longest int) squeeze.Input {
	length := gen.OneOf(g, longest, longest, longest-1, g.Between(1, longest))
	letters := gen.OneOf(g, "ab", "abc", alphabet)
	if g.OneIn(12) {
		return squeeze.Input{S: strings.Repeat(g.Word(1, letters), length)}
	}
	half := max(length/2, 1)
	size := gen.OneOf(g, 1, 1, 2, 3, g.Between(1, half), g.Edgy(1, half))
	s := g.Word(gen.OneOf(g, 0, 0, 0, 1, size), letters)
	piece := g.Word(size, letters)
	for len(s) < length {
		count := gen.OneOf(g, 1, 1, 2, 2, 3, g.Between(9, 11))
		if length > 100*size && g.OneIn(3) {
			count = gen.OneOf(g, 99, 100, 101, g.Between(1, length))
		}
		s += strings.Repeat(piece, count)
		at := g.Edgy(0, size-1)
		piece = gen.OneOf(g, g.Word(size, letters), g.Word(size, letters),
			piece[:at]+g.Word(1, letters)+piece[at+1:], piece[1:]+piece[:1])
	}
	return squeeze.Input{S: s[:length]}
}

// question has two repeats that want different sizes, and perhaps a letter that shifts them or is left over.
func question(g *gen.Gen) squeeze.Input {
	parts := []string{
		gen.OneOf(g, "abab", "ababab", "abcabc", "aabaab", "abbabb"),
		gen.OneOf(g, "dd", "ddd", "dddd", "dede"),
		gen.OneOf(g, "", "x", "x"),
	}
	return squeeze.Input{S: strings.Join(gen.Shuffled(g, parts), "")}
}

func pose(_ *locale.Voice, in squeeze.Input) lesson.Posed { return lesson.Posed{Text: chat.Code(in.S)} }

// isPossible is true of a length that has room for each letter and a count.
// No repeat of a question is long enough to save more than half.
func isPossible(in squeeze.Input, length int) bool {
	letters := slices.Compact(slices.Sorted(slices.Values([]byte(in.S))))
	return length > len(letters) && length >= len(in.S)/2 && length <= len(in.S)
}
