package cards

import (
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/games"
)

// Contest is cards at a table where there are too few to go round. Everyone
// starts with the same hand, and each drawn card has one copy for every two
// players. Each round, all make a Bid, and play a pair if they have one.
// Most pairs wins, then most coins.
type Contest struct {
	game     Game
	outcomes []outcome
	// positions holds the start of every round so far, and at last the end.
	positions []position
}

// outcome is a closed round, by seat. It holds the lots, as who got what.
type outcome struct {
	Bids []Bid    `json:"bids"`
	Got  []Choice `json:"got"`
}

// NewContest deals 24 cards and 12 coins, with one or two pairs in the hand.
func NewContest(seats int, random *rand.Rand) *Contest {
	return dealContest(contestDeck, 1, 2, seats, random)
}

// NewShortContest deals 12 cards and 6 coins, for four rounds, with no pair in the hand.
func NewShortContest(seats int, random *rand.Rand) *Contest {
	return dealContest(shortDeck, 0, 0, seats, random)
}

func dealContest(size, fewestPairs, mostPairs, seats int, random *rand.Rand) *Contest {
	for {
		game := Random(size, size/2, random)
		if ready := len(game.Start().ready); ready >= fewestPairs && ready <= mostPairs {
			return startContest(game, seats)
		}
	}
}

func startContest(game Game, seats int) *Contest {
	start, dealt := position{size: game.Size(), round: 1, copies: copiesFor(seats)}, player{coins: game.coins}
	for _, card := range game.Hand() {
		start.seen = start.seen.with(card)
		dealt.take(card, game.Partner(card))
	}
	start.players = slices.Repeat([]player{dealt}, seats)
	start.startRound(game.Draw(1))
	return &Contest{game: game, positions: []position{start}}
}

// Resize starts the contest again from the same deal, for another number of seats.
func (c *Contest) Resize(seats int) { *c = *startContest(c.game, seats) }

func (c *Contest) now() *position { return &c.positions[len(c.outcomes)] }

// Game is the deal. Draws after the current round are secret until the contest ends.
func (c *Contest) Game() Game { return c.game }

// Rounds is its length.
func (c *Contest) Rounds() int { return c.game.Size() / 3 }

// Secured is the pairs that a seat has played, and those in its hand for which rounds are left.
func (c *Contest) Secured(seat int) int {
	p := c.now().players[seat]
	if p.gone {
		return p.played
	}
	return p.played + min(p.ready, c.now().roundsLeft())
}

// Seats is the number of players who started.
func (c *Contest) Seats() int { return len(c.now().players) }

// Drawn is the current round's two cards, or the last round's once it is over.
func (c *Contest) Drawn() [2]int { return c.now().drawn }

// Copies is how many players can get each drawn card.
func (c *Contest) Copies() int { return c.now().copies }

// Use is what the drawn card at index 0 or 1 can do for a seat.
func (c *Contest) Use(seat, index int) Use { return c.now().use(seat, index) }

// Round implements games.Match.
func (c *Contest) Round() int { return c.now().round }

// Turn implements games.Match. A seat is Forced when it has no coins, or when
// neither card could help it or be kept from a rival.
func (c *Contest) Turn(seat int) games.Turn {
	switch now := c.now(); {
	case !now.allows(seat, KeepNeither):
		return games.Done
	case now.worthBuying(seat, 0), now.worthBuying(seat, 1):
		return games.Free
	default:
		return games.Forced
	}
}

// Legal implements games.Match: any bid that the seat could pay in full, however unwise.
func (c *Contest) Legal(seat int, move games.Move) bool {
	return move >= 0 && move < bidCount && c.now().allows(seat, Bid(move))
}

// Play implements games.Match.
func (c *Contest) Play(moves map[int]games.Move, random *rand.Rand) {
	if c.Round() > c.Rounds() {
		return
	}
	closed := outcome{slices.Repeat([]Bid{noBid}, c.Seats()), make([]Choice, c.Seats())}
	for seat := range closed.Bids {
		if move, moved := moves[seat]; moved && c.Legal(seat, move) {
			closed.Bids[seat] = Bid(move)
		}
	}
	allocate(closed.Bids, c.Copies(), closed.Got, random)
	c.advance(closed)
}

func (c *Contest) advance(closed outcome) {
	next := c.now().clone()
	next.closeRound(closed.Bids, closed.Got)
	if next.roundsLeft() > 0 {
		next.startRound(c.game.Draw(next.round))
	}
	c.outcomes, c.positions = append(c.outcomes, closed), append(c.positions, next)
}

// Fallback implements games.Match: an absent player keeps only what completes a pair.
func (c *Contest) Fallback(seat int, _ *rand.Rand) games.Move {
	return games.Move(c.now().keeping(seat, PairsTwin))
}

// Score implements games.Match: the pairs played, then the coins left.
func (c *Contest) Score(seat int) games.Score { return c.now().players[seat].score() }

func (p player) score() games.Score { return games.Score{Points: p.played, TieBreak: p.coins} }
