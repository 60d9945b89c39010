// Package counting is the lesson of the counting game.
package counting

import (
	"embed"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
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
	last := counting.TurnOf(in, in.Rounds, in.Seat)
	turns := make([]counting.Turn, in.Rounds)
	for i := range turns {
		turns[i] = counting.TurnOf(in, i+1, in.Seat)
	}
	return lesson.Working{
		Opening: v.Say("counting.opening", "base", in.Base, "numbers", chat.Code(firstNumbers(in.Base, last.Number)),
			"seat", in.Seat, "first", in.Seat-1, "players", in.Players),
		Steps: lesson.Each(turns, func(i int, turn counting.Turn) string {
			return v.Say("counting.step", "index", i*in.Players+in.Seat-1, "digit", turn.Digits[turn.Index:][:1],
				"place", turn.Index+1, "digits", turn.Digits, "number", turn.Number, "count", len(turn.Digits))
		}),
		Why:    v.Say("counting.why", "seat", in.Seat, "first", in.Seat-1, "players", in.Players, "last", last.Number),
		Figure: rounds(v, in),
	}
}

// firstNumbers counts up to a number, or as far as fills a few lines of a phone.
func firstNumbers(base, last int) string {
	const most = 24
	var numbers []string
	for number := range min(last, most) + 1 {
		numbers = append(numbers, inBase(number, base))
	}
	return strings.Join(numbers, " ") + " …"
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

// question needs at most twelve digits. Its base is small, since the only choice with a letter would be the right one.
func question(g *gen.Gen) counting.Input {
	in := counting.Input{Base: g.Between(2, 5), Rounds: 4, Players: g.Between(2, 3)}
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
