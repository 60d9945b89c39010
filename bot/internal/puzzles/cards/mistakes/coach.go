// Package mistakes coaches solutions to the n + 1 card game.
package mistakes

import (
	_ "embed" // for the traps
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/cards"
)

//go:embed traps.txt
var traps string

const largestDeck = 996

// New returns the coach.
func New() *coach.Coach {
	return &coach.Coach{
		Mistakes: mistakes(),
		Traps: coach.ReadTraps(traps, func(input string) (coach.Case, error) {
			game, err := cards.Parse(input)
			return Case{game}, err
		}),
		Stages: []iter.Seq[coach.Case]{hard(6), hard(12), hard(18),
			hard(24), hard(36), hard(60), hard(240), hard(largestDeck)},
		Quick: 4,
	}
}

// Case is the coins and a deck.
type Case struct{ cards.Game }

// Answer is the highest round.
func (c Case) Answer() coach.Answer { return answer(cards.Solve(c.Game).Round()) }

func answer(round int) coach.Answer { return coach.Answer(strconv.Itoa(round)) }

func (c Case) deck() []int {
	deck := c.Hand()
	for round := 1; round < c.LastRound(); round++ {
		drawn := c.Draw(round)
		deck = append(deck, drawn[:]...)
	}
	return deck
}

// caseOf rounds the coins into their range. The deck must be valid.
func caseOf(coins int, deck []int) Case {
	game, err := cards.Parse(strconv.Itoa(min(max(coins, 0), len(deck))) + " " + coach.List(deck))
	if err != nil {
		panic(err)
	}
	return Case{game}
}

// Arguments implements coach.Case.
func (c Case) Arguments() []coach.Argument {
	return []coach.Argument{{Name: "coin", Value: strconv.Itoa(c.Coins())}, {Name: "cards", Value: coach.List(c.deck())}}
}

// Size counts cards before coins.
func (c Case) Size() int { return c.Game.Size()*(largestDeck+1) + c.Coins() }

// Smaller takes pairs out of the deck, three or more at a time, or else takes coins away.
func (c Case) Smaller() iter.Seq[coach.Case] {
	const picks, fewestPairs = 24, cards.DeckStep / 2
	return func(yield func(coach.Case) bool) {
		deck, random := c.deck(), rand.New(rand.NewPCG(uint64(c.Size()), 3))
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

// hard deals decks that last some rounds, with about the coins that the best play needs.
// With more or far fewer, any plan does as well.
func hard(size int) iter.Seq[coach.Case] {
	return func(yield func(coach.Case) bool) {
		random := rand.New(rand.NewPCG(uint64(size), 4))
		for turn := 0; ; turn++ {
			var rich Case
			var best *cards.Run
			for range 1 + turn%4 {
				next := cards.Random(size, size, random)
				if run := cards.Solve(next); best == nil || run.Round() > best.Round() {
					rich, best = Case{next}, run
				}
			}
			needed := size - best.Coins()
			choices := []int{needed, size, needed - 1, random.IntN(needed + 1), needed + 1, needed - 2, random.IntN(size + 1)}
			if !yield(caseOf(choices[turn%len(choices)], rich.deck())) {
				return
			}
		}
	}
}
