package counting

import (
	"iter"
	"math/rand/v2"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/counting"
)

// generate favours the first and the last seat, and the bases at either end and where letters begin.
func generate(random *rand.Rand, size int) counting.Input {
	in := counting.Input{
		Base:    puzzle.Edgy(random, counting.MinBase, counting.MaxBase),
		Rounds:  puzzle.Edgy(random, 1, size),
		Players: puzzle.Edgy(random, counting.MinPlayers, min(size, counting.MaxPlayers)),
	}
	if random.IntN(4) == 0 {
		in.Base = puzzle.Between(random, 9, 11)
	}
	if size == counting.MaxRounds && random.IntN(2) == 0 {
		in.Rounds, in.Players = counting.MaxRounds, counting.MaxPlayers
	}
	in.Seat = puzzle.Edgy(random, 1, in.Players)
	return in
}

// question reaches numbers of several digits in a small base, or just past the letters in a large one.
func question(random *rand.Rand) counting.Input {
	in := counting.Input{Base: puzzle.Between(random, 2, 5), Rounds: 4, Players: puzzle.Between(random, 3, 4)}
	if random.IntN(2) == 0 {
		in.Base, in.Players = puzzle.Between(random, 11, 14), puzzle.Between(random, 4, 6)
	}
	in.Seat = puzzle.Between(random, 1, in.Players)
	return in
}

// cuts takes away players who sit before the seat, so that a last seat stays the last. It also deals the line
// to other numbers of players so that the last digit spoken stays the same, since a fault may show only there.
func cuts(in counting.Input) iter.Seq[counting.Input] {
	return func(yield func(counting.Input) bool) {
		for gone := in.Seat - 1; gone > 0; gone-- {
			if !yield(counting.Input{Base: in.Base, Rounds: in.Rounds, Players: in.Players - gone, Seat: in.Seat - gone}) {
				return
			}
		}
		place := (in.Rounds-1)*in.Players + in.Seat - 1
		for players := counting.MinPlayers; players <= counting.MaxPlayers; players++ {
			if !yield(counting.Input{Base: in.Base, Rounds: place/players + 1, Players: players, Seat: place%players + 1}) {
				return
			}
		}
	}
}
