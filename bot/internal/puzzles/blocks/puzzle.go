// Package blocks is the lesson of Friends 4 Block.
package blocks

import (
	"embed"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/blocks"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// A phone's line holds three boards of widestThree, or two of largestShown.
const widestThree, largestShown = 8, 13

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[blocks.Input, int]{
		Files:    files,
		Solve:    blocks.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[blocks.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in blocks.Input) lesson.Working {
	steps := blocks.Steps(in)
	opening := "blocks.opening"
	isShown := max(in.M, in.N) <= largestShown
	switch {
	case steps == nil:
		return lesson.Working{Steps: lesson.Lines(), Why: v.Say("blocks.why.none"), Figure: plainBoard(v, in)}
	case !isShown:
		opening = "blocks.opening.large"
	case in.N > widestThree:
		opening = "blocks.opening.wide"
	}
	return lesson.Working{
		Opening: v.Say(opening), Why: why(v, in, steps), Figure: rounds(v, in, steps),
		Steps: lesson.Each(steps, func(i int, step blocks.Step) string {
			if !isShown {
				return roundLine(v, i, step)
			}
			return chat.Lines(roundLine(v, i, step), stages(step))
		}),
	}
}

func roundLine(v *locale.Voice, i int, step blocks.Step) string {
	key := "blocks.step"
	twice := 4*len(step.Squares) - step.Removed
	if twice > 0 {
		key = "blocks.step.overlap"
	}
	return v.Say(key, "round", i+1, "count", len(step.Squares), "twice", twice, "removed", step.Removed)
}

// stages shows a round's boards, the first with its squares in small letters.
func stages(step blocks.Step) string {
	marked := make([]string, len(step.Before))
	for row, cells := range step.Before {
		for column, block := range cells {
			if rune(step.Cleared[row][column]) != block {
				block += 'a' - 'A'
			}
			marked[row] += string(block)
		}
	}
	if len(marked[0]) > widestThree {
		return chat.Block(format.Beside("  ", marked, step.Fallen)...)
	}
	return chat.Block(format.Beside("  ", marked, step.Cleared, step.Fallen)...)
}

func why(v *locale.Voice, in blocks.Input, steps []blocks.Step) string {
	first := steps[0].Removed
	total := blocks.Solve(in)
	key := "blocks.why.chain"
	if len(steps) == 1 {
		key = "blocks.why.once"
	}
	return v.Say(key, "first", first, "later", total-first, "total", total)
}

// generate makes boards of any shape: long chains, or a scatter of few kinds, whose squares overlap and touch.
func generate(g *gen.Gen, side int) blocks.Input {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	m := gen.OneOf(g, g.Edgy(blocks.MinSide, side), side)
	n := gen.OneOf(g, g.Edgy(blocks.MinSide, side), side)
	kinds := g.Word(2, letters) + g.Word(1, "AOXZ")
	if g.OneIn(2) {
		return chained(g, m, n, m*n, gen.OneOf(g, kinds, letters))
	}
	last := kinds[2:]
	return chained(g, m, n, 0, gen.OneOf(g, kinds, kinds[1:], kinds[1:], kinds[1:]+last, kinds+last+last, last))
}

// chained plays backwards: it tries so many times to push a square in where that breaks the last one.
// It fills what room is left at random.
func chained(g *gen.Gen, m, n, tries int, kinds string) blocks.Input {
	columns := make([]string, n) // each from the floor
	left := g.Below(n - 1)
	height := 0
	for range tries {
		next := min(max(left+g.Between(-1, 1), 0), n-2)
		one, other := len(columns[next]), len(columns[next+1])
		if max(one, other)+2 <= m {
			height = min(height+1, one, other)
			if next != left {
				height = g.Edgy(0, height)
			}
			pair := strings.Repeat(g.Word(1, kinds), 2)
			for _, i := range []int{next, next + 1} {
				columns[i] = columns[i][:height] + pair + columns[i][height:]
			}
		}
		left = next
	}
	in := blocks.Input{M: m, N: n, Board: make([]string, m)}
	for _, column := range columns {
		for i, block := range column + g.Word(m-len(column), kinds) {
			in.Board[m-1-i] += string(block)
		}
	}
	return in
}

func question(g *gen.Gen) blocks.Input { return chained(g, 4, 4, g.Between(1, 2), "AABBC") }

func pose(v *locale.Voice, in blocks.Input) lesson.Posed {
	return lesson.Posed{Figure: plainBoard(v, in), Diagram: chat.Block(format.Spread(in.Board)...)}
}

// isPossible is true of a count that squares can cover, which 5 is not.
func isPossible(in blocks.Input, count int) bool {
	return count >= 4 && count != 5 && count <= in.M*in.N
}
