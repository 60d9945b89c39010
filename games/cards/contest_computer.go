package cards

import (
	"math/rand/v2"

	"github.com/starshot/starshot/games"
)

// Computer implements games.Match.
func (c *Contest) Computer(seat int, level games.Level, random *rand.Rand) games.Move {
	now := c.now()
	switch {
	case c.Turn(seat) != games.Free:
		return games.Move(KeepNeither)
	case level == games.Hard:
		return games.Move(now.hardMove(seat, random))
	case level == games.Normal:
		return games.Move(now.normalMove(seat, random))
	default:
		for {
			if bid := Bid(random.IntN(bidCount)); now.allows(seat, bid) {
				return games.Move(bid)
			}
		}
	}
}

// keeping bids a coin for each card of at least the given use, as far as the coins go.
func (p *position) keeping(seat int, least Use) (bid Bid) {
	for index := range p.drawn {
		if p.use(seat, index) >= least {
			bid |= 1 << index
		}
	}
	if bid.Cost() > p.players[seat].coins {
		return KeepFirst
	}
	return bid
}

// normalMove keeps what completes a pair. If that card is scarce it grabs it, but only three
// times in four, since two players who always grab often tie.
// With coins to spare, it also keeps cards whose partner is still to come.
func (p *position) normalMove(seat int, random *rand.Rand) Bid {
	const spareCoins = 4
	coins, completing := p.players[seat].coins, p.keeping(seat, PairsTwin)
	if completing == KeepFirst || completing == KeepSecond {
		index := int(completing - KeepFirst)
		if coins >= GrabPrice && p.contested(seat, index) && random.IntN(4) > 0 {
			return GrabFirst + Bid(index)
		}
	}
	if coins >= spareCoins {
		return p.keeping(seat, PairsLater)
	}
	return completing
}

// firmMove is the rule of thumb that people soon find, and it beats normalMove:
// always grab a scarce card that completes a pair, and keep whatever else may help.
func (p *position) firmMove(seat int, _ *rand.Rand) Bid {
	for index := range p.drawn {
		isOnlyOne := p.use(seat, index) == PairsNow && p.use(seat, 1-index) != PairsNow
		if isOnlyOne && p.players[seat].coins >= GrabPrice && p.contested(seat, index) {
			return GrabFirst + Bid(index)
		}
	}
	return p.keeping(seat, PairsLater)
}

// hardMove makes the bid that wins most often when the rest of the contest is played out.
func (p *position) hardMove(seat int, random *rand.Rand) Bid {
	// A playout of a large table takes longer, so there are fewer.
	playouts := max(40, 200/len(p.players))
	// When the contest is as good as decided every bid ties, and the first is made.
	bids := p.candidatesFrom(seat, p.firmMove(seat, random))
	best, _ := bestBid(bids, p.chances(seat, bids, playouts, (*position).firmMove, random))
	return best
}

// candidatesFrom is first, and then the other affordable bids that buy nothing pointless.
func (p *position) candidatesFrom(seat int, first Bid) []Bid {
	bids := []Bid{first}
	wanted := [2]bool{p.worthBuying(seat, 0), p.worthBuying(seat, 1)}
	for bid := range Bid(bidCount) {
		if bid != first && p.allows(seat, bid) && (wanted[0] || bid.Offer(0) == 0) && (wanted[1] || bid.Offer(1) == 0) {
			bids = append(bids, bid)
		}
	}
	return bids
}

func bestBid(bids []Bid, chances [bidCount]float64) (best Bid, chance float64) {
	best = bids[0]
	for _, bid := range bids {
		if chances[bid] > chances[best] {
			best = bid
		}
	}
	return best, chances[best]
}
