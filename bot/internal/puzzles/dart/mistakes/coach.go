// Package mistakes coaches solutions to the dart game.
package mistakes

import (
	_ "embed" // for the traps
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/dart"
)

//go:embed traps.txt
var traps string

// New returns the coach.
func New() *coach.Coach {
	throws := allThrows()
	return &coach.Coach{
		Mistakes: mistakes(),
		Traps: coach.ReadTraps(traps, func(input string) (coach.Case, error) {
			game, err := dart.Parse(input)
			return Case{game}, err
		}),
		Stages: []iter.Seq[coach.Case]{withEveryPrize([]int{1, 2, 3}),
			withEveryPrize([]int{10, 10, 0, 1, 7}), withEveryPrize([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10})},
		Quick: 3,
		All:   all,
		Count: len(throws) * len(throws) * len(throws),
	}
}

// Case is a game of three throws.
type Case struct{ dart.Game }

// Answer is the total.
func (c Case) Answer() coach.Answer { return answer(c.Total()) }

func answer(total int) coach.Answer { return coach.Answer(strconv.Itoa(total)) }

// Arguments implements coach.Case.
func (c Case) Arguments() []coach.Argument {
	return []coach.Argument{{Name: "dartResult", Value: strconv.Quote(c.String())}}
}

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

// Smaller makes one throw plainer.
func (c Case) Smaller() iter.Seq[coach.Case] {
	return func(yield func(coach.Case) bool) {
		for i, t := range c.Game {
			for _, plainer := range []dart.Throw{{Number: 1, Ring: dart.Single}, {Number: t.Number, Ring: t.Ring},
				{Number: 1, Ring: t.Ring, Prize: t.Prize}, {Number: 2, Ring: t.Ring, Prize: t.Prize},
				{Number: t.Number, Ring: dart.Single, Prize: t.Prize}} {
				next := Case{slices.Clone(c.Game)}
				next.Game[i] = plainer
				if next.Size() < c.Size() && !yield(next) {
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

func all(yield func(coach.Case) bool) {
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

// withEveryPrize goes round the 27 ways to give out prizes, since that is where solutions differ.
func withEveryPrize(numbers []int) iter.Seq[coach.Case] {
	return func(yield func(coach.Case) bool) {
		const kinds, stride = 3, 7 // the stride shares no factor with 27, so even a few cases vary in every throw
		random := rand.New(rand.NewPCG(uint64(len(numbers)), 1))
		for turn := len(numbers); ; turn += stride {
			game, prizes := make(dart.Game, dart.Throws), turn
			for i := range game {
				game[i] = dart.Throw{
					Number: numbers[random.IntN(len(numbers))],
					Ring:   dart.Single + dart.Ring(random.IntN(kinds)), Prize: dart.Prize(prizes % kinds),
				}
				prizes /= kinds
			}
			if !yield(Case{game}) {
				return
			}
		}
	}
}
