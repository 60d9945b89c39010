// Package robot is the lesson of the robot that covers two cells.
package robot

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/robot"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[robot.Input, int]{
		Files:    files,
		Solve:    robot.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in robot.Input) lesson.Working {
	var route []robot.Move
	for step := range robot.Steps(in) {
		route = step.Route
	}
	turns := 0
	for _, move := range route {
		if move.IsTurn {
			turns++
		}
	}
	return lesson.Working{
		Opening: v.Say("robot.opening"),
		Steps:   lesson.EachOf(robot.Steps(in), func(_ int, step robot.Step) string { return stepLine(v, step) }),
		Why:     v.Say("robot.why", "steps", len(route)-turns, "turns", turns, "seconds", len(route)),
		Figure:  strip(v, in, route),
	}
}

func stepLine(v *locale.Voice, step robot.Step) string {
	var queued, corners []string
	for _, move := range step.Moves {
		switch move.Outcome {
		case robot.New:
			queued = append(queued, poseName(v, move.To))
		case robot.CornerBlocked:
			corners = append(corners, v.Say("robot.corner", "pivot", cellName(move.Pivot), "wall", cellName(move.Wall)))
		}
	}
	key := "robot.step"
	if step.IsGoal {
		key = "robot.step.goal"
	} else if queued == nil {
		key = "robot.step.nothing"
	}
	line := v.Say(key, "seconds", step.Seconds, "pose", poseName(v, step.Pose), "queued", strings.Join(queued, ", "))
	return chat.Lines(line, chat.Lines(corners...))
}

func cellName(cell robot.Cell) string { return fmt.Sprintf("(%d,%d)", cell.Row, cell.Column) }

func lie(pose robot.Pose) string {
	if pose.IsUpright {
		return "upright"
	}
	return "flat"
}

func poseName(v *locale.Voice, pose robot.Pose) string {
	return v.Say("robot."+lie(pose), "cell", cellName(pose.First))
}

// generate adds walls for as long as the goal can be reached, which leaves tight turns and detours.
// A board with no walls has the most poses, and a winding one the longest route.
func generate(g *gen.Gen, size int) robot.Input {
	const mostRounds = 40
	in := robot.Input{Board: gen.List(size, func() []int { return make([]int, size) })}
	if size == robot.MaxSize && g.OneIn(2) {
		return in
	}
	if g.OneIn(5) {
		wind(in.Board)
	}
	for range g.Between(0, min(size*size, mostRounds)) {
		walled := robot.Input{}
		for _, row := range in.Board {
			walled.Board = append(walled.Board, slices.Clone(row))
		}
		for range 1 + size*size/100 {
			walled.Board[g.Below(size)][g.Below(size)] = 1
		}
		if walled.Validate() == nil {
			in = walled
		}
	}
	return in
}

// wind makes every third row a wall, with a gap at the right and at the left by turns.
func wind(board [][]int) {
	const gap = 2
	for row := 2; row < len(board)-1; row += 3 {
		for column := range len(board) - gap {
			board[row][column+row%2*gap] = 1
		}
	}
}
