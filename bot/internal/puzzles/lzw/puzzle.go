// Package lzw is the lesson of compression with a growing dictionary.
package lzw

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
	"github.com/starshot/starshot/games/lzw"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[lzw.Input, []int]{
		Files:    files,
		Solve:    lzw.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[lzw.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// letters is the number of Z, after which the new entries come.
const letters = 26

func numberOf(letter byte) int { return int(letter-'A') + 1 }

func explain(v *locale.Voice, in lzw.Input) lesson.Working {
	const longestCut = 60
	steps := slices.Collect(lzw.Steps(in))
	var pieces []string
	for _, step := range steps {
		pieces = append(pieces, step.Piece)
	}
	return lesson.Working{
		Opening: v.Say("lzw.opening"),
		Steps:   lesson.Each(steps, func(_ int, step lzw.Step) string { return stepLine(v, step) }),
		Why:     v.Say("lzw.why", "pieces", lesson.Code(strings.Join(pieces, " "), longestCut)),
		Figure:  cutMessage(v, in, steps),
	}
}

func stepLine(v *locale.Voice, step lzw.Step) string {
	const longestPiece, mostGrowth = 16, 4
	key := "lzw.step"
	if step.Entry == "" {
		key = "lzw.step.last"
	}
	var growth []string
	for length := 1; length < len(step.Piece) && length < mostGrowth; length++ {
		growth = append(growth, chat.Code(step.Piece[:length]))
	}
	if len(step.Piece) > mostGrowth {
		growth = append(growth[:1], "…")
	}
	growth = append(growth, lesson.Code(step.Piece, longestPiece))
	return v.Say(key, "growth", strings.Join(growth, " → "), "number", step.Number,
		"entry", lesson.Code(step.Entry, longestPiece), "entryNumber", step.EntryNumber)
}

// generate mostly uses few letters or repeats a word, so that entries grow long, and are used as soon as made.
// With all the letters, the dictionary grows largest.
func generate(g *gen.Gen, length int) lzw.Input {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	characters := gen.OneOf(g, "AB", "AAAZ", "AYZ", g.Word(3, alphabet), alphabet)
	word := g.Word(gen.OneOf(g, length, length, g.Between(1, 4)), characters)
	return lzw.Input{Msg: strings.Repeat(word, length)[:length]}
}

func question(g *gen.Gen) lzw.Input { return lzw.Input{Msg: "AB" + g.Word(g.Between(4, 5), "AB")} }

func pose(v *locale.Voice, in lzw.Input) lesson.Posed {
	return lesson.Posed{Text: v.Say("lzw.pose", "message", chat.Code(in.Msg))}
}

// isPossible is true of numbers that start as the right ones do, and name only letters of the message,
// or entries that have been made by then.
func isPossible(in lzw.Input, numbers []int) bool {
	const obvious = 2
	for i, number := range numbers {
		isLetter := number <= letters && strings.ContainsRune(in.Msg, rune('A'+number-1))
		if !isLetter && (number <= letters || number > letters+i) {
			return false
		}
	}
	right := lzw.Solve(in)
	shared := min(obvious, len(right))
	return len(numbers) >= min(len(right), obvious+1) && len(numbers) <= len(in.Msg) &&
		slices.Equal(numbers[:shared], right[:shared])
}
