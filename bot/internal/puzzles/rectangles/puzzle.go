// Package rectangles is the lesson of the block game.
package rectangles

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/rectangles"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[rectangles.Input, int]{
		Files:    files,
		Solve:    rectangles.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[rectangles.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in rectangles.Input) lesson.Working {
	steps := rectangles.Steps(in)
	var rounds, gone int
	for _, step := range steps {
		rounds = max(rounds, step.Round)
		gone = step.Total
	}
	why := v.Say("rectangles.why", "gone", gone, "blocks", len(steps), "count", rounds)
	if gone == 0 {
		why = v.Say("rectangles.why.none")
	}
	return lesson.Working{
		Opening: v.Say("rectangles.opening"),
		Steps:   lesson.Each(steps, func(_ int, step rectangles.Step) string { return stepLine(v, step) }),
		Why:     why,
		Figure:  lit(v, in, steps),
	}
}

func stepLine(v *locale.Voice, step rectangles.Step) string {
	key := "rectangles.step.freed"
	blockers := step.Blockers
	switch {
	case step.IsHopeless:
		key = "rectangles.step.hopeless"
	case step.Round == 0:
		key = "rectangles.step.blocked"
		blockers = step.Remaining
	case step.Round == 1:
		key = "rectangles.step.clear"
	}
	one, other := step.Gaps[0], step.Gaps[1]
	return v.Say(key, "block", step.Block, "round", step.Round, "blockers", format.Numbers(blockers, ", "),
		"gaps", fmt.Sprintf("(%d,%d) (%d,%d)", one.Row, one.Column, other.Row, other.Column))
}

// canGo is how many of the shapes cover no gap of their own.
const canGo = 5

// shapes lists all twelve, each as its rows. The list starts with those that can be removed.
func shapes() [][]string {
	return [][]string{
		{"#..", "###"}, {".#.", "###"}, {"..#", "###"}, {"#.", "#.", "##"}, {".#", ".#", "##"},
		{"###", "#.."}, {"###", ".#."}, {"###", "..#"}, {"##", "#.", "#."}, {"##", ".#", ".#"},
		{"#.", "##", "#."}, {".#", "##", ".#"},
	}
}

// generate mostly uses the shapes that can go, and packs them closely, so that they wait for each other.
func generate(g *gen.Gen, side int) rectangles.Input {
	open := shapes()[:canGo]
	kinds := gen.OneOf(g, open, slices.Concat(open, open, shapes()), shapes())
	most := min(side*side/7+1, rectangles.MaxBlock)
	return board(g, side, kinds, g.Distinct(most, 1, gen.OneOf(g, most, rectangles.MaxBlock)))
}

// board tries a few places for each numbered block, and leaves it out if none is free.
func board(g *gen.Gen, side int, kinds [][]string, numbers []int) rectangles.Input {
	const tries = 4
	in := rectangles.Input{Board: gen.List(side, func() []int { return make([]int, side) })}
	isTaken := func(cell rectangles.Cell) bool { return in.Board[cell.Row][cell.Column] != 0 }
	for _, number := range numbers {
		for range tries {
			if cells := somewhere(g, side, gen.OneOf(g, kinds...)); !slices.ContainsFunc(cells, isTaken) {
				for _, cell := range cells {
					in.Board[cell.Row][cell.Column] = number
				}
				break
			}
		}
	}
	return in
}

func somewhere(g *gen.Gen, side int, shape []string) (cells []rectangles.Cell) {
	top, left := g.Between(0, side-len(shape)), g.Between(0, side-len(shape[0]))
	for row, marks := range shape {
		for column, mark := range marks {
			if mark == '#' {
				cells = append(cells, rectangles.Cell{Row: top + row, Column: left + column})
			}
		}
	}
	return cells
}

func question(g *gen.Gen) rectangles.Input {
	return board(g, 7, slices.Concat(shapes()[:canGo], shapes()[:canGo], shapes()), []int{1, 2, 3, 4, 5})
}

func pose(v *locale.Voice, in rectangles.Input) lesson.Posed {
	var rows []string
	for _, row := range in.Board {
		rows = append(rows, strings.ReplaceAll(format.Numbers(row, " "), "0", "."))
	}
	return lesson.Posed{Text: v.Say("rectangles.pose"), Figure: unlit(v, in), Diagram: chat.Block(rows...)}
}

func isPossible(in rectangles.Input, gone int) bool {
	return gone >= 0 && gone <= len(rectangles.Steps(in))
}
