// Package platforms is the lesson of the puzzle of the vanishing platforms.
package platforms

import (
	"embed"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/platforms"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[platforms.Input, int]{
		Files:    files,
		Solve:    platforms.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[platforms.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in platforms.Input) lesson.Working {
	steps := platforms.Steps(in)
	moves := len(steps) - 1
	why := "platforms.why"
	if moves == 0 {
		why = "platforms.why.stuck"
	}
	return lesson.Working{
		Opening: v.Say("platforms.opening"),
		Steps:   lesson.Each(steps, func(turn int, step platforms.Step) string { return stepLine(v, turn, step) }),
		Why:     v.Say(why, "count", moves, "winner", playerOf(moves+1), "loser", playerOf(moves)),
		Figure:  play(v, in, steps),
	}
}

// playerOf names who moves in a turn, counted from 0.
func playerOf(turn int) string { return picture.PlayerLetter(turn % 2) }

func stepLine(v *locale.Voice, turn int, step platforms.Step) string {
	var key string
	switch {
	case step.HasFallen:
		key = "fallen"
	case len(step.Moves) == 0:
		key = "stuck"
	case len(step.Moves) == 1:
		key = "only"
	case step.Best.Score%2 == 1:
		key = "win"
	default:
		key = "loss"
	}
	var options []string
	for _, move := range step.Moves {
		options = append(options, fmt.Sprintf("%s 1+%d=%d", arrow(step.Mover, move.To), move.Score-1, move.Score))
	}
	return v.Say("platforms.step."+key, "player", playerOf(turn),
		"cell", fmt.Sprintf("(%d,%d)", step.Mover.Row, step.Mover.Column), "options", strings.Join(options, ", "),
		"best", arrow(step.Mover, step.Best.To), "score", step.Best.Score)
}

func arrow(from, to platforms.Cell) string {
	switch {
	case to.Row < from.Row:
		return "↑"
	case to.Row > from.Row:
		return "↓"
	case to.Column < from.Column:
		return "←"
	}
	return "→"
}

// generate makes a board of about so many cells. The players often share a cell, or soon meet.
func generate(g *gen.Gen, cells int) platforms.Input {
	const side = platforms.MaxSide
	rows := g.Between((cells+side-1)/side, min(cells, side))
	columns := cells / rows
	in := platforms.Input{Board: g.Grid(rows, columns, gen.OneOf(g, []int{1}, []int{1, 1, 1, 1, 0}, []int{1, 1, 0})...)}
	start := func() []int {
		row, column := g.Below(rows), g.Below(columns)
		in.Board[row][column] = 1
		return []int{row, column}
	}
	in.ALoc = start()
	in.BLoc = start()
	return in
}

// question puts the players on two of six platforms that hang together.
func question(g *gen.Gen) platforms.Input {
	shape := gen.OneOf(g, "111 111", "1111 0110", "1110 0111", "1111 1100", "111 110 010", "110 111 010", "110 110 011")
	var in platforms.Input
	var starts [][]int
	for row, digits := range strings.Fields(shape) {
		in.Board = append(in.Board, make([]int, len(digits)))
		for column, digit := range digits {
			if digit == '1' {
				in.Board[row][column] = 1
				starts = append(starts, []int{row, column})
			}
		}
	}
	gen.Shuffled(g, starts)
	in.ALoc = starts[0]
	in.BLoc = starts[1]
	return in
}

func pose(v *locale.Voice, in platforms.Input) lesson.Posed {
	lines := make([]string, len(in.Board))
	for row, cells := range in.Board {
		for column, cell := range cells {
			switch at := []int{row, column}; {
			case slices.Equal(at, in.ALoc):
				lines[row] += "A"
			case slices.Equal(at, in.BLoc):
				lines[row] += "B"
			default:
				lines[row] += string(".#"[cell])
			}
		}
	}
	return lesson.Posed{
		Text:    v.Say("platforms.pose"),
		Figure:  opening(v, in, strings.Join(lines, " / ")),
		Diagram: chat.Lines(chat.Block(format.Spread(lines)...), v.Say("platforms.pose.diagram")),
	}
}

// isPossible is true of fewer moves than platforms. In a question each player can move once, unless A steps onto B.
func isPossible(in platforms.Input, moves int) bool {
	board := positionOf(in)
	least := 2
	if slices.ContainsFunc(upDownLeftRight(), func(shift int) bool { return board.mover+shift == board.waiter }) {
		least = 1
	}
	return least <= moves && moves < bits.OnesCount64(board.platforms)
}
