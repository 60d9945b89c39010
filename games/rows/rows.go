// Package rows deletes and restores the rows of a table. It is Programmers problem 81303.
package rows

import (
	"bytes"
	"iter"
)

// None is the neighbour above the top row, and below the bottom one.
const None = -1

// Action is the letter of a command.
type Action byte

// The actions.
const (
	Up      Action = 'U'
	Down    Action = 'D'
	Delete  Action = 'C'
	Restore Action = 'Z'
)

// Input is the arguments of solution(…). The table has N rows, counted from 0, and row K is selected first.
type Input struct {
	N   int      `json:"n"`
	K   int      `json:"k"`
	Cmd []string `json:"cmd"`
}

// Step is one command. Rows keep their first numbers, and the next step overwrites both lists.
type Step struct {
	Action   Action
	From, To int   // the selected row before and after
	Walked   []int // the rows that a move lands on, one for each link that it follows
	// Row is the row that is deleted or restored, and Above and Below are the links that it keeps.
	// All three are None for a move.
	Row, Above, Below int
	Deleted           []int // the undo stack afterwards, oldest first
}

// Steps carries out the commands of a valid input.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		rows := newTable(in.N)
		step := Step{To: in.K}
		for _, text := range in.Cmd {
			action, distance, _ := parse(text)
			step = Step{
				Action: action, From: step.To, To: step.To, Walked: step.Walked[:0],
				Row: None, Above: None, Below: None, Deleted: step.Deleted,
			}
			switch action {
			case Up, Down:
				rows.walk(&step, distance)
			case Delete:
				rows.delete(&step)
			case Restore:
				rows.restore(&step)
			}
			if !yield(step) {
				return
			}
		}
	}
}

// table is each row's links to its neighbours. They have 32 bits because there may be a million rows.
type table []struct{ above, below int32 }

func newTable(count int) table {
	rows := make(table, count)
	for row := range rows {
		rows[row].above = int32(row - 1)
		rows[row].below = int32(row + 1)
	}
	rows[0].above = None
	rows[count-1].below = None
	return rows
}

func (t table) neighbours(row int) (above, below int) { return int(t[row].above), int(t[row].below) }

func (t table) link(upper, lower int) {
	if upper != None {
		t[upper].below = int32(lower)
	}
	if lower != None {
		t[lower].above = int32(upper)
	}
}

func (t table) walk(step *Step, distance int) {
	for range distance {
		above, below := t.neighbours(step.To)
		step.To = below
		if step.Action == Up {
			step.To = above
		}
		step.Walked = append(step.Walked, step.To)
	}
}

func (t table) delete(step *Step) {
	step.Row = step.From
	step.Deleted = append(step.Deleted, step.Row)
	step.Above, step.Below = t.neighbours(step.Row)
	t.link(step.Above, step.Below)
	step.To = step.Below
	if step.Below == None {
		step.To = step.Above
	}
}

// restore trusts the row's own links, because every row deleted since is back already.
func (t table) restore(step *Step) {
	last := len(step.Deleted) - 1
	step.Row = step.Deleted[last]
	step.Deleted = step.Deleted[:last]
	step.Above, step.Below = t.neighbours(step.Row)
	t.link(step.Above, step.Row)
	t.link(step.Row, step.Below)
}

// Solve returns an O for each row of a valid input that is in the table at the end, and an X for each other.
func Solve(in Input) string {
	var deleted []int
	for step := range Steps(in) {
		deleted = step.Deleted
	}
	marks := bytes.Repeat([]byte{'O'}, in.N)
	for _, row := range deleted {
		marks[row] = 'X'
	}
	return string(marks)
}
