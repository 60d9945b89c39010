package mukbang

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	many := slices.Repeat([]int{100_000_000}, 200_001)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{[]int{1}, 1}},
		{Input: Input{many[1:], 20_000_000_000_000}},
		{Input: Input{nil, 1}, Kind: games.ListLength, Where: "food_times"},
		{Input: Input{many, 1}, Kind: games.ListLength, Where: "food_times"},
		{Input: Input{[]int{1, 0}, 1}, Kind: games.OutOfRange, Where: "food_times[1]"},
		{Input: Input{[]int{100_000_001}, 1}, Kind: games.OutOfRange, Where: "food_times[0]"},
		{Input: Input{[]int{1}, 0}, Kind: games.OutOfRange, Where: "k"},
		{Input: Input{[]int{1}, 20_000_000_000_001}, Kind: games.OutOfRange, Where: "k"},
	})
}

func TestPublishedExample(t *testing.T) {
	in := Input{[]int{3, 1, 2}, 5}
	want := []Step{
		{Bottom: 0, Top: 1, Dishes: 3, Cost: 3, Seconds: 5, Fits: true},
		{Bottom: 1, Top: 2, Dishes: 2, Cost: 2, Seconds: 2, Fits: true},
		{Bottom: 2, Top: 3, Dishes: 1, Cost: 1, Survivors: []int{1}, Next: 1},
	}
	if got := slices.Collect(Steps(in)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := Solve(in); got != 1 {
		t.Errorf("got %d, want 1", got)
	}
}

func TestTheLargestMealEndsOnItsLastSecond(t *testing.T) {
	times := slices.Repeat([]int{MaxTime}, MaxDishes)
	for k, want := range map[int64]int{MaxK - 1: MaxDishes, MaxK: NothingLeft} {
		if got := Solve(Input{times, k}); got != want {
			t.Errorf("after %d seconds: got %d, want %d", k, got, want)
		}
	}
}

func TestAgreesWithEatingSecondBySecond(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		times := make([]int, 1+random.IntN(7))
		for i := range times {
			times[i] = 1 + random.IntN(6)
		}
		var bites []int
		left := slices.Clone(times)
		for dish := 0; slices.Max(left) > 0; dish = (dish + 1) % len(left) {
			if left[dish] > 0 {
				left[dish]--
				bites = append(bites, dish+1)
			}
		}
		bites = append(bites, -1, -1)
		for k := 1; k < len(bites); k++ {
			if got := Solve(Input{times, int64(k)}); got != bites[k] {
				t.Fatalf("%v after %d seconds: got %d, want %d", times, k, got, bites[k])
			}
		}
	}
}
