// Package cells is the lesson of merging table cells.
package cells

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/cells"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[cells.Input, []string]{
		Files:    files,
		Solve:    cells.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[cells.Input, []string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in cells.Input) lesson.Working {
	return lesson.Working{
		Opening: v.Say("cells.opening"),
		Steps: lesson.EachOf(cells.Steps(in), func(i int, step cells.Step) string {
			return fmt.Sprintf("**%d.** %s: %s", i+1, chat.Code(in.Commands[i]), effect(v, step))
		}),
		Why:    v.Say("cells.why"),
		Figure: tables(v, in),
	}
}

func effect(v *locale.Voice, step cells.Step) string {
	return v.Say("cells.step."+outcome(step), "group", describe(step), "count", step.Touched,
		"old", step.Old, "new", step.New, "lost", step.OtherBefore, "value", cmp.Or(step.After, cells.Empty))
}

// outcome names the rule that decides what a command does.
func outcome(step cells.Step) string {
	switch {
	case step.Verb == cells.Update:
		return "update"
	case step.Verb == cells.Print:
		return "print"
	case step.Verb == cells.Replace && step.Touched == 0:
		return "replace.none"
	case step.Verb == cells.Replace:
		return "replace"
	case step.Verb == cells.Unmerge && step.Touched == 1:
		return "unmerge.alone"
	case step.Verb == cells.Unmerge && step.After == "":
		return "unmerge.empty"
	case step.Verb == cells.Unmerge:
		return "unmerge"
	case step.Touched == 0:
		return "merge.same"
	case step.Before == "" && step.OtherBefore != "":
		return "merge.second"
	case step.OtherBefore != "" && step.OtherBefore != step.Before:
		return "merge.first"
	default:
		return "merge"
	}
}

// groupOf is nil for a cell that is empty and alone.
func groupOf(step cells.Step, cell cells.Cell) *cells.Group {
	for _, group := range step.Groups {
		if slices.Contains(group.Cells, cell) {
			return group
		}
	}
	return nil
}

// nameOf is what both the text and the picture call a group.
func nameOf(group *cells.Group) string { return "G" + strconv.Itoa(group.ID) }

// describe writes the group of a command's cell, as the command leaves it.
func describe(step cells.Step) string {
	const mostListed = 4
	group := groupOf(step, step.Cell)
	if group == nil {
		return ""
	}
	text := nameOf(group)
	for _, cell := range group.Cells[:min(len(group.Cells), mostListed)] {
		text += fmt.Sprintf(" (%d,%d)", cell.Row, cell.Column)
	}
	if len(group.Cells) > mostListed {
		text += " " + format.Signed(len(group.Cells)-mostListed)
	}
	return text + " = " + chat.Code(cmp.Or(group.Value, cells.Empty))
}

// generate keeps to a few cells and values, so that groups meet often, and prints those cells at the end.
// A group stays far below 1,000 cells, so that a recursive find, which the judge passes, is not too deep.
func generate(g *gen.Gen, count int) cells.Input {
	// Some of these are alike without the space, and some are alike when turned round.
	places := []string{"1 1", "1 2", "2 1", "1 11", "11 1", "50 50", "2 2", "1 50", "50 1"}
	places = gen.Shuffled(g, places)[:min(g.Between(2, 2+count/4), len(places))]
	for range g.Below(count/20+1) * 5 {
		places = append(places, fmt.Sprint(g.Edgy(1, cells.Side), g.Edgy(1, cells.Side)))
	}
	values := gen.OneOf(g, []string{"a", "b"}, []string{"a", "b", "ab"}, []string{"1", "2", "a"},
		[]string{"empty", "0", g.Word(cells.MaxValue, "az09")})
	place := func() string { return gen.OneOf(g, places...) }
	value := func() string { return gen.OneOf(g, values...) }
	printed := places[:min(len(places), count/2)]
	commands := gen.List(count-len(printed), func() string {
		switch g.Below(10) {
		case 0, 1, 2:
			return "UPDATE " + place() + " " + value()
		case 3, 4, 5, 6:
			return "MERGE " + place() + " " + place()
		case 7:
			return "UNMERGE " + place()
		case 8:
			return "UPDATE " + value() + " " + value()
		default:
			return gen.OneOf(g, "PRINT ", "UNMERGE ") + place()
		}
	})
	for _, cell := range printed {
		commands = append(commands, "PRINT "+cell)
	}
	return cells.Input{Commands: commands}
}

// question works on three cells of one row, and prints them all.
func question(g *gen.Gen) cells.Input {
	on := func(form string) string {
		columns := g.Distinct(2, 1, 3)
		return fmt.Sprintf(form, columns[0], columns[1])
	}
	return cells.Input{Commands: []string{
		"UPDATE 1 1 a",
		fmt.Sprintf("UPDATE 1 %d b", g.Between(2, 3)),
		on("MERGE 1 %d 1 %d"),
		on("MERGE 1 %d 1 %d"),
		fmt.Sprintf("UNMERGE 1 %d", g.Between(1, 3)),
		"PRINT 1 1", "PRINT 1 2", "PRINT 1 3",
	}}
}

func pose(_ *locale.Voice, in cells.Input) lesson.Posed {
	return lesson.Posed{Text: chat.Block(in.Commands...)}
}

// isPossible is true of a question's values, one for each print. No command there can wipe them both out.
func isPossible(in cells.Input, printed []string) bool {
	isValue := func(text string) bool { return text == "a" || text == "b" }
	isStrange := func(text string) bool { return !isValue(text) && text != cells.Empty }
	return len(printed) == len(cells.Solve(in)) &&
		slices.ContainsFunc(printed, isValue) && !slices.ContainsFunc(printed, isStrange)
}
