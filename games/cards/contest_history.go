package cards

// Holding is what a seat of a Contest has in hand.
type Holding struct {
	Ready   int   // pairs that are yet to be played
	Waiting []int // cards whose partner is drawn now or still to come, in rising order
	Dead    []int // cards whose partner has gone by
}

// Holding returns a seat's hand.
func (c *Contest) Holding(seat int) Holding {
	now := c.now()
	holding := Holding{Ready: now.players[seat].ready}
	for card := 1; card <= now.size; card++ {
		switch {
		case !now.players[seat].singles.has(card):
		case now.seen.has(now.partnerOf(card)):
			holding.Dead = append(holding.Dead, card)
		default:
			holding.Waiting = append(holding.Waiting, card)
		}
	}
	return holding
}

// Claim is one seat's bid for one card, and what came of it.
type Claim struct {
	Seat  int
	Offer int // KeepPrice or GrabPrice
	Use   Use // to the seat, when it bid
	Got   bool
	ByLot bool // an equal offer fared otherwise
}

// Sale is one card of a closed round, and the claims to it in the order of the seats.
type Sale struct {
	Card   int
	Claims []Claim
}

// Sales returns what became of the two cards of a closed round.
func (c *Contest) Sales(round int) (sales [2]Sale) {
	before, closed := &c.positions[round-1], c.outcomes[round-1]
	for index, card := range before.drawn {
		sales[index].Card = card
		for seat, bid := range closed.Bids {
			got := closed.Got[seat].Keeps(index)
			claim := Claim{Seat: seat, Offer: bid.Offer(index), Use: before.use(seat, index), Got: got}
			if claim.Offer == 0 {
				continue
			}
			for rival, other := range closed.Bids {
				claim.ByLot = claim.ByLot || other.Offer(index) == claim.Offer && closed.Got[rival].Keeps(index) != got
			}
			sales[index].Claims = append(sales[index].Claims, claim)
		}
	}
	return sales
}

// Bid returns a seat's bid in a closed round. It reports false if the seat had left.
func (c *Contest) Bid(round, seat int) (Bid, bool) {
	bid := c.outcomes[round-1].Bids[seat]
	return bid, bid != noBid
}

// PlayedPair reports whether a seat played a pair in a closed round.
func (c *Contest) PlayedPair(round, seat int) bool {
	return c.positions[round].players[seat].played > c.positions[round-1].players[seat].played
}
