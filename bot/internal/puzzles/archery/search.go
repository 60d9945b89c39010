package archery

import (
	"cmp"
	"math"
	"slices"

	"github.com/starshot/starshot/games/archery"
)

const zeroRing = archery.Rings - 1 // its index

// order compares two volleys with the same margin. The greater is the answer.
type order func(a, b archery.Volley) int

// rules are what a search believes. The zero value is the problem's own.
type rules struct {
	byScore       bool // Ryan's score is what counts, not the margin
	checksLate    bool // the best volley is chosen first, and only then tested for a win
	emptyToApeach bool
	drawWins      bool
	exactOnly     bool // a choice of rings that leaves arrows over is not tried
	dropsSpare    bool
	spareOnTop    bool // as a search over all volleys finds first
	tieBreak      order
}

// choice is some rings that Ryan can afford.
type choice struct {
	ryan  archery.Volley // without the spare arrows
	spare int
	gain  int // to the margin, against taking no ring
}

// eachChoice visits every choice.
func eachChoice(apeach archery.Volley, visit func(*choice)) {
	c := choice{spare: apeach.Arrows()}
	var extend func(from int)
	extend = func(from int) {
		visit(&c)
		for ring := from; ring < zeroRing; ring++ {
			if cost := apeach[ring] + 1; cost <= c.spare {
				before := c
				c.ryan[ring] = cost
				c.spare -= cost
				c.gain += gainOf(apeach, ring)
				extend(ring + 1)
				c = before
			}
		}
	}
	extend(0)
}

// widest returns the volleys that tie for best.
func (r rules) widest(apeach archery.Volley) (best []archery.Volley) {
	bestWorth := math.MinInt
	eachChoice(apeach, func(c *choice) {
		ryan, left := c.ryan, c.spare
		if r.exactOnly && left > 0 && left != apeach[zeroRing]+1 || !r.checksLate && !r.wins(apeach, ryan) {
			return
		}
		worth := r.margin(apeach, ryan)
		if r.byScore {
			worth = archery.Score(apeach, ryan).Ryan
		}
		if r.spareOnTop {
			ryan[0] += left
		} else if !r.dropsSpare {
			ryan[zeroRing] = left
		}
		if worth > bestWorth {
			best = nil
			bestWorth = worth
		}
		if worth == bestWorth {
			best = append(best, ryan)
		}
	})
	return best
}

func (r rules) margin(apeach, ryan archery.Volley) int {
	const allRings = archery.Rings * (archery.Rings - 1) / 2
	duel := archery.Score(apeach, ryan)
	if r.emptyToApeach {
		duel.Apeach = allRings - duel.Ryan
	}
	return duel.Margin()
}

func (r rules) wins(apeach, ryan archery.Volley) bool {
	margin := r.margin(apeach, ryan)
	return margin > 0 || margin == 0 && r.drawWins
}

func (r rules) solve(in input) []int {
	best := r.widest(in.apeach())
	if best == nil {
		return answerOf(archery.Volley{}, false)
	}
	if r.tieBreak == nil {
		r.tieBreak = byLowRings
	}
	ryan := slices.MaxFunc(best, r.tieBreak)
	return answerOf(ryan, r.wins(in.apeach(), ryan))
}

// byLowRings is the problem's tie-break.
func byLowRings(a, b archery.Volley) int { return cmp.Compare(a.Move(), b.Move()) }

// byHighRings is the order of a recursion that starts at ring 10.
func byHighRings(a, b archery.Volley) int { return slices.Compare(a[:], b[:]) }

// byMask is the order of a loop over bit masks, in which spare arrows play no part.
func byMask(a, b archery.Volley) int {
	a[zeroRing], b[zeroRing] = 0, 0
	return byLowRings(a, b)
}

func reversed(o order) order { return func(a, b archery.Volley) int { return o(b, a) } }

// lowestUsed is the lowest ring that has arrows, as an index, and their number.
func lowestUsed(volley archery.Volley) [2]int {
	i := zeroRing
	for i > 0 && volley[i] == 0 {
		i--
	}
	return [2]int{i, volley[i]}
}
