package secretmap

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	full, two := slices.Repeat([]int{65535}, 16), []int{0, 3}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{1, []int{0}, []int{1}}},
		{Input: Input{16, full, full}},
		{Input: Input{0, nil, nil}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{-1, nil, nil}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{17, make([]int, 17), make([]int, 17)}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{2, []int{0}, two}, Kind: games.ListLength, Where: "arr1"},
		{Input: Input{2, two, []int{0, 0, 0}}, Kind: games.ListLength, Where: "arr2"},
		{Input: Input{2, []int{0, 4}, two}, Kind: games.OutOfRange, Where: "arr1[1]"},
		{Input: Input{2, two, []int{4, 0}}, Kind: games.OutOfRange, Where: "arr2[0]"},
		{Input: Input{2, []int{-1, 0}, two}, Kind: games.OutOfRange, Where: "arr1[0]"},
		{Input: Input{2, two, []int{0, -1}}, Kind: games.OutOfRange, Where: "arr2[1]"},
	})
}

func TestDecodesMapsThatWereDrawnCellByCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 500 {
		n := 1 + i%MaxSide
		in, want := Input{n, make([]int, n), make([]int, n)}, make([]string, n)
		for row := range n {
			for range n {
				first, second := random.IntN(2), random.IntN(2)
				in.Arr1[row], in.Arr2[row] = 2*in.Arr1[row]+first, 2*in.Arr2[row]+second
				want[row] += []string{" ", "#", "#"}[first+second]
			}
		}
		if got := Solve(in); !slices.Equal(got, want) {
			t.Fatalf("%v: got %q, want %q", in, got, want)
		}
	}
}
