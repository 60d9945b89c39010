// Package tuple is the lesson of the tuple puzzle.
package tuple

import (
	"embed"
	"slices"
	"strconv"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/tuple"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[tuple.Input, []int]{
		Files:    files,
		Solve:    tuple.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[tuple.Input, []int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in tuple.Input) lesson.Working {
	steps := tuple.Steps(in)
	why := "tuple.why"
	if len(steps) == 1 {
		why = "tuple.why.single"
	}
	return lesson.Working{
		Opening: v.Say("tuple.opening"), Why: v.Say(why, "first", steps[0].Newcomer),
		Steps: lesson.Each(steps, func(i int, step tuple.Step) string {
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

// generate draws small numbers, numbers that are parts of each other, and numbers up to the limit.
// Sets and members mostly come in any order, and sometimes in one that a solution might count on.
func generate(g *gen.Gen, count int) tuple.Input {
	draws := []func() int{
		func() int { return g.Between(1, max(count, 9)) },
		func() int { return lookAlike(g, count) },
		func() int { return g.Edgy(tuple.MaxElement/10, tuple.MaxElement) },
		func() int { return g.Edgy(1, tuple.MaxElement) },
	}
	draws = gen.OneOf(g, draws[:1], draws[1:2], draws[2:3], draws, draws)
	memberOrder := g.Below(8)
	setOrder := g.Below(6)
	var elements []int
	for len(elements) < count {
		if next := gen.OneOf(g, draws...)(); !slices.Contains(elements, next) {
			elements = append(elements, next)
		}
	}
	sets := setsOf(elements)
	for _, set := range sets {
		if memberOrder == 1 {
			slices.Sort(set)
		} else if memberOrder > 1 {
			gen.Shuffled(g, set)
		}
	}
	if setOrder == 1 {
		slices.Reverse(sets)
	} else if setOrder > 1 {
		gen.Shuffled(g, sets)
	}
	return write(sets)
}

// lookAlike picks among numbers with few different digits, of which there are enough for a tuple of some count.
func lookAlike(g *gen.Gen, count int) int {
	digits := "120"
	if count > 13 {
		digits = "12340"
	}
	number, _ := strconv.Atoi(g.Word(1, digits[:len(digits)-1]) + g.Word(g.Below(len(digits)), digits))
	return number
}

func setsOf(elements []int) (sets [][]int) {
	for i := range elements {
		sets = append(sets, slices.Clone(elements[:i+1]))
	}
	return sets
}

func write(sets [][]int) tuple.Input {
	texts := make([]string, len(sets))
	for i, set := range sets {
		texts[i] = format.Numbers(set, ",")
	}
	return tuple.Input{S: "{{" + strings.Join(texts, "},{") + "}}"}
}

func question(g *gen.Gen) tuple.Input {
	sets := setsOf(gen.Shuffled(g, []int{1, 2, 4, 7, 12}))
	for _, set := range sets {
		gen.Shuffled(g, set)
	}
	return write(gen.Shuffled(g, sets))
}

func pose(_ *locale.Voice, in tuple.Input) lesson.Posed {
	var rows []string
	for _, set := range tuple.Sets(in) {
		rows = append(rows, "{"+format.Numbers(set, ", ")+"}")
	}
	return lesson.Posed{Text: chat.Block(rows...)}
}

// isPossible is true of the right numbers in any order that starts with the one that stands alone.
func isPossible(in tuple.Input, elements []int) bool {
	right := tuple.Solve(in)
	hasAll := slices.Equal(slices.Sorted(slices.Values(elements)), slices.Sorted(slices.Values(right)))
	return hasAll && elements[0] == right[0]
}
