package queues

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	ones := slices.Repeat([]int{1}, 300_001)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{[]int{1e9}, []int{1e9}}},
		{Input: Input{ones[1:], ones[1:]}},
		{Input: Input{}, Kind: games.ListLength, Where: "queue1"},
		{Input: Input{ones, ones}, Kind: games.ListLength, Where: "queue1"},
		{Input: Input{ones[:2], ones[:1]}, Kind: games.ListLength, Where: "queue2"},
		{Input: Input{ones[:2], ones[:3]}, Kind: games.ListLength, Where: "queue2"},
		{Input: Input{[]int{0}, ones[:1]}, Kind: games.OutOfRange, Where: "queue1[0]"},
		{Input: Input{[]int{1e9 + 1}, ones[:1]}, Kind: games.OutOfRange, Where: "queue1[0]"},
		{Input: Input{ones[:1], []int{0}}, Kind: games.OutOfRange, Where: "queue2[0]"},
		{Input: Input{ones[:1], []int{1e9 + 1}}, Kind: games.OutOfRange, Where: "queue2[0]"},
	})
}

func TestPublishedExamplesAndTheLongestAnswer(t *testing.T) {
	for want, in := range map[int]Input{
		2:  {[]int{3, 2, 7, 2}, []int{4, 6, 5, 1}},
		7:  {[]int{1, 2, 1, 2}, []int{1, 10, 1, 2}},
		-1: {[]int{1, 1}, []int{1, 5}},
		12: {[]int{1, 1, 1, 1, 1}, []int{1, 1, 1, 9, 1}},
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestStepsFollowTheArc(t *testing.T) {
	want := []Step{{0, 0, 0, 0, 4, 14, 16}, {1, 2, 4, 0, 5, 18, 12}, {2, 1, 3, 1, 5, 15, 15}}
	got := slices.Collect(Steps(Input{[]int{3, 2, 7, 2}, []int{4, 6, 5, 1}}))
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func search(start Input) int {
	seen := map[string]bool{}
	for moves, states := 0, []Input{start}; len(states) > 0; moves++ {
		var next []Input
		for _, state := range states {
			first, second := state.Queue1, state.Queue2
			if sum(first) == sum(second) {
				return moves
			}
			key := fmt.Sprint(state)
			if seen[key] {
				continue
			}
			seen[key] = true
			if len(first) > 0 {
				next = append(next, Input{first[1:], slices.Concat(second, first[:1])})
			}
			if len(second) > 0 {
				next = append(next, Input{slices.Concat(first, second[:1]), second[1:]})
			}
		}
		states = next
	}
	return -1
}

func TestAgreesWithTryingBothMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		var in Input
		for range 1 + random.IntN(5) {
			in.Queue1 = append(in.Queue1, 1+random.IntN(1+random.IntN(9)))
			in.Queue2 = append(in.Queue2, 1+random.IntN(1+random.IntN(9)))
		}
		if got, want := Solve(in), search(in); got != want {
			t.Fatalf("%v: got %d, want %d", in, got, want)
		}
	}
}
