// Package escape is the lesson of the maze escape commands.
package escape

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
	"github.com/starshot/starshot/games/escape"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[escape.Input, string]{
		Files:    files,
		Solve:    escape.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		Quiz:     &lesson.Quiz[escape.Input, string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in escape.Input) lesson.Working {
	working := lesson.Working{
		Opening: v.Say("escape.opening", "start", place(in.StartRow, in.StartColumn),
			"exit", place(in.ExitRow, in.ExitColumn), "distance", in.Distance(),
			"rows", max(in.StartRow-in.ExitRow, in.ExitRow-in.StartRow),
			"columns", max(in.StartColumn-in.ExitColumn, in.ExitColumn-in.StartColumn)),
		Steps:  lesson.EachOf(escape.Steps(in), func(i int, step escape.Step) string { return moveLine(v, i, step) }),
		Figure: maze(v, in, slices.Collect(escape.Steps(in))),
	}
	key := "escape.why"
	switch {
	case in.Spare() < 0:
		key = "escape.why.far"
	case in.Spare()%2 != 0:
		key = "escape.why.odd"
	default:
		working.Opening += "\n" + v.Say("escape.opening.moves")
	}
	working.Why = v.Say(key, "moves", in.Moves, "distance", in.Distance(), "spare", in.Spare())
	return working
}

// refute speaks only where one of the two answers says that there is no way.
func refute(v *locale.Voice, in escape.Input, wrong string) string {
	if escape.Solve(in) == escape.Impossible {
		return v.Say("escape.wrong.impossible")
	} else if wrong == escape.Impossible {
		return v.Say("escape.wrong.possible")
	}
	return ""
}

func place(row, column int) string { return fmt.Sprintf("(%d,%d)", row, column) }

func moveLine(v *locale.Voice, i int, step escape.Step) string {
	line := v.Say("escape.step", "move", i+1, "letter", string(step.Letter), "place", place(step.Row, step.Column),
		"distance", step.Distance, "left", step.Distance+step.Spare)
	if step.Outside != "" {
		line += " · " + v.Say("escape.step.outside", "letters", spaced(step.Outside))
	}
	if step.TooFar != "" {
		line += " · " + v.Say("escape.step.far", "letters", spaced(step.TooFar))
	}
	return line
}

func spaced(letters string) string { return chat.Code(format.Spread([]string{letters})[0]) }

// placed puts the start and the exit on different cells, often at an edge.
func placed(g *gen.Gen, rows, columns int) escape.Input {
	in := escape.Input{
		Rows: rows, Columns: columns,
		StartRow: g.Edgy(1, rows), StartColumn: g.Edgy(1, columns),
		ExitRow: g.Edgy(1, rows), ExitColumn: g.Edgy(1, columns),
	}
	if in.Distance() == 0 {
		in.ExitColumn = in.ExitColumn%columns + 1
	}
	return in
}

// generate mostly gives a route with moves to spare, and otherwise one move too many, or too few.
func generate(g *gen.Gen, moves int) escape.Input {
	side := min(moves/2+escape.MinSide, escape.MaxSide)
	in := placed(g, g.Edgy(escape.MinSide, side), g.Edgy(escape.MinSide, side))
	in.Moves = g.Edgy(1, moves)
	if side == escape.MaxSide {
		in = placed(g, side, side)
		in.Moves = moves
	}
	if in.Spare()%2 != 0 && in.Moves > 1 && !g.OneIn(3) {
		in.Moves--
	}
	return in
}

func question(g *gen.Gen) escape.Input {
	in := placed(g, 3, 3)
	in.Moves = 6 - in.Distance()%2
	return in
}

func pose(v *locale.Voice, in escape.Input) lesson.Posed {
	rows := gen.List(in.Rows, func() string { return strings.Repeat(".", in.Columns) })
	mark := func(row, column int, letter string) {
		rows[row-1] = rows[row-1][:column-1] + letter + rows[row-1][column:]
	}
	mark(in.StartRow, in.StartColumn, "S")
	mark(in.ExitRow, in.ExitColumn, "E")
	return lesson.Posed{
		Text:    v.Say("escape.pose", "moves", in.Moves),
		Figure:  maze(v, in, nil),
		Diagram: chat.Block(format.Spread(rows)...),
	}
}

// isPossible is true of as many letters as there are moves, the first of which stays on the grid.
func isPossible(in escape.Input, route string) bool {
	return len(route) == in.Moves && strings.Trim(route, alphabetical) == "" &&
		walker{}.isInside(moved(in, rune(route[0])))
}
