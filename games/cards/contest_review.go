package cards

import "math/rand/v2"

// Verdict compares a bid with the best one of its round, by the estimated share of first place.
type Verdict struct {
	Round                  int
	Made, Best             Bid
	MadeChance, BestChance float64
}

// Verdicts judges each closed round in which a seat had a choice, by what could be seen then.
// It assumes a shuffled deck, fair lots, and the normal computer's rule for every other
// move, the rivals' in that round too. The same contest always gets the same verdicts.
func (c *Contest) Verdicts(seat int) (verdicts []Verdict) {
	const playouts = 600
	for i, closed := range c.outcomes {
		before, made := &c.positions[i], closed.Bids[seat]
		if made == noBid {
			break
		}
		// The bid that was made goes first, so that it wins ties.
		bids := before.candidatesFrom(seat, made)
		if len(bids) == 1 {
			continue
		}
		chances := before.chances(seat, bids, playouts, (*position).normalMove, rand.New(rand.NewPCG(uint64(before.seen), 1)))
		best, chance := bestBid(bids, chances)
		verdicts = append(verdicts, Verdict{before.round, made, best, chances[made], chance})
	}
	return verdicts
}
