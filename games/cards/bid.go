package cards

import "math/rand/v2"

// Bid is a move in a Contest. It converts to a games.Move, and its first four values are those of Choice.
type Bid int

// The bids.
const (
	KeepNeither Bid = iota
	KeepFirst
	KeepSecond
	KeepBoth
	GrabFirst
	GrabSecond

	bidCount = iota
	// noBid stands for a seat that has left.
	noBid Bid = -1
)

// The prices of a card, in coins.
const (
	KeepPrice = 1
	GrabPrice = 2
)

// Offer is what the bid would pay for the drawn card at index 0 or 1, or 0 if it does not ask for it.
func (b Bid) Offer(index int) int {
	switch {
	case b == GrabFirst+Bid(index):
		return GrabPrice
	case b > KeepNeither && b <= KeepBoth && Choice(b).Keeps(index):
		return KeepPrice
	default:
		return 0
	}
}

// Cost is the price of all that the bid asks for.
func (b Bid) Cost() int { return b.Offer(0) + b.Offer(1) }

// allocate hands out the copies of both cards into got: higher offers first, and equal ones by lot.
func allocate(bids []Bid, copies int, got []Choice, random *rand.Rand) {
	clear(got)
	for index := range 2 {
		left := copies
		for offer := GrabPrice; offer >= KeepPrice && left > 0; offer-- {
			waiting := offering(bids, index, offer)
			for seat, bid := range bids {
				if left == 0 || bid.Offer(index) != offer {
					continue
				}
				if waiting <= left || random.IntN(waiting) < left {
					got[seat] |= 1 << index
					left--
				}
				waiting--
			}
		}
	}
}

// couldAllocate reports whether allocate can hand out got, for some outcome of the lots.
func couldAllocate(bids []Bid, copies int, got []Choice) bool {
	for index := range 2 {
		var served [GrabPrice + 1]int
		for seat, bid := range bids {
			if got[seat].Keeps(index) {
				served[bid.Offer(index)]++
			}
		}
		grabbed := min(copies, offering(bids, index, GrabPrice))
		kept := min(copies-grabbed, offering(bids, index, KeepPrice))
		if served != [...]int{KeepPrice: kept, GrabPrice: grabbed} {
			return false
		}
	}
	return true
}

// offering counts the bids that make exactly this offer for a card.
func offering(bids []Bid, index, offer int) (count int) {
	for _, bid := range bids {
		if bid.Offer(index) == offer {
			count++
		}
	}
	return count
}
