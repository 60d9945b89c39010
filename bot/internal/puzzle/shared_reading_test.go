package puzzle

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

func TestVariantsShareTheReadingOfOneInputOnly(t *testing.T) {
	reads := 0
	shared := SharedReading[string, int]{
		Read: func(in string) int {
			reads++
			return len(in)
		},
		IsSame: func(a, b string) bool { return a == b },
	}
	mistake := shared.Wrong("twice", coach.Returned[int], coach.Returned[int])
	for i, in := range []string{"", "a", "bb", "a"} {
		for _, variant := range mistake.variants {
			if got := variant(in); got != coach.Returned(len(in)) || reads != i+1 {
				t.Errorf("%q gives %v after %d reads, want %d after %d", in, got, reads, len(in), i+1)
			}
		}
	}
}
