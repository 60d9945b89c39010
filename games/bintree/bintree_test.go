package bintree

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func of(numbers ...int64) Input { return Input{numbers} }

func TestLimits(t *testing.T) {
	ones := slices.Repeat([]int64{1}, 10_001)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: of(1)},
		{Input: of(1e15)},
		{Input: of(ones[1:]...)},
		{Input: of(), Kind: games.ListLength, Where: "numbers"},
		{Input: of(ones...), Kind: games.ListLength, Where: "numbers"},
		{Input: of(0), Kind: games.OutOfRange, Where: "numbers[0]"},
		{Input: of(1, 1e15+1), Kind: games.OutOfRange, Where: "numbers[1]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for _, in := range []Input{of(7, 42, 5), of(63, 111, 95)} {
		if got := Solve(in); !slices.Equal(got, []int{1, 1, 0}) {
			t.Errorf("%v: got %v", in, got)
		}
	}
}

func TestStepsPointAtTheOrphan(t *testing.T) {
	want := []Step{{42, "0101010", 1, None}, {95, "1011111", 0, 0}, {9, "0001001", 3, 6}}
	if got := slices.Collect(Steps(of(42, 95, 9))); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAgreesWithSpellingEveryTreeOfFourLevels(t *testing.T) {
	trees := []int64{0}
	for width := 0; width < 15; width = 2*width + 1 {
		taller := []int64{0}
		for _, left := range trees {
			for _, right := range trees {
				taller = append(taller, (left<<1|1)<<width|right)
			}
		}
		trees = taller
		for number := int64(1) << width; number < 1<<(2*width+1); number++ {
			_, want := slices.BinarySearch(trees, number)
			if got := Solve(of(number))[0] == 1; got != want {
				t.Fatalf("%d: got %t, want %t", number, got, want)
			}
		}
	}
}

// A tree of six levels is grown at random, and is spoilt by taking its root away.
func TestAgreesWithGrowingTallTrees(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var grow func(width int) int64
	grow = func(width int) int64 {
		if width == 0 || random.IntN(3) == 0 {
			return 0
		}
		return (grow(width/2)<<1|1)<<(width/2) | grow(width/2)
	}
	for range 5000 {
		number := grow(63)
		if number < 1<<32 || number > MaxNumber {
			continue
		}
		if got := Solve(of(number, number-1<<31)); !slices.Equal(got, []int{1, 0}) {
			t.Fatalf("%b: got %v", number, got)
		}
	}
}
