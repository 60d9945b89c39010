// Package mistakes knows how solutions to the archery contest go wrong, and which inputs show it.
package mistakes

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/archery"
)

// Count is how many ways there are to put 1 to 10 arrows into 11 rings.
const Count = 352_715

// Case is Apeach's volley.
type Case struct{ Apeach archery.Volley }

func (c Case) String() string { return strconv.Itoa(c.Size()) + " " + c.Apeach.String() }

// AnswerOf is Ryan's counts if they win, and otherwise [-1].
func AnswerOf(ryan archery.Volley, wins bool) []int {
	if wins {
		return ryan[:]
	}
	return []int{-1}
}

func resultOf(ryan archery.Volley, wins bool) coach.Result {
	return coach.Returned(AnswerOf(ryan, wins))
}

// Size is n.
func (c Case) Size() int { return c.Apeach.Arrows() }

// Cuts takes away two arrows, or one. Taking two can keep a tie that taking one would break.
func (c Case) Cuts() iter.Seq[Case] {
	var cuts []Case
	for _, fewer := range c.withoutOne() {
		cuts = append(cuts, fewer.withoutOne()...)
	}
	return slices.Values(append(cuts, c.withoutOne()...))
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

// Every lists all volleys, the fewest arrows first, and of those the ones in high rings.
func Every(yield func(Case) bool) {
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
	for arrows := 1; arrows <= archery.MaxArrows; arrows++ {
		if !spread(archery.Volley{}, 0, arrows) {
			return
		}
	}
}

// Generate picks one of the kinds of input that solutions fail on.
// Most are ties, some of which only a whole tie-break settles.
func Generate(random *rand.Rand, arrows int) (c Case) {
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
	isOfKind := kinds[random.IntN(len(kinds))]
	for range draws {
		c.Apeach = clustered(arrows, random)
		best := rules{}.widest(c.Apeach)
		slices.SortFunc(best, func(a, b archery.Volley) int { return byLowRings(b, a) })
		if len(best) > 0 && isOfKind(best) {
			break
		}
	}
	return c
}

// clustered shoots into some of the rings only, since an even scatter seldom makes a ring dear.
func clustered(arrows int, random *rand.Rand) (volley archery.Volley) {
	rings := random.Perm(archery.Rings)[:2+random.IntN(archery.Rings-1)]
	for range arrows {
		volley[rings[random.IntN(len(rings))]]++
	}
	return volley
}
