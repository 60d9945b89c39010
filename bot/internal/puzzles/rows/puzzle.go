// Package rows is the lesson of the table editing puzzle.
package rows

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
	"github.com/starshot/starshot/games/rows"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[rows.Input, string]{
		Files:    files,
		Solve:    rows.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[rows.Input, string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in rows.Input) lesson.Working {
	var stack []int
	for step := range rows.Steps(in) {
		stack = step.Deleted
	}
	why := "rows.why"
	if len(stack) == 0 {
		why = "rows.why.none"
	}
	return lesson.Working{
		Opening: v.Say("rows.opening", "row", in.K),
		Steps: lesson.EachOf(rows.Steps(in), func(i int, step rows.Step) string {
			return chat.Code(in.Cmd[i]) + " " + stepLine(v, step)
		}),
		Why:    v.Say(why, "stack", stackOf(stack)),
		Figure: history(v, in),
	}
}

func stepLine(v *locale.Voice, step rows.Step) string {
	var key string
	switch {
	case step.Row == rows.None:
		return v.Say("rows.step.move", "from", step.From, "walked", latest(step.Walked, " → "))
	case step.Action == rows.Restore:
		key = "rows.step.restore"
	case step.Below == rows.None:
		key = "rows.step.delete_last"
	default:
		key = "rows.step.delete"
	}
	return v.Say(key, "row", step.Row, "above", neighbour(v, step.Above, "rows.top"),
		"below", neighbour(v, step.Below, "rows.bottom"), "selected", step.To, "stack", stackOf(step.Deleted))
}

func neighbour(v *locale.Voice, row int, edge string) string {
	if row == rows.None {
		return v.Say(edge)
	}
	return strconv.Itoa(row)
}

func stackOf(deleted []int) string { return chat.Code("[" + latest(deleted, " ") + "]") }

// latest writes the end of a list, which is where a walk and a stack matter.
func latest(numbers []int, between string) string {
	const most = 6
	if len(numbers) <= most {
		return format.Numbers(numbers, between)
	}
	return "…" + between + format.Numbers(numbers[len(numbers)-most:], between)
}

// generate mostly gives a short list of commands a small table, so that they meet both of its ends.
func generate(g *gen.Gen, commands int) rows.Input {
	const long = 1000
	in := rows.Input{N: rows.MinRows * commands}
	if commands < long {
		in.N = rows.MinRows + g.Below(gen.OneOf(g, 2, 4, 25))
	} else if !g.OneIn(3) {
		return aroundAGap(g, in.N, commands)
	}
	in.K = g.Edgy(0, in.N-1)
	now := cursor{position: in.K, rows: in.N}
	actions := gen.OneOf(g, "CCZUD", "CCCZUD", "CCZZUD", "CCCZ")
	travel := rows.MaxTravel - commands // One row is set aside for each command, since any may be a move.
	for len(in.Cmd) < commands {
		command := g.Word(1, actions)
		room := now.room(command)
		if room == 0 {
			continue
		}
		if command == "U" || command == "D" {
			distance := g.Edgy(1, min(room, rows.MaxDistance, 1+travel))
			travel -= distance - 1
			command += " " + strconv.Itoa(distance)
		}
		now.follow(command)
		in.Cmd = append(in.Cmd, command)
	}
	return in
}

// aroundAGap deletes a block just under the top row, and then keeps crossing it.
// That is the worst for stepping over deleted rows, and for shifting an array.
func aroundAGap(g *gen.Gen, count, commands int) rows.Input {
	in := rows.Input{N: count, K: 1, Cmd: slices.Repeat([]string{"C"}, commands/2)}
	for len(in.Cmd) < commands {
		in.Cmd = append(in.Cmd, gen.OneOf(g, []string{"U 1", "D 1", "C"}, []string{"C", "Z", "U 2", "D 1"})...)
	}
	in.Cmd = in.Cmd[:commands]
	return in
}

func question(g *gen.Gen) rows.Input {
	move := func() string { return gen.OneOf(g, "U 1", "D 1", "U 2", "D 2") }
	middle := gen.Shuffled(g, []string{"C", "Z", move(), move()})
	return rows.Input{N: 6, K: g.Between(1, 4), Cmd: slices.Concat([]string{"C"}, middle, []string{"C"})}
}

func pose(v *locale.Voice, in rows.Input) lesson.Posed {
	commands := chat.Code(strings.Join(in.Cmd, ", "))
	return lesson.Posed{Text: v.Say("rows.pose", "last", in.N-1, "row", in.K, "commands", commands)}
}

// isPossible is true of a mark for each row, with an X for each deletion that is not undone.
func isPossible(in rows.Input, marks string) bool {
	return len(marks) == in.N && strings.Count(marks, "X") == strings.Count(rows.Solve(in), "X")
}
