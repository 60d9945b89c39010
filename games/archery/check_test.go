package archery_test

import (
	"testing"

	"github.com/starshot/starshot/games/archery"
)

func TestCheck(t *testing.T) {
	for _, c := range []struct {
		n       int
		info    []int
		isValid bool
	}{
		{1, []int{0: 1, 10: 0}, true}, {10, []int{10: 10}, true},
		{0, []int{10: 0}, false}, {11, []int{10: 11}, false},
		{1, []int{9: 1}, false}, {1, []int{11: 1}, false},
		{2, []int{10: 1}, false}, {1, []int{0: -1, 1: 1, 10: 1}, false},
	} {
		if err := archery.Check(c.n, c.info); (err == nil) != c.isValid {
			t.Errorf("%d %v: got %v", c.n, c.info, err)
		}
	}
}
