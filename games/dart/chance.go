package dart

import "slices"

// The range of all totals.
const lowest, highest = -3000, 10000

// Chances returns the chance that each aim gave a seat to win in the given round.
//
// It assumes that the rivals who threw in that round, or still may, pick all
// their remaining aims at random, and that the seat picks its best ones. A
// shared first place counts half.
func (m *Match) Chances(seat, round int) [Aims]float64 {
	thrown, current := round-1, m.Round()
	var rivals []tally
	for other, p := range m.seats {
		if other != seat && len(p.game) >= min(round, current-1) {
			rivals = append(rivals, p.game[:thrown].tally())
		}
	}
	f := forecast{outcomes: outcomes()}
	f.weighTotals(rivals, Throws-thrown)
	return f.byAim(m.seats[seat].game[:thrown].tally(), Throws-thrown)
}

type forecast struct {
	outcomes []outcome
	worth    []float64 // the chance to win with each final total, from lowest
}

func (f *forecast) weighTotals(rivals []tally, left int) {
	// atMost[i] becomes the chance that no rival ends above lowest+i.
	atMost := slices.Repeat([]float64{1}, highest-lowest+1)
	ends := make([]float64, len(atMost))
	for i, rival := range rivals {
		if i == 0 || rival != rivals[i-1] {
			clear(ends)
			f.addTotals(rival, left, 1, ends)
		}
		sum := 0.0
		for total, chance := range ends {
			sum += chance
			atMost[total] *= sum
		}
	}
	below := 0.0
	for total, chance := range atMost {
		atMost[total], below = (below+chance)/2, chance
	}
	f.worth = atMost
}

// addTotals adds to ends the final totals of a player who aims at random.
func (f *forecast) addTotals(from tally, left int, chance float64, ends []float64) {
	for _, o := range f.outcomes {
		next, reached := from.add(o.power, o.prize), chance*o.chance/float64(Aims)
		if left == 1 {
			ends[next.total-lowest] += reached
		} else {
			f.addTotals(next, left-1, reached, ends)
		}
	}
}

func (f *forecast) byAim(from tally, left int) (chances [Aims]float64) {
	for _, o := range f.outcomes {
		if next := from.add(o.power, o.prize); left == 1 {
			chances[o.aim] += o.chance * f.worth[next.total-lowest]
		} else {
			later := f.byAim(next, left-1)
			chances[o.aim] += o.chance * slices.Max(later[:])
		}
	}
	return chances
}
