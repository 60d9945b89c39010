package rows

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/rows"
)

type variant = func(rows.Input) string

func mistakes() []lesson.Mistake[rows.Input, string] {
	return []lesson.Mistake[rows.Input, string]{
		lesson.Wrong("position_as_row", marksPositions),
		lesson.Wrong("keeps_position", cursor{staysOnRestore: true}.solve),
		lesson.Wrong("half_relinked", relinksOnly(rows.Down), relinksOnly(rows.Up)),
		lesson.Wrong("one_digit", cursor{readsOneDigit: true}.solve),
		lesson.Wrong("end_row_crash",
			crashesIf(func(step rows.Step) bool { return step.Action == rows.Delete && step.Below == rows.None }),
			crashesIf(func(step rows.Step) bool { return step.Action == rows.Delete && step.Above == rows.None }),
			crashesIf(func(step rows.Step) bool { return step.Action == rows.Restore && step.Above == rows.None }),
			crashesAtTheTop),
	}
}

// cursor follows commands by positions alone, as a solution with an array does. With no flag set it is right.
type cursor struct {
	staysOnRestore, readsOneDigit bool

	position, rows int
	vacated        []int // the position that each deleted row had, oldest first
}

// room is how far an action can go, which is 0 if it is not allowed.
func (c *cursor) room(action string) int {
	switch action {
	case "U":
		return c.position
	case "D":
		return c.rows - 1 - c.position
	case "C":
		return c.rows - 1
	}
	return len(c.vacated)
}

func (c *cursor) follow(command string) {
	if c.readsOneDigit {
		command = command[:min(len(command), len("U X"))]
	}
	switch rows.Action(command[0]) {
	case rows.Up:
		c.position -= distanceOf(command)
	case rows.Down:
		c.position += distanceOf(command)
	case rows.Delete:
		lesson.CrashIf(c.position < 0 || c.position >= c.rows)
		c.vacated = append(c.vacated, c.position)
		c.rows--
		c.position = min(c.position, c.rows-1)
	case rows.Restore:
		last := len(c.vacated) - 1
		if c.vacated[last] <= c.position && !c.staysOnRestore {
			c.position++
		}
		c.vacated = c.vacated[:last]
		c.rows++
	}
}

func distanceOf(move string) int {
	distance, _ := strconv.Atoi(move[len("U "):])
	return distance
}

func (c cursor) vacatedBy(in rows.Input) []int {
	c.position = in.K
	c.rows = in.N
	for _, command := range in.Cmd {
		c.follow(command)
	}
	return c.vacated
}

// solve turns each position back into a row, by undoing the deletions before it.
func (c cursor) solve(in rows.Input) string {
	vacated := c.vacatedBy(in)
	var deleted []int
	for i, row := range vacated {
		for _, earlier := range slices.Backward(vacated[:i]) {
			if earlier <= row {
				row++
			}
		}
		deleted = append(deleted, row)
	}
	return marked(in.N, deleted)
}

func marksPositions(in rows.Input) string { return marked(in.N, cursor{}.vacatedBy(in)) }

func marked(count int, deleted []int) string {
	marks := bytes.Repeat([]byte{'O'}, count)
	for _, row := range deleted {
		marks[row] = 'X'
	}
	return string(marks)
}

// relinksOnly mends only the link that leads to a restored row in one direction.
func relinksOnly(mended rows.Action) variant {
	return func(in rows.Input) string {
		// The rows count from 1 here, so that each end has a neighbour.
		above, below := make([]int, in.N+2), make([]int, in.N+2)
		for row := 1; row <= in.N; row++ {
			above[row], below[row] = row-1, row+1
		}
		links := map[rows.Action][]int{rows.Up: above, rows.Down: below}
		at := in.K + 1
		var deleted []int
		for _, command := range in.Cmd {
			switch action := rows.Action(command[0]); action {
			case rows.Delete:
				deleted = append(deleted, at-1)
				below[above[at]], above[below[at]] = below[at], above[at]
				if below[at] <= in.N {
					at = below[at]
				} else {
					at = above[at]
				}
			case rows.Restore:
				row := deleted[len(deleted)-1] + 1
				deleted = deleted[:len(deleted)-1]
				if mended == rows.Down {
					below[above[row]] = row
				} else {
					above[below[row]] = row
				}
			default:
				next := links[action]
				for range distanceOf(command) {
					at = next[at]
				}
			}
			lesson.CrashIf(at < 1 || at > in.N)
		}
		return marked(in.N, deleted)
	}
}

func crashesIf(isFatal func(rows.Step) bool) variant {
	return func(in rows.Input) string {
		for step := range rows.Steps(in) {
			lesson.CrashIf(isFatal(step))
		}
		return rows.Solve(in)
	}
}

// crashesAtTheTop picks its first selection while it builds the rows after row 0.
func crashesAtTheTop(in rows.Input) string {
	lesson.CrashIf(in.K == 0)
	return rows.Solve(in)
}
