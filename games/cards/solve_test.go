package cards

import (
	"fmt"
	"slices"
	"testing"

	"github.com/starshot/starshot/games/internal/matchtest"
)

// search tries every choice and every pair, as the rules are written.
func search(deck []int, next, coins int, hand uint64) (rounds int) {
	n := len(deck)
	if next == n {
		return 1
	}
	rounds = 1
	for _, kept := range [][]int{nil, {deck[next]}, {deck[next+1]}, deck[next : next+2]} {
		held := hand | set(kept)
		for card := 1; card <= n/2 && len(kept) <= coins && rounds <= (n-next)/2; card++ {
			if pair := uint64(1)<<card | 1<<(n+1-card); held&pair == pair {
				rounds = max(rounds, 1+search(deck, next+2, coins-len(kept), held&^pair))
			}
		}
	}
	return rounds
}

func set(cards []int) (bits uint64) {
	for _, card := range cards {
		bits |= 1 << card
	}
	return bits
}

// referee replays a run's steps at a real table, and returns the round reached.
func referee(t *testing.T, g Game, steps []Step) int {
	t.Helper()
	n, coins := len(g.deck), g.coins
	hand, rest := slices.Clone(g.deck[:n/3]), g.deck[n/3:]
	for round, step := range steps {
		if step.Drawn != [2]int(rest) {
			t.Fatalf("%v: round %d draws %v", g, round+1, step.Drawn)
		}
		for i, card := range rest[:2] {
			if step.Choice.Keeps(i) {
				hand, coins = append(hand, card), coins-1
			}
		}
		if rest = rest[2:]; coins < 0 || coins != step.Coins {
			t.Fatalf("%v: round %d leaves %d coins, and says %d", g, round+1, coins, step.Coins)
		}
		if step.Played == (Pair{}) {
			if round != len(steps)-1 || slices.ContainsFunc(hand, func(c int) bool { return slices.Contains(hand, n+1-c) }) {
				t.Fatalf("%v: round %d plays nothing from %v", g, round+1, hand)
			}
			return round + 1
		}
		before := len(hand)
		hand = slices.DeleteFunc(hand, func(c int) bool { return slices.Contains(step.Played[:], c) })
		if len(hand) != before-2 || step.Played[0]+step.Played[1] != n+1 {
			t.Fatalf("%v: round %d plays %v", g, round+1, step.Played)
		}
	}
	if len(rest) > 0 {
		t.Fatalf("%v: the steps stop early", g)
	}
	return len(steps) + 1
}

func check(t *testing.T, g Game) {
	t.Helper()
	run, n := Solve(g), len(g.deck)
	if reached := referee(t, g, run.Steps()); reached != run.Round() {
		t.Fatalf("%v: claims round %d, replays to %d", g, run.Round(), reached)
	}
	if run.Stuck() && run.NextPairCost() > 0 && run.NextPairCost() <= run.Coins() {
		t.Fatalf("%v: stops with %d coins, though a pair costs %d", g, run.Coins(), run.NextPairCost())
	}
	if n > 24 {
		return
	}
	if want := search(g.deck, n/3, g.coins, set(g.deck[:n/3])); run.Round() != want {
		t.Fatalf("%v: got %d, want %d", g, run.Round(), want)
	}
}

func TestEverySixCardGame(t *testing.T) {
	checked := 0
	for code := range 720 {
		pool, deck := []int{1, 2, 3, 4, 5, 6}, []int{}
		for size := 6; size > 0; size, code = size-1, code/size {
			deck = append(deck, pool[code%size])
			pool = slices.Delete(pool, code%size, code%size+1)
		}
		for coins := range 7 {
			check(t, Game{coins, deck})
			checked++
		}
	}
	if checked != 5040 {
		t.Errorf("checked %d", checked)
	}
}

func TestRandomDecks(t *testing.T) {
	random := matchtest.Random(1)
	for _, c := range []struct{ n, decks int }{{12, 10_000}, {18, 5000}, {24, 1000}, {96, 200}, {996, 20}} {
		for range c.decks / matchtest.Size(10, 1, 1) {
			check(t, Random(c.n, random.IntN(c.n+1), random))
		}
	}
}

