// Package training is the lesson of the two skills that must be trained.
package training

import (
	"embed"
	"fmt"
	"iter"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/training"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[training.Input, int]{
		Files:    files,
		Solve:    training.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[training.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// table is the squares of the sweep, with a row for each alp and a column for each cop.
type table struct {
	squares       []training.Step
	start, goal   training.Skills
	rows, columns int
}

func tableOf(in training.Input) table {
	squares := training.Steps(in)
	start, goal := squares[0].Skills, squares[len(squares)-1].Skills
	return table{squares, start, goal, goal.Alp - start.Alp + 1, goal.Cop - start.Cop + 1}
}

func pair(s training.Skills) string { return fmt.Sprintf("(%d, %d)", s.Alp, s.Cop) }

func explain(v *locale.Voice, in training.Input) lesson.Working {
	t := tableOf(in)
	if len(t.squares) == 1 {
		return lesson.Working{Steps: lesson.Lines(), Why: v.Say("training.why.ready", "goal", pair(t.goal))}
	}
	opening := v.Say("training.opening", "start", pair(t.start), "goal", pair(t.goal))
	if t.squares[0].IsClipped {
		opening += " " + v.Say("training.opening.clipped")
	}
	path := training.Path(t.squares)
	return lesson.Working{
		Opening: opening,
		Steps:   lesson.Then(t.filling(v), lesson.Lines(v.Say("training.way")), way(v, path)),
		Why: v.Say("training.why", "goal", pair(t.goal), "time", path[len(path)-1].Time,
			"studying", t.rows+t.columns-2),
		Figure: t.figure(v, path),
	}
}

// filling has a line for each square of a small table, and for each row of a larger one.
func (t table) filling(v *locale.Voice) iter.Seq[string] {
	const mostSquares, widestRow = 20, 48
	if len(t.squares) <= mostSquares {
		squares := lesson.Each(t.squares[1:], func(_ int, square training.Step) string {
			from := t.squares[square.Previous]
			return v.Say("training.square", "square", pair(square.Skills), "from", pair(from.Skills),
				"move", moveName(v, square), "before", from.Time, "cost", square.Move.Time, "time", square.Time)
		})
		return lesson.Then(lesson.Lines(v.Say("training.squares")), squares)
	}
	rows := lesson.EachOf(slices.Chunk(t.squares, t.columns), func(_ int, row []training.Step) string {
		var times []int
		for _, square := range row {
			times = append(times, square.Time)
		}
		return v.Say("training.row", "alp", row[0].Skills.Alp, "times", lesson.Code(format.Numbers(times, " "), widestRow))
	})
	return lesson.Then(lesson.Lines(v.Say("training.rows", "from", t.start.Cop, "to", t.goal.Cop)), rows)
}

func moveName(v *locale.Voice, step training.Step) string {
	switch step.Move.Problem {
	case training.StudyAlp:
		return v.Say("training.move.alp")
	case training.StudyCop:
		return v.Say("training.move.cop")
	}
	return v.Say("training.move.problem", "number", step.Move.Problem+1, "isClipped", step.IsClipped)
}

// way has a line for each run of one move.
func way(v *locale.Voice, path []training.Step) iter.Seq[string] {
	var lines []string
	repeats := 0
	for i := 1; i < len(path); i++ {
		step := path[i]
		repeats++
		if i+1 == len(path) || path[i+1].Move != step.Move || path[i+1].IsClipped != step.IsClipped {
			lines = append(lines, v.Say("training.run",
				"move", moveName(v, step), "repeats", repeats, "square", pair(step.Skills), "time", step.Time))
			repeats = 0
		}
	}
	return lesson.Lines(lines...)
}

// generate keeps the skills within a span. Its problems are about as quick as studying, so that plans come close.
// The widest span has the whole table, and the most problems, of which most can be solved nearly everywhere.
func generate(g *gen.Gen, span int) training.Input {
	const widestQuick = 5
	if span == training.MaxSkill {
		gain := gen.OneOf(g, 2, 5, training.MaxGain)
		problems := gen.List(training.MaxProblems-2, func() []int {
			return []int{g.Below(10), g.Below(10), g.Edgy(0, gain), g.Edgy(0, gain), g.Between(1, 3*gain)}
		})
		problems = append(problems, []int{span, 0, gain, 0, training.MaxTime}, []int{0, span, 0, gain, training.MaxTime})
		return training.Input{Problems: gen.Shuffled(g, problems)}
	}
	base := gen.OneOf(g, 0, 0, 0, training.MaxSkill-span)
	skill := func() int { return base + gen.OneOf(g, 0, g.Edgy(0, span), g.Between(0, span)) }
	start := func() int { return gen.OneOf(g, base, base, skill()) }
	count := g.Between(1, 4)
	if span > widestQuick {
		count = g.Between(2, span/2)
	}
	gain := min(gen.OneOf(g, 2, 3, span), training.MaxGain)
	return training.Input{Alp: start(), Cop: start(), Problems: gen.List(count, func() []int {
		alp, cop := g.Between(0, gain), g.Between(0, gain)
		return []int{skill(), skill(), alp, cop, gen.OneOf(g, 1, g.Between(1, alp+cop+1))}
	})}
}

// question has an easy problem that is worth repeating, and a hard one that sets the goal.
func question(g *gen.Gen) training.Input {
	return training.Input{Problems: [][]int{
		{g.Between(1, 2), g.Between(0, 1), g.Between(2, 3), g.Between(1, 2), g.Between(1, 2)},
		{g.Between(5, 8), g.Between(3, 5), 1, 1, g.Between(1, 3)},
	}}
}

func pose(v *locale.Voice, in training.Input) lesson.Posed {
	lines := []string{v.Say("training.pose", "start", pair(training.Skills{Alp: in.Alp, Cop: in.Cop}))}
	for _, move := range problemsOf(in) {
		lines = append(lines, v.Say("training.pose.problem",
			"needs", pair(move.Needs), "alp", move.Gains.Alp, "cop", move.Gains.Cop, "time", move.Time))
	}
	return lesson.Posed{Text: chat.Lines(lines...)}
}

// isPossible is true of a time that allows for unlocking a problem, and is no worse than studying alone.
func isPossible(in training.Input, time int) bool {
	goal := goalOf(in)
	easy := problemsOf(in)[0].Needs
	return time > easy.Alp+easy.Cop && time <= goal.Alp+goal.Cop
}
