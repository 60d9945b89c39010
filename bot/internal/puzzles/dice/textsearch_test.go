package dice

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/games/dice"
)

func TestTextSearchAgreesWithSearchingTheList(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 120 {
		in, lean := generate(random, 2+2*(i%3)), i%2
		search := newTextSearch(lean)
		for a, b := range dice.Splits(in) {
			if got, want := search.wins(a.Rolls, b.Rolls), searchTheList(a.Rolls, b.Rolls, lean); got != want {
				t.Fatalf("%v of %v: got %d, want %d", a.Dice, in, got, want)
			}
		}
	}
}

func searchTheList(ours, theirs []int, lean int) (wins int) {
	var list []int
	for total, rolls := range theirs {
		list = append(list, slices.Repeat([]int{total}, rolls)...)
	}
	slices.SortFunc(list, func(a, b int) int { return strings.Compare(strconv.Itoa(a), strconv.Itoa(b)) })
	for total, rolls := range ours {
		low, high := 0, len(list)-lean
		for low < high+lean {
			if middle := (low + high) / 2; list[middle] < total {
				low = middle + 1
			} else {
				high = middle - lean
			}
		}
		wins += rolls * low
	}
	return wins
}
