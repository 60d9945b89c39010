// Package secretmap is the lesson of the secret map.
package secretmap

import (
	"embed"
	"fmt"
	"math/bits"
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
	"github.com/starshot/starshot/games/secretmap"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[secretmap.Input, []string]{
		Files:    files,
		Solve:    secretmap.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[secretmap.Input, []string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in secretmap.Input) lesson.Working {
	steps := secretmap.Steps(in)
	var first, second, either, padded int
	for _, step := range steps {
		first += walls(step.First)
		second += walls(step.Second)
		either += walls(step.Either)
		if step.Drawn[0] == secretmap.Open {
			padded++
		}
	}
	why := v.Say("secretmap.why", "first", first, "second", second, "both", first+second-either, "walls", either)
	if padded > 0 {
		why += " " + v.Say("secretmap.why.padded", "count", padded, "n", in.N)
	}
	return lesson.Working{
		Opening: v.Say("secretmap.opening", "n", in.N),
		Steps:   lesson.Each(steps, func(row int, step secretmap.Step) string { return stacked(in.N, row, step) }),
		IsTable: true,
		Why:     why,
		Figure:  overlaid(v, in, either),
	}
}

func walls(row int) int { return bits.OnesCount(uint(row)) }

// stacked puts each cell under the digits that make it. The widest maps leave no room for a row's index.
func stacked(n, row int, step secretmap.Step) string {
	const widestIndexed = 13
	index := ""
	if n <= widestIndexed {
		index = fmt.Sprintf("[%d]", row)
	}
	nameWidth := len("arr1" + index)
	numberWidth := len(strconv.Itoa(1<<n - 1))
	line := func(name string, number int) string {
		return fmt.Sprintf("%-*s %*d %0*b", nameWidth, name, numberWidth, number, n, number)
	}
	return chat.Lines(line("arr1"+index, step.First), line("arr2"+index, step.Second), line("OR", step.Either),
		fmt.Sprintf("%*s %q", nameWidth+numberWidth, "", step.Drawn))
}

// generate makes rows that are empty, full, short or alike, and at times leaves the outer columns open.
func generate(g *gen.Gen, side int) secretmap.Input {
	in := secretmap.Input{N: side}
	if side < secretmap.MaxSide {
		in.N -= g.Below(min(side, 4))
	}
	full := 1<<in.N - 1
	mask := gen.OneOf(g, full, full, full, full>>1, full>>g.Below(in.N+1), full-1)
	row := func() int {
		some := g.Below(full + 1)
		one := 1 << g.Below(in.N)
		return gen.OneOf(g, 0, some, some, some>>g.Below(in.N), full, one, one-1, full-one)
	}
	for range in.N {
		first := row()
		other := row()
		in.Arr1 = append(in.Arr1, first&mask)
		in.Arr2 = append(in.Arr2, gen.OneOf(g, 0, other, other, other, first, full-first)&mask)
	}
	return in
}

// question never puts two open cells side by side, since such spaces cannot be counted on a button.
func question(g *gen.Gen) secretmap.Input {
	in := secretmap.Input{N: 3}
	for range in.N {
		either := gen.OneOf(g, 0b010, 0b011, 0b101, 0b110, 0b111)
		first := either & g.Below(1<<in.N)
		shared := first & g.Below(1<<in.N)
		in.Arr1 = append(in.Arr1, first)
		in.Arr2 = append(in.Arr2, either-first+shared)
	}
	return in
}

func pose(v *locale.Voice, in secretmap.Input) lesson.Posed {
	return lesson.Posed{Text: v.Say("secretmap.pose", "n", in.N,
		"first", chat.Code(format.Numbers(in.Arr1, " ")), "second", chat.Code(format.Numbers(in.Arr2, " ")))}
}

// isPossible is true of a square map whose spaces can be counted.
func isPossible(in secretmap.Input, rows []string) bool {
	return len(rows) == in.N && !slices.ContainsFunc(rows, func(row string) bool {
		return len(row) != in.N || strings.Contains(row, "  ")
	})
}