func TestKnownAnswers(t *testing.T) {
	for input, want := range map[string]int{
		"4 [3,6,7,2,1,10,5,9,8,12,11,4]": 5, "3 [1,2,3,4,5,8,6,7,9,10,11,12]": 2, "2 [5,8,1,2,9,4,12,11,3,10,6,7]": 4,
		"10 [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18]": 1, "5 [6,8,4,11,9,12,5,1,17,14,13,2,18,7,16,10,15,3]": 6,
		"7 [7,15,16,9,21,10,11,22,2,8,12,5,1,23,17,13,24,6,18,20,3,14,19,4]": 7,
	} {
		if g, err := Parse(input); err != nil || Solve(g).Round() != want {
			t.Errorf("%s: got %d, %v; want %d", input, Solve(g).Round(), err, want)
		}
	}
}

func TestNextPairCost(t *testing.T) {
	for _, c := range []struct {
		deck    []int
		choices []Choice
		want    int
	}{
		{[]int{1, 2, 6, 3, 4, 5}, []Choice{Neither}, 1},
		{[]int{1, 2, 3, 4, 5, 6}, []Choice{Neither}, 2},
		{[]int{1, 6, 2, 3, 4, 5}, []Choice{Neither, Neither}, 2},
		{[]int{1, 2, 3, 4, 5, 6}, []Choice{Second}, 1},
		{[]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, []Choice{Neither}, 0},
	} {
		if run, _ := (Game{2, c.deck}).replay(c.choices); !run.Stuck() || run.NextPairCost() != c.want {
			t.Errorf("%+v: stuck %v, at a cost of %d", c, run.Stuck(), run.NextPairCost())
		}
	}
}

func TestPartnerSeenCountsTheRoundsOwnDraw(t *testing.T) {
	g := Game{2, []int{1, 2, 3, 4, 5, 6}}
	if !g.PartnerSeen(3, 1) || g.PartnerSeen(2, 1) || !g.PartnerSeen(2, 2) {
		t.Error("4 shows in round 1, and 5 in round 2")
	}
}

func TestFirstSlipAgainstBruteForce(t *testing.T) {
	random, slips := matchtest.Random(2), 0
	for range 1000 {
		g := Random(18, 6, random)
		run := g.Start()
		reach := []int{search(g.deck, 6, 6, set(g.Hand()))}
		for !run.Over() {
			if !run.Choose(Choice(random.IntN(4))) {
				continue
			}
			hand, best := set(run.Singles()), run.Round()
			for _, pair := range run.Ready() {
				hand |= set(pair[:])
			}
			if !run.Stuck() {
				best += search(g.deck, g.seenBefore(run.Round()), run.Coins(), hand) - 1
			}
			reach = append(reach, best)
		}
		want := slices.IndexFunc(reach, func(round int) bool { return round < reach[0] })
		slip, slipped := run.FirstSlip()
		if slipped != (want > 0) {
			t.Fatalf("%v %v: slipped %v, but the reach is %v", g, run.Choices(), slipped, reach)
		}
		if !slipped {
			continue
		}
		slips++
		better := slip.Better.Choices()
		if slip.Round != want || slip.Left != reach[want] || referee(t, g, slip.Better.Steps()) != reach[0] ||
			!slices.Equal(better[:want-1], run.Choices()[:want-1]) || better[want-1] == slip.Made {
			t.Fatalf("%v %v: got %+v with %v, but the reach is %v", g, run.Choices(), slip, better, reach)
		}
	}
	if slips < 100 {
		t.Errorf("only %d runs slipped", slips)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, n := range []int{96, 996} {
		random := matchtest.Random(1)
		var decks []Game
		// As many cards in all at either size, or the processor learns the small decks' branches by heart.
		for len(decks)*n < 16_000 {
			if g := Random(n, n, random); Solve(g).Round() == g.LastRound() {
				decks = append(decks, g)
			}
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				Solve(decks[i%len(decks)])
			}
		})
	}
}
