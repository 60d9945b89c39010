// Package cards solves Kakao's n + 1 card game, and plays it at a table.
//
// The deck holds 1 to n. You start with its first third and some coins. Each
// round draws two cards, which you keep for a coin each or discard; then you
// give up two cards that sum to n + 1, or the game ends. The answer is the
// highest round that can be reached, counting the one in which it ends.
package cards

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// DeckStep divides the size of every deck.
const DeckStep = 6

const maxDeck = 996

// Game is a deck in its order, and the coins to start with. NewGame, Parse and Random make valid ones.
type Game struct {
	coins int
	deck  []int
}

// NewGame makes a game of the arguments of solution(…). Its error is a *games.InputError.
func NewGame(coins int, deck []int) (Game, error) {
	n := len(deck)
	if n == 0 || n%DeckStep != 0 || n > maxDeck {
		return Game{}, limit.Of("cards").Broken(games.InputError{Kind: DeckSize, Got: n, Want: DeckStep})
	}
	if err := cmp.Or(limit.Of("coin").Number(coins, 0, n), limit.Of("cards").Numbers(deck, 1, n)); err != nil {
		return Game{}, err
	}
	isSeen := make([]bool, n+1)
	repeated := 0
	for _, card := range deck {
		if isSeen[card] {
			repeated = card
		}
		isSeen[card] = true
	}
	if missing := 1 + slices.Index(isSeen[1:], false); missing > 0 {
		return Game{}, limit.Of("cards").Broken(games.InputError{Kind: Repeated, Got: repeated, Want: missing})
	}
	return Game{coins, slices.Clone(deck)}, nil
}

// Random shuffles a deck of n cards. It rounds n and coins into their ranges.
func Random(n, coins int, random *rand.Rand) Game {
	deck := random.Perm(min(max(n-n%DeckStep, DeckStep), maxDeck))
	for i := range deck {
		deck[i]++
	}
	return Game{min(max(coins, 0), len(deck)), deck}
}

// Coins is the number of coins at the start.
func (g Game) Coins() int { return g.coins }

// Size is n, the number of cards.
func (g Game) Size() int { return len(g.deck) }

// Deck is all the cards, in order.
func (g Game) Deck() []int { return slices.Clone(g.deck) }

// Hand is the cards that come free.
func (g Game) Hand() []int { return slices.Clone(g.deck[:len(g.deck)/3]) }

// LastRound is the round that finds the deck empty.
func (g Game) LastRound() int { return len(g.deck)/3 + 1 }

// Draw returns the two cards of a round before the last.
func (g Game) Draw(round int) [2]int { return [2]int(g.deck[g.seenBefore(round):]) }

// Partner is the card that makes a pair with card.
func (g Game) Partner(card int) int { return len(g.deck) + 1 - card }

// PartnerSeen reports whether a card's partner has shown by the end of a round's draw.
func (g Game) PartnerSeen(card, round int) bool {
	return slices.Contains(g.deck[:g.seenBefore(round+1)], g.Partner(card))
}

func (g Game) seenBefore(round int) int { return len(g.deck)/3 + 2*(round-1) }

// String gives the coins and the deck, such as "2 [1,2,3,4,5,6]".
func (g Game) String() string {
	text := append(strconv.AppendInt(nil, int64(g.coins), 10), " ["...)
	for i, card := range g.deck {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(card), 10)
	}
	return string(append(text, ']'))
}

// Choice says which of a round's two cards to keep. It converts to a games.Move.
type Choice int

// The choices.
const (
	Neither Choice = iota
	First
	Second
	Both
)

// Keeps reports whether the choice keeps the drawn card at index 0 or 1.
func (c Choice) Keeps(index int) bool { return c>>index&1 == 1 }

// Cost is the choice's price in coins.
func (c Choice) Cost() int { return int(c&1 + c>>1&1) }
