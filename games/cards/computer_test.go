package cards

import (
	"math"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
)

// blindWorth is the rounds that a choice is expected to add,
// with best play after it over every order of the unseen cards.
func blindWorth(n, coins int, hand uint64, drawn [2]int, choice Choice, unseen []int) float64 {
	for i, card := range drawn {
		if choice.Keeps(i) {
			hand, coins = hand|1<<card, coins-1
		}
	}
	if coins < 0 {
		return -1
	}
	pair := uint64(0)
	for card := 1; card <= n/2; card++ {
		if both := set([]int{card, n + 1 - card}); hand&both == both {
			pair = both
		}
	}
	switch {
	case pair == 0:
		return coinWorth * float64(coins)
	case len(unseen) == 0:
		return 1 + coinWorth*float64(coins)
	}
	sum, draws := 0.0, 0.0
	for i, first := range unseen {
		for k, second := range unseen[:i] {
			rest, best := slices.Concat(unseen[:k], unseen[k+1:i], unseen[i+1:]), 0.0
			for next := Neither; next <= Both; next++ {
				best = max(best, blindWorth(n, coins, hand&^pair, [2]int{first, second}, next, rest))
			}
			sum, draws = sum+best, draws+1
		}
	}
	return 1 + sum/draws
}

func TestHardAgainstBruteForce(t *testing.T) {
	random := matchtest.Random(5)
	for range matchtest.Size(150, 400, 400) {
		g := Random(12, 1+random.IntN(6), random)
		var worths [Both + 1]float64
		for choice := range Both + 1 {
			worths[choice] = blindWorth(12, g.coins, set(g.Hand()), g.Draw(1), choice, g.deck[6:])
		}
		m := &Match{g, []*Run{g.Start()}}
		if got := m.Computer(0, games.Hard, nil); math.Abs(worths[got]-slices.Max(worths[:])) > 1e-9 {
			t.Fatalf("%v: chose %d of %v", g, got, worths)
		}
	}
}

func TestAnAbsentPlayerKeepsOnlyWhatCompletesAPair(t *testing.T) {
	for input, want := range map[string]Choice{
		"2 [1,6,2,5,3,4]": Both, "1 [1,6,2,5,3,4]": Neither, "2 [1,6,2,3,4,5]": Neither,
		"2 [1,2,3,6,4,5]": Second, "2 [1,2,5,6,3,4]": Both, "1 [1,2,5,6,3,4]": Second, "0 [1,2,5,6,3,4]": Neither,
	} {
		g, _ := Parse(input)
		m := &Match{g, []*Run{g.Start()}}
		if got := Choice(m.Fallback(0, nil)); got != want {
			t.Errorf("%s: got %d, want %d", input, got, want)
		}
	}
}

func TestHardWeighsOnlyBidsWithAPoint(t *testing.T) {
	for _, c := range []struct {
		coins int
		drawn [2]int
		want  []Bid
	}{
		{2, [2]int{23, 8}, []Bid{KeepNeither, KeepFirst, KeepSecond, KeepBoth, GrabFirst, GrabSecond}},
		{1, [2]int{23, 22}, []Bid{KeepNeither, KeepFirst, KeepSecond}},
		{2, [2]int{23, 9}, []Bid{KeepNeither, KeepFirst, GrabFirst}},
		{2, [2]int{9, 23}, []Bid{KeepNeither, KeepSecond, GrabSecond}},
	} {
		p := plainContest(c.coins).now()
		p.seen = p.seen.with(16) // so 9 is of no use to anybody
		p.startRound(c.drawn)
		if got := p.candidatesFrom(0, KeepNeither); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestTheFirstOfEqualBidsIsBest(t *testing.T) {
	chances := [bidCount]float64{KeepNeither: 0.2, KeepFirst: 0.5, KeepBoth: 0.5, GrabFirst: 0.9}
	if got, chance := bestBid([]Bid{KeepNeither, KeepBoth, KeepFirst}, chances); got != KeepBoth || chance != 0.5 {
		t.Errorf("got %d at %v", got, chance)
	}
}

func TestPlayoutsRunToTheEndWithTheBidMadeOnce(t *testing.T) {
	c := plainContest(12)
	p := c.now()
	if got, want := p.unseen(), slices.Sorted(slices.Values(c.game.deck[10:])); !slices.Equal(got, want) {
		t.Errorf("the unseen cards are %v, want %v", got, want)
	}
	// One card passed up costs some games, where passing up every card would lose them all.
	chances := p.chances(0, []Bid{KeepNeither, GrabFirst}, 300, (*position).normalMove, matchtest.Random(1))
	if chances[KeepNeither] < 0.1 || chances[KeepNeither] >= chances[GrabFirst] || chances[GrabFirst] > 0.8 {
		t.Errorf("got %.2f", chances)
	}
}

func TestNormalDoesNotGrabWhatNoRivalWants(t *testing.T) {
	c, random := plainContest(3), matchtest.Random(1)
	c.Resize(1)
	for range 20 {
		if got := Bid(c.Computer(0, games.Normal, random)); got != KeepFirst {
			t.Fatalf("got %d", got)
		}
	}
}

func TestNormalDoesNotKeepACardWhosePartnerIsGone(t *testing.T) {
	run, _ := Game{6, []int{1, 12, 2, 11, 3, 4, 10, 5, 6, 7, 8, 9}}.replay([]Choice{Neither})
	if got := run.normalMove(); got != Second {
		t.Errorf("got %d", got)
	}
}
