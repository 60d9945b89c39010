// Package mistakes coaches solutions to the archery contest.
package mistakes

import (
	_ "embed" // for the traps
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/archery"
)

//go:embed traps.txt
var traps string

// NoWin is the answer if Ryan can only draw or lose.
const NoWin coach.Answer = "[-1]"

// inputs is how many ways there are to put 1 to 10 arrows into 11 rings.
const inputs = 352_715

// New returns the coach.
func New() *coach.Coach {
	return &coach.Coach{
		Mistakes: mistakes(),
		Traps: coach.ReadTraps(traps, func(input string) (coach.Case, error) {
			apeach, err := archery.Parse(input)
			return Case{apeach}, err
		}),
		Stages:         []iter.Seq[coach.Case]{every(1, 3), hard(4), hard(5), hard(6), hard(7), hard(8), hard(9), hard(10)},
		Quick:          5,
		All:            every(1, archery.MaxArrows),
		Count:          inputs,
		HasListAnswers: true,
	}
}

// Case is Apeach's volley.
type Case struct{ Apeach archery.Volley }

func (c Case) String() string { return strconv.Itoa(c.Size()) + " " + c.Apeach.String() }

// Answer is Ryan's volley, or NoWin.
func (c Case) Answer() coach.Answer { return AnswerOf(archery.Solve(c.Apeach)) }

// AnswerOf writes Ryan's volley if it wins, and otherwise NoWin.
func AnswerOf(ryan archery.Volley, wins bool) coach.Answer {
	if wins {
		return coach.Answer(ryan.String())
	}
	return NoWin
}

// Arguments implements coach.Case.
func (c Case) Arguments() []coach.Argument {
	return []coach.Argument{{Name: "n", Value: strconv.Itoa(c.Size())}, {Name: "info", Value: coach.List(c.Apeach[:])}}
}

// Size is n.
func (c Case) Size() int { return c.Apeach.Arrows() }

// Smaller takes away two arrows, or one. Taking two can keep a tie that taking one would break.
func (c Case) Smaller() iter.Seq[coach.Case] {
	return func(yield func(coach.Case) bool) {
		for _, fewer := range c.withoutOne() {
			for _, next := range fewer.withoutOne() {
				if !yield(next) {
					return
				}
			}
		}
		for _, next := range c.withoutOne() {
			if !yield(next) {
				return
			}
		}
	}
}

func (c Case) withoutOne() (cases []Case) {
	for i, count := range c.Apeach {
		if next := c; count > 0 && c.Size() > 1 {
			next.Apeach[i]--
			cases = append(cases, next)
		}
	}
	return cases
}

// every lists all volleys of so many arrows, those in high rings first.
func every(fewest, most int) iter.Seq[coach.Case] {
	return func(yield func(coach.Case) bool) {
		var spread func(volley archery.Volley, ring, left int) bool
		spread = func(volley archery.Volley, ring, left int) bool {
			if ring == archery.Rings-1 {
				volley[ring] = left
				return yield(Case{volley})
			}
			for count := left; count >= 0; count-- {
				volley[ring] = count
				if !spread(volley, ring+1, left-count) {
					return false
				}
			}
			return true
		}
		for arrows := fewest; arrows <= most; arrows++ {
			if !spread(archery.Volley{}, 0, arrows) {
				return
			}
		}
	}
}

// hard goes round the kinds of input that solutions fail on.
// Most are ties, some of which only a whole tie-break settles.
func hard(arrows int) iter.Seq[coach.Case] {
	const draws = 60 // after which a rare kind gives up its turn
	isTie := func(best []archery.Volley) bool { return len(best) > 1 }
	kinds := []func(best []archery.Volley) bool{
		isTie,
		func([]archery.Volley) bool { return true },
		func(best []archery.Volley) bool { return isTie(best) && lowestUsed(best[0]) == lowestUsed(best[1]) },
		func(best []archery.Volley) bool { return best[0][zeroRing] > 0 },
		func(best []archery.Volley) bool { return isTie(best) && best[0][zeroRing] > 0 },
		func(best []archery.Volley) bool { return len(best) > 2 },
	}
	return func(yield func(coach.Case) bool) {
		random := rand.New(rand.NewPCG(uint64(arrows), 2))
		for turn := 0; ; turn++ {
			var apeach archery.Volley
			for range draws {
				apeach = clustered(arrows, random)
				best := rules{}.widest(apeach)
				slices.SortFunc(best, func(a, b archery.Volley) int { return byLowRings(b, a) })
				if len(best) > 0 && kinds[turn%len(kinds)](best) {
					break
				}
			}
			if !yield(Case{apeach}) {
				return
			}
		}
	}
}

// clustered shoots into some of the rings only, since an even scatter seldom makes a ring dear.
func clustered(arrows int, random *rand.Rand) (volley archery.Volley) {
	rings := random.Perm(archery.Rings)[:2+random.IntN(archery.Rings-1)]
	for range arrows {
		volley[rings[random.IntN(len(rings))]]++
	}
	return volley
}
