// Package cells edits a table whose cells can be merged. It is Programmers problem 150366.
package cells

import (
	"cmp"
	"iter"
	"slices"
)

// Empty is what is printed for a cell without a value.
const Empty = "EMPTY"

// Input is the arguments of solution(…).
type Input struct {
	Commands []string `json:"commands"`
}

// Verb is one of the five forms of a command.
type Verb int

// The verbs, each with the fields of a Command that it uses.
const (
	Update  Verb = iota // UPDATE Cell New
	Replace             // UPDATE Old New
	Merge               // MERGE Cell Other
	Unmerge             // UNMERGE Cell
	Print               // PRINT Cell
)

// Cell is a place in the table, counted from 1.
type Cell struct{ Row, Column int }

// Command is one entry of the input, taken apart.
type Command struct {
	Verb        Verb
	Cell, Other Cell
	Old, New    string
}

// Group is the cells that share a value.
type Group struct {
	ID    int // from 1, and never used again, so that a group can keep its colour
	Cells []Cell
	Value string // "" if it has none
}

// Step is one command, and what it did. A value is "" where there is none.
type Step struct {
	Command
	Before      string // the value of Cell
	OtherBefore string // the value of Other
	After       string // the value of Cell

	// Touched counts the cells that were given a value, that moved to another group, or that were
	// parted. It is 0 for a Print, a Replace that finds nothing, and a Merge within one group.
	Touched int

	// Groups are those with a value or with several cells, afterwards, oldest first.
	// The next step overwrites them.
	Groups []*Group
}

// Steps carries out the commands of a valid input.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		sheet := table{groupOf: map[Cell]*Group{}}
		for i, text := range in.Commands {
			command, _ := parse(i, text)
			step := Step{Command: command}
			step.Before = sheet.value(command.Cell)
			step.OtherBefore = sheet.value(command.Other)
			step.Touched = sheet.apply(command)
			step.After = sheet.value(command.Cell)
			step.Groups = sheet.groups
			if !yield(step) {
				return
			}
		}
	}
}

// Solve returns what a valid input prints.
func Solve(in Input) []string {
	printed := []string{}
	for step := range Steps(in) {
		if step.Verb == Print {
			printed = append(printed, cmp.Or(step.After, Empty))
		}
	}
	return printed
}

// A table keeps only the cells in use: any other is empty and alone.
type table struct {
	groups  []*Group
	groupOf map[Cell]*Group
	lastID  int
}

func (t *table) value(cell Cell) string {
	if group := t.groupOf[cell]; group != nil {
		return group.Value
	}
	return ""
}

// use returns a cell's group, which it makes if the cell was not in use.
func (t *table) use(cell Cell) *Group {
	group := t.groupOf[cell]
	if group == nil {
		t.lastID++
		group = &Group{ID: t.lastID, Cells: []Cell{cell}}
		t.groupOf[cell] = group
		t.groups = append(t.groups, group)
	}
	return group
}

func (t *table) forget(group *Group) {
	at := slices.Index(t.groups, group)
	t.groups = slices.Delete(t.groups, at, at+1)
}

func (t *table) apply(command Command) (touched int) {
	switch command.Verb {
	case Update:
		group := t.use(command.Cell)
		group.Value = command.New
		return len(group.Cells)
	case Replace:
		return t.replace(command.Old, command.New)
	case Merge:
		return t.merge(command.Cell, command.Other)
	case Unmerge:
		return t.unmerge(command.Cell)
	default:
		return 0
	}
}

func (t *table) replace(old, value string) (touched int) {
	for _, group := range t.groups {
		if group.Value == old {
			group.Value = value
			touched += len(group.Cells)
		}
	}
	return touched
}

func (t *table) merge(first, second Cell) (touched int) {
	if first == second {
		return 0
	}
	kept := t.use(first)
	joining := t.use(second)
	if kept == joining {
		return 0
	}
	for _, cell := range joining.Cells {
		t.groupOf[cell] = kept
	}
	kept.Cells = append(kept.Cells, joining.Cells...)
	kept.Value = cmp.Or(kept.Value, joining.Value)
	t.forget(joining)
	return len(joining.Cells)
}

func (t *table) unmerge(named Cell) (touched int) {
	group := t.use(named)
	for _, cell := range group.Cells {
		delete(t.groupOf, cell)
	}
	touched = len(group.Cells)
	if group.Value == "" {
		t.forget(group)
	} else {
		group.Cells = []Cell{named}
		t.groupOf[named] = group
	}
	return touched
}
