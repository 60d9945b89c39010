package mistakes

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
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

// widest returns the volleys that tie for best, out of every choice of rings to take.
func (r rules) widest(apeach archery.Volley) (best []archery.Volley) {
	bestWorth := 0
	var choose func(ryan archery.Volley, ring, left int)
	choose = func(ryan archery.Volley, ring, left int) {
		if ring < zeroRing && left > 0 {
			choose(ryan, ring+1, left)
			ryan[ring] = apeach[ring] + 1
			if ryan[ring] <= left {
				choose(ryan, ring+1, left-ryan[ring])
			}
			return
		}
		worth := r.margin(apeach, ryan)
		if r.exactOnly && left > 0 && left != apeach[zeroRing]+1 || !r.checksLate && !r.wins(apeach, ryan) {
			return
		}
		if r.byScore {
			worth = archery.Score(apeach, ryan).Ryan
		}
		if r.spareOnTop {
			ryan[0] += left
		} else if !r.dropsSpare {
			ryan[zeroRing] = left
		}
		if best == nil || worth > bestWorth {
			best, bestWorth = append(best[:0], ryan), worth
		} else if worth == bestWorth {
			best = append(best, ryan)
		}
	}
	choose(archery.Volley{}, 0, apeach.Arrows())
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

func (r rules) solve(c Case) coach.Result {
	best := r.widest(c.Apeach)
	if best == nil {
		return resultOf(archery.Volley{}, false)
	}
	if r.tieBreak == nil {
		r.tieBreak = byLowRings
	}
	ryan := slices.MaxFunc(best, r.tieBreak)
	return resultOf(ryan, r.wins(c.Apeach, ryan))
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
