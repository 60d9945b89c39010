package tiling

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func strip(tops ...int) Input { return Input{len(tops), tops} }

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: strip(1)},
		{Input: strip(make([]int, 100_000)...)},
		{Input: strip(), Kind: games.OutOfRange, Where: "n"},
		{Input: strip(make([]int, 100_001)...), Kind: games.OutOfRange, Where: "n"},
		{Input: Input{2, []int{0}}, Kind: games.ListLength, Where: "tops"},
		{Input: Input{2, []int{0, 0, 0}}, Kind: games.ListLength, Where: "tops"},
		{Input: strip(0, -1), Kind: games.OutOfRange, Where: "tops[1]"},
		{Input: strip(0, 2), Kind: games.OutOfRange, Where: "tops[1]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[int]Input{
		149:  strip(1, 1, 0, 1),
		11:   strip(0, 1),
		7704: strip(make([]int, 10)...),
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestStepsCarryBothCounts(t *testing.T) {
	want := []Step{
		{Before: Ways{1, 0}, Choices: Ways{2, 1}, After: Ways{2, 1}, Total: 3},
		{HasTop: true, Before: Ways{2, 1}, Choices: Ways{3, 2}, After: Ways{8, 3}, Total: 11},
	}
	if got := slices.Collect(Steps(strip(0, 1))); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A rhombus has a bit for each of its two triangles, and what no rhombus covers is tiled singly.
func coverings(rhombuses []int, covered int) int {
	if len(rhombuses) == 0 {
		return 1
	}
	count := coverings(rhombuses[1:], covered)
	if covered&rhombuses[0] == 0 {
		count += coverings(rhombuses[1:], covered|rhombuses[0])
	}
	return count
}

func TestAgreesWithTryingEverySetOfRhombuses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		in := Input{N: 1 + random.IntN(9)}
		var rhombuses []int
		for triangle := range 2 * in.N {
			rhombuses = append(rhombuses, 0b11<<triangle)
			if triangle%2 == 0 {
				continue
			}
			top := random.IntN(2)
			in.Tops = append(in.Tops, top)
			if top == 1 {
				rhombuses = append(rhombuses, 1<<triangle|1<<(2*in.N+triangle))
			}
		}
		if got, want := Solve(in), coverings(rhombuses, 0)%10_007; got != want {
			t.Fatalf("%v: got %d, want %d", in, got, want)
		}
	}
}
