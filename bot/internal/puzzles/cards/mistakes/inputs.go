// Package mistakes knows how solutions to the n + 1 card game go wrong, and which inputs show it.
package mistakes

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/cards"
)

const largestDeck = 996

// Case is the coins and a deck.
type Case struct{ cards.Game }

// Deck lists the cards in order.
func (c Case) Deck() []int {
	deck := c.Hand()
	for round := 1; round < c.LastRound(); round++ {
		drawn := c.Draw(round)
		deck = append(deck, drawn[:]...)
	}
	return deck
}

// caseOf rounds the coins into their range. The deck must be valid.
func caseOf(coins int, deck []int) Case {
	game, err := cards.Parse(fmt.Sprint(min(max(coins, 0), len(deck)), deck))
	if err != nil {
		panic(err)
	}
	return Case{game}
}

// Weight counts cards before coins.
func (c Case) Weight() int { return c.Size()*(largestDeck+1) + c.Coins() }

// Cuts takes pairs out of the deck, three or more at a time, or else takes coins away.
func (c Case) Cuts() iter.Seq[Case] {
	const picks, fewestPairs = 24, cards.DeckStep / 2
	return func(yield func(Case) bool) {
		deck, random := c.Deck(), rand.New(rand.NewPCG(uint64(c.Weight()), 3))
		pairs := len(deck) / 2
		for cut := pairs / 2; pairs > fewestPairs; cut /= 2 {
			cut = max(cut-cut%fewestPairs, fewestPairs)
			for range picks {
				rest := without(deck, random.Perm(pairs)[:cut])
				if !yield(caseOf(c.Coins()-random.IntN(2*cut), rest)) {
					return
				}
			}
			if cut == fewestPairs {
				break
			}
		}
		for fewer := c.Coins(); fewer > 0; fewer /= 2 {
			if !yield(caseOf(c.Coins()-fewer, deck)) {
				return
			}
		}
	}
}

// without drops some pairs, counted from 0 by their lower card, and numbers the other cards anew.
func without(deck, pairs []int) []int {
	rest := slices.DeleteFunc(slices.Clone(deck), func(card int) bool {
		return slices.Contains(pairs, min(card-1, len(deck)-card))
	})
	sorted := slices.Sorted(slices.Values(rest))
	for i, card := range rest {
		rank, _ := slices.BinarySearch(sorted, card)
		rest[i] = rank + 1
	}
	return rest
}

// Generate deals a deck that lasts some rounds, with about the coins that the best play needs.
// With more or far fewer, any plan does as well.
func Generate(random *rand.Rand, size int) Case {
	var rich Case
	var best *cards.Run
	for range 1 + random.IntN(4) {
		next := cards.Random(size, size, random)
		if run := cards.Solve(next); best == nil || run.Round() > best.Round() {
			rich, best = Case{next}, run
		}
	}
	needed := size - best.Coins()
	coins := puzzle.OneOf(random, needed, size, needed-1, random.IntN(needed+1), needed+1, needed-2, random.IntN(size+1))
	return caseOf(coins, rich.Deck())
}
