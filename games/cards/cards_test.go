package cards_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games/cards"
)

func TestNewGame(t *testing.T) {
	inOrder := func(n int) (deck []int) {
		for card := range n {
			deck = append(deck, card+1)
		}
		return deck
	}
	for _, c := range []struct {
		coins   int
		deck    []int
		isValid bool
	}{
		{0, inOrder(6), true}, {996, inOrder(996), true},
		{-1, inOrder(6), false}, {7, inOrder(6), false},
		{0, nil, false}, {0, inOrder(7), false}, {0, inOrder(1002), false},
		{0, []int{0, 2, 3, 4, 5, 6}, false}, {0, []int{1, 2, 3, 4, 5, 7}, false}, {0, []int{1, 2, 3, 4, 5, 5}, false},
	} {
		game, err := cards.NewGame(c.coins, c.deck)
		if (err == nil) != c.isValid || c.isValid && (game.Coins() != c.coins || !slices.Equal(game.Deck(), c.deck)) {
			t.Errorf("%d coins and %d cards: got %v", c.coins, len(c.deck), err)
		}
	}
}

func TestAPlanLastsAsLongAsTheRunAndSpendsAsMuch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		game := cards.Random(6+random.IntN(30), random.IntN(12), random)
		plan, run := cards.Plan(game), cards.Solve(game)
		last := plan[len(plan)-1]
		if len(plan) != len(run.Steps()) || last.Coins != run.Coins() || (last.Played == cards.Pair{}) != run.Stuck() {
			t.Fatalf("%s: got %v", game, plan)
		}
	}
}
