package cards

import "slices"

const (
	contestDeck, shortDeck = 24, 12
	// ContestRounds is the length of a Contest from NewContest.
	ContestRounds = contestDeck / 3
)

// cardSet is a set of a contest's cards, a bit to each.
type cardSet uint32

func (s cardSet) has(card int) bool     { return s>>card&1 == 1 }
func (s cardSet) with(card int) cardSet { return s | 1<<card }

// player is one seat's side of a position.
type player struct {
	singles              cardSet
	coins, ready, played int
	gone                 bool
}

func (p *player) take(card, partner int) {
	if p.singles.has(partner) {
		p.singles &^= 1 << partner
		p.ready++
	} else {
		p.singles = p.singles.with(card)
	}
}

// position is all that is public in a round. It holds no deck, so a computer cannot see the cards to come.
type position struct {
	size    int // of the deck
	round   int
	drawn   [2]int
	seen    cardSet // before this round's draw
	copies  int     // of each drawn card
	helped  [2]int  // how many players each drawn card helps
	players []player
}

// startRound starts the round with its draw.
func (p *position) startRound(drawn [2]int) {
	p.drawn, p.helped = drawn, [2]int{}
	for seat := range p.players {
		for index := range drawn {
			if p.use(seat, index).Helps() {
				p.helped[index]++
			}
		}
	}
}

func (p *position) clone() position {
	copied := *p
	copied.players = slices.Clone(p.players)
	return copied
}

func (p *position) roundsLeft() int { return p.size/3 + 1 - p.round }

func (p *position) partnerOf(card int) int { return p.size + 1 - card }

// closeRound closes the round, with the cards handed out as in got. It leaves the next draw to the caller.
func (p *position) closeRound(bids []Bid, got []Choice) {
	present := 0
	for seat, bid := range bids {
		player := &p.players[seat]
		if bid == noBid {
			player.gone = true
			continue
		}
		present++
		for index, card := range p.drawn {
			if got[seat].Keeps(index) {
				player.coins -= bid.Offer(index)
				player.take(card, p.partnerOf(card))
			}
		}
		if player.ready > 0 {
			player.ready--
			player.played++
		}
	}
	p.round, p.copies = p.round+1, copiesFor(present)
	p.seen = p.seen.with(p.drawn[0]).with(p.drawn[1])
}

func copiesFor(players int) int { return (players + 1) / 2 }

// Use is what a drawn card can do for a player.
type Use int

// The uses.
const (
	TooDear    Use = iota // the player cannot pay for it, or not for its partner too
	NoUse                 // its partner is lost to them, or they hold a pair for every round left
	PairsLater            // its partner is still to come
	PairsTwin             // its partner is the other card of the draw
	PairsNow              // they hold its partner
)

// Helps reports whether the card can add a pair to the player's score.
func (u Use) Helps() bool { return u >= PairsLater }

func (p *position) use(seat, index int) Use {
	player, partner := &p.players[seat], p.partnerOf(p.drawn[index])
	switch {
	case player.coins < KeepPrice:
		return TooDear
	case player.gone, player.ready >= p.roundsLeft():
		return NoUse
	case player.singles.has(partner):
		return PairsNow
	case p.seen.has(partner):
		return NoUse
	case player.coins < 2*KeepPrice:
		return TooDear
	case partner == p.drawn[1-index]:
		return PairsTwin
	default:
		return PairsLater
	}
}

// contested reports whether the seat, by taking a copy, leaves too few for the rivals whom the card helps.
func (p *position) contested(seat, index int) bool {
	rivals := p.helped[index]
	if p.use(seat, index).Helps() {
		rivals--
	}
	return rivals >= p.copies
}

// worthBuying reports whether a card can help the seat or hinder a rival.
func (p *position) worthBuying(seat, index int) bool {
	return p.use(seat, index).Helps() || p.players[seat].coins >= KeepPrice && p.contested(seat, index)
}

func (p *position) allows(seat int, bid Bid) bool {
	player := p.players[seat]
	return p.roundsLeft() > 0 && !player.gone && bid >= KeepNeither && bid < bidCount && bid.Cost() <= player.coins
}
