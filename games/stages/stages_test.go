package stages

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func on(stage, players int) []int { return slices.Repeat([]int{stage}, players) }

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{1, on(1, 1)}},
		{Input: Input{500, on(501, 200_000)}},
		{Input: Input{0, on(1, 1)}, Kind: games.OutOfRange, Where: "N"},
		{Input: Input{501, on(1, 1)}, Kind: games.OutOfRange, Where: "N"},
		{Input: Input{1, nil}, Kind: games.ListLength, Where: "stages"},
		{Input: Input{1, on(1, 200_001)}, Kind: games.ListLength, Where: "stages"},
		{Input: Input{3, []int{0}}, Kind: games.OutOfRange, Where: "stages[0]"},
		{Input: Input{3, []int{4, 5}}, Kind: games.OutOfRange, Where: "stages[1]"},
	})
}

func TestTellsApartRatesThatAreEqualInSinglePrecision(t *testing.T) {
	in := Input{2, slices.Concat(on(1, 40_005), on(2, 32_003), on(3, 127_992))}
	if got := Solve(in); !slices.Equal(got, []int{2, 1}) {
		t.Errorf("got %v, want [2 1]", got)
	}
}

func TestAgreesWithPickingTheHighestFractionEachTime(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		in := Input{N: 1 + random.IntN(6)}
		for range 1 + random.IntN(12) {
			in.Stages = append(in.Stages, 1+random.IntN(in.N+1))
		}
		rate := func(stage int) *big.Rat {
			reached := slices.DeleteFunc(slices.Clone(in.Stages), func(at int) bool { return at < stage })
			stuck := slices.DeleteFunc(slices.Clone(in.Stages), func(at int) bool { return at != stage })
			return big.NewRat(int64(len(stuck)), int64(max(len(reached), 1)))
		}
		var want []int
		for range in.N {
			best := 0
			for stage := 1; stage <= in.N; stage++ {
				if !slices.Contains(want, stage) && (best == 0 || rate(stage).Cmp(rate(best)) > 0) {
					best = stage
				}
			}
			want = append(want, best)
		}
		if got := Solve(in); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", in, got, want)
		}
	}
}
