// Package lock is the lesson of the lock and key puzzle.
package lock

import (
	"embed"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/lock"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle. It has no quiz, which needs four possible answers.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[lock.Input, bool]{
		Files:    files,
		Solve:    lock.Solve,
		Explain:  explain,
		Refute:   refute,
		Mistakes: mistakes(),
		Generate: generate,
		IsFair:   isFair,
	}.Puzzle(pool)
}

func degrees(step lock.Step) int { return 90 * step.Turn }

func sheetSide(in lock.Input) int { return len(in.Lock) + 2*in.Margin() }

func overhangs(in lock.Input, step lock.Step) bool {
	return min(step.Top, step.Left) < in.Margin() || max(step.Top, step.Left) >= len(in.Lock)
}

// cellAt reads a square grid, and reports false of a place outside it.
func cellAt(grid [][]int, row, column int) (cell int, isInside bool) {
	if min(row, column) < 0 || max(row, column) >= len(grid) {
		return 0, false
	}
	return grid[row][column], true
}

// teethOnLock is what a placement adds to each cell of the lock.
func teethOnLock(in lock.Input, step lock.Step) [][]int {
	teeth := make([][]int, len(in.Lock))
	for row := range teeth {
		teeth[row] = make([]int, len(in.Lock))
		for column := range teeth[row] {
			teeth[row][column], _ = cellAt(step.Key, in.Margin()+row-step.Top, in.Margin()+column-step.Left)
		}
	}
	return teeth
}

// nearest returns the first placement that has the fewest wrong sums.
func nearest(steps []lock.Step) lock.Step {
	return slices.MinFunc(steps, func(a, b lock.Step) int { return a.Unfilled + a.Clashes - b.Unfilled - b.Clashes })
}

// clashing keeps the placements that fill every hole, and yet fail.
func clashing(steps []lock.Step) []lock.Step {
	return slices.DeleteFunc(slices.Clone(steps), func(s lock.Step) bool { return s.Unfilled > 0 || s.Opens() })
}

// telling picks the nearest placement, and one that fails in another way if there is any.
func telling(steps []lock.Step) []lock.Step {
	best := nearest(steps)
	others := clashing(steps)
	if best.Unfilled == 0 && best.Clashes > 0 {
		others = slices.DeleteFunc(slices.Clone(steps), func(s lock.Step) bool { return s.Unfilled == 0 })
	}
	if len(others) == 0 {
		return []lock.Step{best}
	}
	return []lock.Step{best, nearest(others)}
}

func explain(v *locale.Voice, in lock.Input) lesson.Working {
	steps := slices.Collect(lock.Steps(in))
	places := len(steps) / lock.Turns
	shown := telling(steps)
	best := shown[0]
	turns := slices.Collect(slices.Chunk(steps, places))
	answer := "lock.answer"
	why := "lock.why.shut"
	switch {
	case best.Opens():
		turns = turns[:best.Turn+1]
		why = "lock.why.opens"
	case in.Holes() == 0:
		why = "lock.why.unsettled"
	default:
		answer = "lock.answer.shut"
	}
	return lesson.Working{
		Answer:  v.Say(answer, "answer", lock.Solve(in)),
		Opening: v.Say("lock.opening", "side", sheetSide(in), "margin", in.Margin(), "places", places),
		Steps: lesson.Then(
			lesson.Each(turns, func(_ int, turn []lock.Step) string { return turnLine(v, in, turn) }),
			lesson.Each(shown, func(i int, step lock.Step) string { return placement(v, in, step, i == 0) })),
		Why:    v.Say(why, "degrees", degrees(best), "top", best.Top, "left", best.Left, "placements", len(steps)),
		Figure: sheets(v, in, shown),
	}
}

// turnLine sums up all the placements of one turn.
func turnLine(v *locale.Voice, in lock.Input, turn []lock.Step) string {
	best := nearest(turn)
	filling := len(clashing(turn))
	switch {
	case best.Opens():
		return v.Say("lock.turn.opens", "degrees", degrees(best), "top", best.Top, "left", best.Left)
	case in.Holes() == 0:
		return v.Say("lock.turn.no_holes", "degrees", degrees(best))
	case filling > 0:
		return v.Say("lock.turn.clashes", "degrees", degrees(best), "count", filling)
	}
	return v.Say("lock.turn.unfilled", "degrees", degrees(best))
}

func placement(v *locale.Voice, in lock.Input, step lock.Step, isNearest bool) string {
	key := "lock.shown.other"
	if step.Opens() {
		key = "lock.shown.opens"
	} else if isNearest {
		key = "lock.shown.nearest"
	}
	caption := v.Say(key, "degrees", degrees(step), "top", step.Top, "left", step.Left,
		"unfilled", step.Unfilled, "clashes", step.Clashes)
	return chat.Lines(caption, chat.Block(addition(in, step)...))
}

// addition writes out key + lock = sum. On a phone, a large lock leaves room for only the sum.
func addition(in lock.Input, step lock.Step) []string {
	const largestSpread, largestInFull = 4, 7
	side := len(in.Lock)
	gap := ""
	if side <= largestSpread {
		gap = " "
	}
	lines := make([]string, side)
	for row, teeth := range teethOnLock(in, step) {
		sums := slices.Clone(teeth)
		for column, cell := range in.Lock[row] {
			sums[column] += cell
		}
		plus, equals := "   ", "   "
		if row == side/2 {
			plus, equals = " + ", " = "
		}
		if side <= largestInFull {
			lines[row] = format.Numbers(teeth, gap) + plus + format.Numbers(in.Lock[row], gap) + equals
		}
		lines[row] += format.Numbers(sums, gap)
	}
	return lines
}

func refute(v *locale.Voice, in lock.Input, _ bool) string {
	steps := slices.Collect(lock.Steps(in))
	best := nearest(steps)
	switch {
	case best.Opens() && overhangs(in, best):
		return v.Say("lock.wrong.overhangs", "degrees", degrees(best))
	case best.Opens():
		return v.Say("lock.wrong.opens", "degrees", degrees(best))
	case in.Holes() == 0:
		return v.Say("lock.why.unsettled")
	case len(clashing(steps)) > 0:
		return v.Say("lock.wrong.clashes")
	}
	return v.Say("lock.wrong.unfilled")
}
