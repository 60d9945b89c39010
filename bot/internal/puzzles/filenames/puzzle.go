// Package filenames is the lesson of sorting file names.
package filenames

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/filenames"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[filenames.Input, []string]{
		Files:    files,
		Solve:    filenames.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		IsFair:   isFair,
		Quiz:     &lesson.Quiz[filenames.Input, []string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// longestShown is the most characters of a name, or of a part, in a line.
const longestShown = 24

func explain(v *locale.Voice, in filenames.Input) lesson.Working {
	sorted := filenames.Steps(in)
	return lesson.Working{
		Opening: v.Say("filenames.opening"),
		Steps: lesson.Then(
			lesson.Each(inInputOrder(in), func(_ int, file filenames.Step) string {
				return v.Say("filenames.step.cut", "index", file.Position, "name", lesson.Code(file.Name, longestShown),
					"key", keyOf(file))
			}),
			lesson.Lines(v.Say("filenames.sorting")),
			lesson.Each(sorted, func(i int, file filenames.Step) string {
				return v.Say(reasonOf(i, file), "index", file.Position, "name", lesson.Code(file.Name, longestShown),
					"head", headOf(file), "number", file.Number, "before", sorted[max(i-1, 0)].Number)
			})),
		Why:    v.Say("filenames.why"),
		Figure: reordering(v, sorted),
	}
}

func inInputOrder(in filenames.Input) []filenames.Step {
	cut := filenames.Steps(in)
	slices.SortFunc(cut, func(a, b filenames.Step) int { return a.Position - b.Position })
	return cut
}

// headOf has quotes, so that a space at the end shows.
func headOf(file filenames.Step) string {
	return lesson.Code(strconv.Quote(file.SmallHead), longestShown)
}

func keyOf(file filenames.Step) string { return fmt.Sprintf("(%s, %d)", headOf(file), file.Number) }

func reasonOf(place int, file filenames.Step) string {
	switch {
	case place == 0:
		return "filenames.step.first"
	case file.TiesNumber:
		return "filenames.step.tie"
	case file.TiesHead:
		return "filenames.step.number"
	}
	return "filenames.step.head"
}

// isFair is false of what the statement leaves open: no names, a sixth digit in a row, and how a symbol ranks.
func isFair(in filenames.Input) bool {
	previous := ""
	for _, file := range filenames.Steps(in) {
		if file.Tail != "" && unicode.IsDigit(rune(file.Tail[0])) || differsAtSymbol(previous, file.SmallHead) {
			return false
		}
		previous = file.SmallHead
	}
	return len(in.Files) > 0
}

func differsAtSymbol(one, other string) bool {
	for i := range min(len(one), len(other)) {
		if one[i] != other[i] {
			return !unicode.IsLetter(rune(one[i])) || !unicode.IsLetter(rune(other[i]))
		}
	}
	return false
}

// generate draws from few heads and numbers, in any case and with zeros in front, so that many names tie.
func generate(g *gen.Gen, count int) filenames.Input {
	const fewNames, longTail = 20, 45
	shape := gen.OneOf(g, "?", "??", "?-?", "? ?", "?.?", "??-")
	tails := []string{"", "", "a", "B", ".", ".z", "-1", "a20", " 3"}
	if count > fewNames {
		shape = strings.Repeat(shape, gen.OneOf(g, 1, (filenames.MaxName-filenames.MaxDigits-longTail)/len(shape)))
		tails = append(tails, gen.List(count, func() string { return "." + g.Word(g.Edgy(0, longTail-1), "azAZ09 .-") })...)
	}
	heads := gen.List(g.Between(1, 3+count/10), func() string { return headLike(g, shape) })
	numbers := gen.List(g.Between(2, 4), func() int { return gen.OneOf(g, 1, 2, 0, 9, 10, 11, 100, g.Edgy(0, 99_999)) })
	var in filenames.Input
	isTaken := map[string]bool{}
	for len(in.Files) < count {
		head := gen.OneOf(g, heads...)
		name := fmt.Sprintf("%s%0*d%s", gen.OneOf(g, head, strings.ToUpper(head), strings.ToUpper(head[:1])+head[1:]),
			gen.OneOf(g, 1, 1, 2, 3, filenames.MaxDigits), gen.OneOf(g, numbers...), gen.OneOf(g, tails...))
		if !isTaken[name] {
			isTaken[name] = true
			in.Files = append(in.Files, name)
		}
	}
	return in
}

// headLike puts a letter for each ? in the start of a shape. Heads of one shape never first differ at a symbol.
func headLike(g *gen.Gen, shape string) string {
	head := []byte(shape[:g.Edgy(1, len(shape))])
	for i := range head {
		if head[i] == '?' {
			head[i] = gen.OneOf[byte](g, 'a', 'b', 'z')
		}
	}
	return string(head)
}

func question(g *gen.Gen) filenames.Input {
	return filenames.Input{Files: gen.List(4, func() string {
		return g.Word(1, "aA") + gen.OneOf(g, "9", "09", "10", "010", "2") + gen.OneOf(g, "", ".b", ".c", "-1")
	})}
}

func pose(_ *locale.Voice, in filenames.Input) lesson.Posed {
	return lesson.Posed{Text: chat.Block(in.Files...)}
}

// isPossible is true of the same names in any order.
func isPossible(in filenames.Input, names []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(names)), slices.Sorted(slices.Values(in.Files)))
}
