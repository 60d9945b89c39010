package delivery

import (
	"slices"
	"testing"
)

func TestEachTripTakesTheFarthestBoxesLeft(t *testing.T) {
	for trip, want := range [][]int{{0, 0, 2, 1}, {0, 0, 3, 0}, {1, 0, 1, 0}, {0, 0, 0, 0}} {
		if got := load([]int{1, 0, 6, 1}, 3, trip); !slices.Equal(got, want) {
			t.Errorf("trip %d: got %v, want %v", trip, got, want)
		}
	}
}
