package emoticons

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	users, prices := [][]int{{1, 100}}, []int{100}
	second := func(user ...int) Input { return Input{[][]int{{1, 100}, user}, prices} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{users, prices}},
		{Input: Input{slices.Repeat([][]int{{40, 1_000_000}}, 100), slices.Repeat([]int{1_000_000}, 7)}},
		{Input: Input{nil, prices}, Kind: games.ListLength, Where: "users"},
		{Input: Input{slices.Repeat(users, 101), prices}, Kind: games.ListLength, Where: "users"},
		{Input: second(1), Kind: games.ListLength, Where: "users[1]"},
		{Input: second(1, 100, 100), Kind: games.ListLength, Where: "users[1]"},
		{Input: second(0, 100), Kind: games.OutOfRange, Where: "users[1][0]"},
		{Input: second(41, 100), Kind: games.OutOfRange, Where: "users[1][0]"},
		{Input: second(1, 99), Kind: games.OutOfRange, Where: "users[1][1]"},
		{Input: second(1, 1_000_001), Kind: games.OutOfRange, Where: "users[1][1]"},
		{Input: second(1, 150), Kind: Uneven, Where: "users[1][1]"},
		{Input: Input{users, nil}, Kind: games.ListLength, Where: "emoticons"},
		{Input: Input{users, slices.Repeat(prices, 8)}, Kind: games.ListLength, Where: "emoticons"},
		{Input: Input{users, []int{99}}, Kind: games.OutOfRange, Where: "emoticons[0]"},
		{Input: Input{users, []int{1_000_001}}, Kind: games.OutOfRange, Where: "emoticons[0]"},
		{Input: Input{users, []int{100, 101}}, Kind: Uneven, Where: "emoticons[1]"},
	})
}

func TestAgreesWithFillingEachBasket(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		var in Input
		for range 1 + random.IntN(5) {
			in.Users = append(in.Users, []int{1 + random.IntN(40), 100 + 100*random.IntN(25)})
		}
		for range 1 + random.IntN(4) {
			in.Prices = append(in.Prices, 100+100*random.IntN(12))
		}
		got, want := Solve(in), bestAfter(in, nil)
		if !slices.Equal(got, want) || !slices.Equal(bestAfter(in, Best(in).Discounts), want) {
			t.Fatalf("%v: got %v by %v, want %v", in, got, Best(in).Discounts, want)
		}
	}
}

// bestAfter returns the best result among the plans that begin with some discounts.
func bestAfter(in Input, discounts []int) []int {
	result := []int{0, 0}
	if len(discounts) < len(in.Prices) {
		for _, next := range []int{10, 20, 30, 40} {
			result = slices.MaxFunc([][]int{result, bestAfter(in, append(discounts, next))}, slices.Compare)
		}
		return result
	}
	for _, user := range in.Users {
		cost := 0
		for i, price := range in.Prices {
			if discounts[i] >= user[0] {
				cost += price - price*discounts[i]/100
			}
		}
		if cost >= user[1] {
			result[0]++
		} else {
			result[1] += cost
		}
	}
	return result
}
