// Package counting is the lesson of the counting game.
package counting

import (
	"embed"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/counting"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[counting.Input, string]{
		Files:    files,
		Solve:    counting.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[counting.Input, string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in counting.Input) lesson.Working {
	const columns, frame = 28, len("..  []") // the frame is two ellipses, a gap and the brackets
	last := counting.TurnOf(in, in.Rounds, in.Seat)
	shown := min(in.Players, (columns-frame-len(last.Digits))/2)
	first := min(max(in.Seat-shown/2, 1), in.Players-shown+1)
	seats := window{first: first, last: first + shown - 1}
	opening := v.Say("counting.opening", "base", in.Base, "players", in.Players, "seat", in.Seat)
	if shown < in.Players {
		opening += " " + v.Say("counting.opening.part", "first", seats.first, "last", seats.last)
	}
	return lesson.Working{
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

// generate favours the first and the last seat, and the bases at either end and where letters begin.
func generate(g *gen.Gen, size int) counting.Input {
	in := counting.Input{
		Base:    g.Edgy(counting.MinBase, counting.MaxBase),
		Rounds:  g.Edgy(1, size),
		Players: g.Edgy(counting.MinPlayers, min(size, counting.MaxPlayers)),
	}
	if g.OneIn(4) {
		in.Base = g.Between(9, 11)
	}
	if size == counting.MaxRounds && !g.OneIn(3) {
		in.Rounds = counting.MaxRounds
		in.Players = counting.MaxPlayers
	}
	in.Seat = g.Edgy(1, in.Players)
	return in
}

// question needs at most nine digits in a small base, or goes just past the letters in a large one.
func question(g *gen.Gen) counting.Input {
	in := gen.OneOf(g,
		counting.Input{Base: g.Between(2, 4), Rounds: 4, Players: 2},
		counting.Input{Base: g.Between(2, 5), Rounds: 3, Players: 3},
		counting.Input{Base: g.Between(11, 13), Rounds: 3, Players: 5})
	in.Seat = g.Between(1, in.Players)
	return in
}

func pose(v *locale.Voice, in counting.Input) lesson.Posed {
	return lesson.Posed{
		Text: v.Say("counting.pose", "base", in.Base, "players", in.Players, "seat", in.Seat, "rounds", in.Rounds),
	}
}

// isPossible is true of a digit of the base for each turn. The first turn takes no working out.
func isPossible(in counting.Input, spoken string) bool {
	digits := "0123456789ABCDEF"[:in.Base]
	return len(spoken) == in.Rounds && strings.Trim(spoken, digits) == "" && spoken[0] == counting.Solve(in)[0]
}
