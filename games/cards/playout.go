package cards

import "math/rand/v2"

// rule makes a bid without looking ahead.
type rule func(p *position, seat int, random *rand.Rand) Bid

// chances estimates a seat's share of first place after each of the bids. It shuffles
// the unseen cards, draws fair lots, and has every other move follow a rule.
func (p *position) chances(
	seat int, bids []Bid, playouts int, follow rule, random *rand.Rand,
) (shares [bidCount]float64) {
	unseen, lots := p.unseen(), rand.NewPCG(0, 0)
	trial := playout{p.clone(), make([]Bid, len(p.players)), make([]Choice, len(p.players)), rand.New(lots), follow}
	for range playouts {
		random.Shuffle(len(unseen), func(i, k int) { unseen[i], unseen[k] = unseen[k], unseen[i] })
		// Every bid meets the same deck and lots, so that few playouts tell them apart.
		seed := random.Uint64()
		for _, bid := range bids {
			lots.Seed(seed, seed)
			trial.run(p, seat, bid, unseen)
			shares[bid] += trial.share(seat)
		}
	}
	for _, bid := range bids {
		shares[bid] /= float64(playouts)
	}
	return shares
}

// unseen is the cards after this round's draw, in rising order.
func (p *position) unseen() (cards []int) {
	seen := p.seen.with(p.drawn[0]).with(p.drawn[1])
	for card := 1; card <= p.size; card++ {
		if !seen.has(card) {
			cards = append(cards, card)
		}
	}
	return cards
}

// playout holds the buffers that simulated endings reuse.
type playout struct {
	position
	bids   []Bid
	got    []Choice
	lots   *rand.Rand
	follow rule
}

func (t *playout) run(from *position, seat int, first Bid, deck []int) {
	players := t.players
	copy(players, from.players)
	t.position = *from
	t.players = players
	for {
		for other := range t.players {
			switch {
			case t.players[other].gone:
				t.bids[other] = noBid
			case other == seat && t.round == from.round:
				t.bids[other] = first
			default:
				t.bids[other] = t.follow(&t.position, other, t.lots)
			}
		}
		allocate(t.bids, t.copies, t.got, t.lots)
		t.closeRound(t.bids, t.got)
		if len(deck) == 0 {
			return
		}
		t.startRound([2]int(deck))
		deck = deck[2:]
	}
}

// share is the seat's part of first place among those who stayed.
func (p *position) share(seat int) float64 {
	tied, own := 0, p.players[seat].score()
	for _, rival := range p.players {
		switch order := rival.score().Compare(own); {
		case rival.gone:
		case order > 0:
			return 0
		case order == 0:
			tied++
		}
	}
	return 1 / float64(tied)
}
