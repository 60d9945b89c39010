package cards

import (
	"math/rand/v2"

	"github.com/starshot/starshot/games/internal/record"
)

const (
	puzzleDeck, puzzleCoins = 18, 6
)

// NewPuzzle returns a game of 18 cards and 6 coins in which neither buying
// everything nor buying only what completes a pair reaches the best round.
func NewPuzzle(random *rand.Rand) Game {
	// The best round is drawn first, since four in five such decks would go to the last.
	targets := [...]int{5, 6, 6, 7, 7}
	target := targets[random.IntN(len(targets))]
	for {
		g := Random(puzzleDeck, puzzleCoins, random)
		if Solve(g).Round() != target {
			continue
		}
		_, plain := g.roundRange((*Run).keepPairs, (*Run).keepPartners, (*Run).keepAll, (*Run).keepInOrder)
		if plain < target {
			return g
		}
	}
}

// roundRange returns the lowest and the highest round that the rules reach. Players read
// a plain rule in two ways, so a deck is checked against both.
func (g Game) roundRange(rules ...func(*Run) Choice) (low, high int) {
	low = g.LastRound()
	for _, rule := range rules {
		round := g.follow(rule)
		low, high = min(low, round), max(high, round)
	}
	return low, high
}

// follow returns the round that a rule reaches.
func (g Game) follow(rule func(*Run) Choice) int {
	r := g.Start()
	for !r.Over() {
		r.Choose(rule(r))
	}
	return r.Round()
}

// keepPairs keeps only what completes a pair, as two cards drawn together may.
func (r *Run) keepPairs() Choice {
	drawn := r.game.Draw(r.Round())
	if r.game.Partner(drawn[0]) == drawn[1] && r.Allows(Both) {
		return Both
	}
	return r.keepPartners()
}

// keepPartners keeps only what completes a pair with a card in hand.
func (r *Run) keepPartners() Choice { return r.afford(choose(r.game.Draw(r.Round()), r.Completes)) }

// keepAll buys everything, and with one coin left prefers a card that completes a pair.
func (r *Run) keepAll() Choice { return r.afford(Both) }

// keepInOrder buys everything in the order drawn.
func (r *Run) keepInOrder() Choice { return [...]Choice{Neither, First, Both}[min(r.coins, 2)] }

// afford cuts a choice down to the coins, keeping a card that completes a pair if it can.
func (r *Run) afford(choice Choice) Choice {
	switch {
	case choice.Cost() <= r.coins:
		return choice
	case r.coins == 0:
		return Neither
	case r.Completes(r.game.Draw(r.Round())[1]):
		return Second
	default:
		return First
	}
}

type storedGame struct {
	Coins int   `json:"coins"`
	Deck  []int `json:"deck"`
}

func (s storedGame) game() (Game, error) {
	n := len(s.Deck)
	seen := make([]bool, n+1)
	for _, card := range s.Deck {
		if card < 1 || card > n || seen[card] {
			return Game{}, record.ErrInvalid
		}
		seen[card] = true
	}
	if n == 0 || n%DeckStep != 0 || s.Coins < 0 {
		return Game{}, record.ErrInvalid
	}
	return Game{s.Coins, s.Deck}, nil
}

// MarshalJSON returns the game's stored form.
func (g Game) MarshalJSON() ([]byte, error) { return record.Encode(storedGame{g.coins, g.deck}) }

// LoadGame reads what Game.MarshalJSON wrote.
func LoadGame(data []byte) (Game, error) {
	stored, err := record.Decode[storedGame](data)
	if err != nil {
		return Game{}, err
	}
	return stored.game()
}
