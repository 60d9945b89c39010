package puzzle

import (
	"reflect"
	"slices"
	"testing"
)

func TestRewordingsChangeANameOnlyAtItsPlaces(t *testing.T) {
	got := slices.Collect(Rewordings([]string{"in ab ab", "ab ab", "end"}, []int{1}, "x"))
	want := [][]string{{"in x ab", "ab x", "end"}, {"in b ab", "ab b", "end"}, {"in a ab", "ab a", "end"}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
