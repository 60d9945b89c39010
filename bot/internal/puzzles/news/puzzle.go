// Package news is the lesson of news clustering.
package news

import (
	"embed"
	"fmt"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/news"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[news.Input, int]{
		Files:    files,
		Solve:    news.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		IsFair:   isFair,
		Quiz:     &lesson.Quiz[news.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in news.Input) lesson.Working {
	working := lesson.Working{
		Opening: v.Say("news.opening", "first", windows(in.Str1), "second", windows(in.Str2)),
		Steps:   lesson.Lines(),
		IsTable: true,
		Why:     v.Say("news.why.none"),
	}
	intersection, union := sizes(in)
	if union == 0 {
		return working
	}
	const row = "%-3v %4v %4v %4v %4v"
	working.Opening += "\n" + v.Say("news.opening.table")
	working.Steps = lesson.Then(
		lesson.Lines(fmt.Sprintf(row, "", "str1", "str2", "min", "max")),
		lesson.EachOf(news.Steps(in), func(_ int, step news.Step) string {
			return fmt.Sprintf(row, step.Pair, step.Counts[0], step.Counts[1], step.Smaller, step.Larger)
		}),
		lesson.Lines(fmt.Sprintf(row, "", "", "", "---", "---"), fmt.Sprintf(row, "", "", "", intersection, union)))
	working.Why = v.Say("news.why", "intersection", intersection, "union", union, "answer", news.Solve(in))
	return working
}

// windows lists the first windows of a string, and strikes out those that are dropped.
func windows(text string) string {
	const most = 14
	var shown []string
	for window := range news.Windows(text) {
		if len(shown) == most {
			return strings.Join(shown, " ") + " …"
		}
		span := chat.Code(strings.ReplaceAll(window.Text, " ", "␣"))
		if !window.IsKept {
			span = "~~" + span + "~~"
		}
		shown = append(shown, span)
	}
	return strings.Join(shown, " ")
}

func sizes(in news.Input) (intersection, union int) {
	for step := range news.Steps(in) {
		intersection = step.Intersection
		union = step.Union
	}
	return intersection, union
}

// isFair is false of the few long inputs on which a 32-bit float is off by one, since the judge may pass that.
func isFair(in news.Input) bool {
	intersection, union := sizes(in)
	return union == 0 || int(float32(intersection)/float32(union)*news.Scale) == news.Solve(in)
}

// generate uses few letters, so that pairs repeat, and the symbols that lie next to the letters in ASCII.
// The second string is often the first with some changes.
func generate(g *gen.Gen, length int) news.Input {
	const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	characters := gen.OneOf(g, "ab", "abc", "aAbB", "aAzZ", "a", alphabet)
	characters += characters + gen.OneOf(g, "", " ", "1+", "_^", "@[{]", " 0123456789.-=*")
	first := g.Word(gen.OneOf(g, length, length, g.Between(news.MinLength, length)), characters)
	second := []byte(g.Word(gen.OneOf(g, length, g.Between(news.MinLength, length)), characters))
	if g.OneIn(2) {
		copy(second[g.Below(len(second)/2):], first[g.Below(len(first)/2):])
	}
	in := news.Input{Str1: first, Str2: string(second)}
	for !isFair(in) {
		in.Str1 = in.Str1[1:]
	}
	return in
}

func question(g *gen.Gen) news.Input {
	return news.Input{Str1: g.Word(4, "aaAbb"), Str2: g.Word(2, "aAb") + g.Word(2, "ab+") + g.Word(1, "ab")}
}

func pose(v *locale.Voice, in news.Input) lesson.Posed {
	return lesson.Posed{Text: v.Say("news.pose", "first", chat.Code(in.Str1), "second", chat.Code(in.Str2))}
}

// isPossible is true of a scaled fraction whose denominator is no more than the strings have windows.
func isPossible(in news.Input, answer int) bool {
	for union := 1; union <= len(in.Str1)+len(in.Str2)-2; union++ {
		for intersection := range union + 1 {
			if answer == news.Scale*intersection/union {
				return true
			}
		}
	}
	return false
}
