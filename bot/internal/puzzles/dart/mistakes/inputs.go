// Package mistakes knows how solutions to the dart game go wrong, and which inputs show it.
package mistakes

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/games/dart"
)

// Case is a game of three throws.
type Case struct{ dart.Game }

// Count is how many games there are.
const Count = 99 * 99 * 99

// Size counts a 1 as the plainest number, since a 0 hides what happens to its throw.
func (c Case) Size() (size int) {
	const zero, prize = 3, 4
	for _, throw := range c.Game {
		size += throw.Number + int(throw.Ring)
		if throw.Number == 0 {
			size += zero
		}
		if throw.Prize != dart.NoPrize {
			size += prize
		}
	}
	return size
}

// Cuts makes one throw plainer.
func (c Case) Cuts() iter.Seq[Case] {
	return func(yield func(Case) bool) {
		for i, t := range c.Game {
			for _, plainer := range []dart.Throw{{Number: 1, Ring: dart.Single}, {Number: t.Number, Ring: t.Ring},
				{Number: 1, Ring: t.Ring, Prize: t.Prize}, {Number: 2, Ring: t.Ring, Prize: t.Prize},
				{Number: t.Number, Ring: dart.Single, Prize: t.Prize}} {
				next := Case{slices.Clone(c.Game)}
				next.Game[i] = plainer
				if !yield(next) {
					return
				}
			}
		}
	}
}

func allThrows() (throws []dart.Throw) {
	for _, prize := range []dart.Prize{dart.NoPrize, dart.Star, dart.Oops} {
		for number := range dart.MaxNumber + 1 {
			for ring := dart.Single; ring <= dart.Triple; ring++ {
				throws = append(throws, dart.Throw{Number: number, Ring: ring, Prize: prize})
			}
		}
	}
	return throws
}

// Every lists all games.
func Every(yield func(Case) bool) {
	throws := allThrows()
	for _, first := range throws {
		for _, second := range throws {
			for _, third := range throws {
				if !yield(Case{dart.Game{first, second, third}}) {
					return
				}
			}
		}
	}
}

// Generate draws on the first so many of twelve numbers. Two throws in three get a prize, where solutions differ.
func Generate(random *rand.Rand, size int) Case {
	const kinds = 3
	numbers := []int{1, 2, 3, 10, 0, 10, 7, 4, 5, 6, 8, 9}[:size]
	game := make(dart.Game, dart.Throws)
	for i := range game {
		game[i] = dart.Throw{
			Number: numbers[random.IntN(size)],
			Ring:   dart.Single + dart.Ring(random.IntN(kinds)), Prize: dart.Prize(random.IntN(kinds)),
		}
	}
	return Case{game}
}
