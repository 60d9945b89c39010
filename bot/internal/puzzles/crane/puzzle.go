// Package crane is the lesson of the claw machine.
package crane

import (
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/crane"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[crane.Input, int]{
		Files:    files,
		Solve:    crane.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[crane.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in crane.Input) lesson.Working {
	steps := crane.Steps(in)
	dolls := crane.Solve(in)
	why := v.Say("crane.why", "pairs", dolls/2, "dolls", dolls)
	uncovered := slices.DeleteFunc(slices.Clone(steps), func(step crane.Step) bool { return !step.WasCovered })
	if len(uncovered) > 0 {
		why += " " + v.Say("crane.why.uncovered", "count", len(uncovered))
	}
	return lesson.Working{
		Opening: v.Say("crane.opening"),
		Steps: lesson.Each(steps, func(i int, step crane.Step) string {
			return v.Say(keyOf(step), "move", i+1, "column", step.Column+1, "doll", step.Doll,
				"basket", basketTop(crane.Basket(steps[:i+1])))
		}),
		Why:    why,
		Figure: game(v, in, steps),
	}
}

func keyOf(step crane.Step) string {
	switch {
	case step.Doll == 0:
		return "crane.step.empty"
	case step.WasCovered:
		return "crane.step.uncovered"
	case step.Pairs:
		return "crane.step.pair"
	}
	return "crane.step"
}

func basketTop(basket []int) string {
	const shown = 6
	if len(basket) > shown {
		return chat.Code("[… " + format.Numbers(basket[len(basket)-shown:], " ") + "]")
	}
	return chat.Code("[" + format.Numbers(basket, " ") + "]")
}

// piles fills each column to a height, with some kinds of doll.
func piles(g *gen.Gen, side int, heights, dolls []int) [][]int {
	board := gen.List(side, func() []int { return make([]int, side) })
	for column, height := range heights {
		for row := side - height; row < side; row++ {
			board[row][column] = gen.OneOf(g, dolls...)
		}
	}
	return board
}

// generate uses few kinds of doll, so that pairs chain, and columns that are empty or full.
func generate(g *gen.Gen, side int) crane.Input {
	dolls := []int{1, 2, gen.OneOf(g, 3, 11, 12, crane.MaxDoll), g.Between(1, crane.MaxDoll)}
	most := side * side
	if side == crane.MaxSide {
		most = crane.MaxMoves
	}
	moves := g.Numbers(gen.OneOf(g, g.Between(1, 2*side), g.Between(1, most), most), 1, side)
	heights := gen.List(side, func() int { return g.Edgy(0, side) })
	return crane.Input{Board: piles(g, side, heights, dolls[:g.Between(1, 4)]), Moves: moves}
}

func question(g *gen.Gen) crane.Input {
	const side = crane.MinSide
	board := piles(g, side, g.Numbers(side, 1, 3), []int{1, 2, 1, 2, 3})
	return crane.Input{Board: board, Moves: g.Numbers(g.Between(6, 8), 1, side)}
}

func pose(v *locale.Voice, in crane.Input) lesson.Posed {
	var rows []string
	for _, cells := range in.Board {
		rows = append(rows, strings.ReplaceAll(format.Numbers(cells, " "), "0", "."))
	}
	return lesson.Posed{
		Text:    v.Say("crane.pose", "moves", chat.Code(format.Numbers(in.Moves, " "))),
		Figure:  start(v, in),
		Diagram: chat.Block(rows...),
	}
}

// isPossible is true of whole pairs, for which there are enough moves.
func isPossible(in crane.Input, dolls int) bool {
	return dolls >= 0 && dolls <= len(in.Moves) && dolls%2 == 0
}
