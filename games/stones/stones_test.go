package stones

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	many := slices.Repeat([]int{200_000_000}, 200_001)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{[]int{1}, 1}},
		{Input: Input{many[:200_000], 200_000}},
		{Input: Input{nil, 1}, Kind: games.ListLength, Where: "stones"},
		{Input: Input{many, 1}, Kind: games.ListLength, Where: "stones"},
		{Input: Input{[]int{1, 0}, 1}, Kind: games.OutOfRange, Where: "stones[1]"},
		{Input: Input{[]int{200_000_001}, 1}, Kind: games.OutOfRange, Where: "stones[0]"},
		{Input: Input{many[:2], 0}, Kind: games.OutOfRange, Where: "k"},
		{Input: Input{many[:2], 3}, Kind: games.OutOfRange, Where: "k"},
	})
}

func TestPublishedExample(t *testing.T) {
	if got := Solve(Input{[]int{2, 4, 5, 3, 2, 1, 4, 2, 5, 1}, 3}); got != 3 {
		t.Errorf("got %d, want 3", got)
	}
}

func TestStepsShowWhatLeavesTheDeque(t *testing.T) {
	var got []Step
	for step := range Steps(Input{[]int{5, 3, 2, 3}, 3}) {
		step.Matched = slices.Clone(step.Matched)
		step.Deque = slices.Clone(step.Deque)
		got = append(got, step)
	}
	want := []Step{
		{Last: 0, Deque: []int{0}, Tallest: 5},
		{Last: 1, Deque: []int{0, 1}, Tallest: 5},
		{Last: 2, Deque: []int{0, 1, 2}, Tallest: 5, IsFull: true, Friends: 5},
		{
			First: 1, Last: 3, HasExpired: true, Matched: []int{2, 1}, Deque: []int{3},
			Tallest: 3, IsFull: true, Friends: 3, Weakest: 1,
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// cross sends one friend over the stones, wears them, and reports whether the friend arrives.
func cross(stones []int, longestJump int) bool {
	at := -1
	for i, value := range stones {
		if value > 0 && i-at <= longestJump {
			stones[i]--
			at = i
		}
	}
	return len(stones)-at <= longestJump
}

func TestAgreesWithCrossingOneByOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		var in Input
		for range 1 + random.IntN(14) {
			in.Stones = append(in.Stones, 1+random.IntN(9))
		}
		in.K = 1 + random.IntN(len(in.Stones))
		want := 0
		for worn := slices.Clone(in.Stones); cross(worn, in.K); {
			want++
		}
		if got := Solve(in); got != want {
			t.Fatalf("%v: got %d, want %d", in, got, want)
		}
	}
}
