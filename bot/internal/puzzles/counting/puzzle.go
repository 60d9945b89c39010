// Package counting shows the counting game.
package counting

import (
	"embed"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/counting"
)

//go:embed words.*.toml traps.txt
var files embed.FS

// New returns the puzzle.
func New() puzzle.Puzzle {
	return puzzle.Def[counting.Input, string]{
		Name: "counting", Files: files,
		Source: puzzle.Source{
			Number: 17687, Level: 2,
		},
		Validate: counting.Input.Validate, Solve: counting.Solve, Explain: explain,
		Examples: []puzzle.Example{
			{Input: "2 4 2 1", Answer: `"0111"`},
			{Input: "16 16 2 1", Answer: `"02468ACE11111111"`},
			{Input: "16 16 2 2", Answer: `"13579BDF01234567"`},
		},
		Mistakes: mistakes(), Generate: generate, Sizes: []int{4, 8, 16, 28, 200, counting.MaxRounds}, Quick: 4,
		Cuts: cuts, Quiz: &puzzle.Quiz[counting.Input]{Generate: question, Pose: pose},
	}.Puzzle()
}

func explain(v *locale.Voice, in counting.Input) puzzle.Working {
	const columns, frame = 28, len("..  []") // the frame is two ellipses, a gap and the brackets
	last := counting.TurnOf(in, in.Rounds, in.Seat)
	shown := min(in.Players, (columns-frame-len(last.Digits))/2)
	first := min(max(in.Seat-shown/2, 1), in.Players-shown+1)
	seats := window{first: first, last: first + shown - 1}
	opening := v.Say("counting.opening", "base", in.Base, "players", in.Players, "seat", in.Seat)
	if shown < in.Players {
		opening += " " + v.Say("counting.opening.part", "first", seats.first, "last", seats.last)
	}
	return puzzle.Working{
		Opening: opening, IsTable: true,
		Steps: func(yield func(string) bool) {
			more := yield(seats.pointer(in))
			for round := 1; more && round <= in.Rounds; round++ {
				more = yield(seats.row(in, round))
			}
		},
		Why: v.Say("counting.why", "count", in.Rounds, "seat", in.Seat, "players", in.Players, "base", in.Base,
			"place", (in.Rounds-1)*in.Players+in.Seat, "number", last.Number, "digits", last.Digits),
	}
}

// window is the seats that the table has room for.
type window struct{ first, last int }

// pointer is the line above the rows, which marks the seat's column.
func (w window) pointer(in counting.Input) string {
	indent := 2 * (in.Seat - w.first)
	if w.first > 1 {
		indent++
	}
	return strings.Repeat(" ", indent) + "v"
}

// row writes the digits of a round, and then the seat's own within its number.
func (w window) row(in counting.Input, round int) string {
	var row strings.Builder
	if w.first > 1 {
		row.WriteString("…")
	}
	for seat := w.first; seat <= w.last; seat++ {
		turn, after := counting.TurnOf(in, round, seat), " "
		if turn.Index == len(turn.Digits)-1 {
			after = "|"
		}
		row.WriteString(turn.Digits[turn.Index:turn.Index+1] + after)
	}
	if w.last < in.Players {
		row.WriteString("…")
	}
	own := counting.TurnOf(in, round, in.Seat)
	before, after := own.Digits[:own.Index], own.Digits[own.Index+1:]
	return row.String() + "  " + before + "[" + own.Digits[own.Index:own.Index+1] + "]" + after
}

func pose(v *locale.Voice, in counting.Input) string {
	return v.Say("counting.pose", "base", in.Base, "players", in.Players, "seat", in.Seat, "rounds", in.Rounds)
}
