package shrink

import (
	"fmt"
	"slices"
	"testing"
)

type one[T any] struct{ Value T }

func cutsOf[T any](value T) (cuts []T) {
	for cut := range Cuts(one[T]{value}) {
		cuts = append(cuts, cut.Value)
	}
	return cuts
}

func TestCutsComeBoldestFirst(t *testing.T) {
	for got, want := range map[string]string{
		fmt.Sprint(cutsOf(100)):          "[0 1 2 10 50 75 88 94 97 99]",
		fmt.Sprint(cutsOf(-4)):           "[0 1 2 0 -2 -3]",
		fmt.Sprintf("%q", cutsOf("abc")): `["" "a" "c" "ab" "ac" "bc"]`,
		fmt.Sprint(cutsOf([]int{0, 1})):  "[[] [0] [1] [0 1] [1 1] [2 1] [0 1] [0 0] [0 1] [0 2] [0 0]]",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOnlyAShortListIsCutAtEveryPlace(t *testing.T) {
	for length, want := range map[int]int{16: 15, 17: 8} {
		pairs := 0
		for from, to := range spans(length) {
			if to-from == 2 {
				pairs++
			}
		}
		if pairs != want {
			t.Errorf("a length of %d has %d cuts of two", length, pairs)
		}
	}
}

func TestSizeCountsEntriesAndDigitsAndThenValues(t *testing.T) {
	for i, c := range [][2]int{
		{Size(0), 0}, {Size(-12), 2*Part + 12}, {Size(true), 1}, {Size("ab"), 2*Part + 'a' + 'b'},
		{Size([]int{0, 3}), 3*Part + 3}, {Size(1 << 20), 7*Part + 1<<20}, {Size(10_000_000), 8*Part + 1<<20 + 1000},
	} {
		if c[0] != c[1] {
			t.Errorf("row %d: got %d, want %d", i, c[0], c[1])
		}
	}
}

func TestRecipesLowerTheSizeThenDropDrawsThenLowerOne(t *testing.T) {
	got := fmt.Sprint(slices.Collect(Recipes(Recipe{2, []int{0, 6}})))
	want := "[{1 [0 6]} {1 []} {2 []} {1 [0]} {2 [0]} {1 [6]} {2 [6]} {2 [0 0]} {2 [0 1]} {2 [0 3]} {2 [0 5]}]"
	if got != want {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(slices.Collect(Recipes(Recipe{1, []int{1}}))); got != "[{1 []} {1 [0]} {1 [0]}]" {
		t.Errorf("the least size gives %s", got)
	}
	var sizes []int
	for recipe := range Recipes(Recipe{Size: 30}) {
		sizes = append(sizes, recipe.Size)
	}
	if !slices.Equal(sizes, []int{1, 16, 23, 24, 25, 26, 27, 28, 29}) {
		t.Errorf("the sizes below 30 are %v", sizes)
	}
}
