package archery

import (
	"math"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
)

func TestSensibleArrowsFollowTheRingsValues(t *testing.T) {
	const arrows = 55_000
	for index, count := range weightedVolley(arrows, matchtest.Random(5)) {
		if want := 1000 * Value(index); math.Abs(float64(count-want)) > 300 {
			t.Errorf("ring %d has %d arrows, want about %d", Value(index), count, want)
		}
	}
}

func TestHardCountsOnlyRivalsWhoStayed(t *testing.T) {
	for _, c := range []struct {
		first  End
		rivals int
	}{{End{{5}, {}, {}}, 1}, {End{{5}, {5}, {}, {}, {}}, 1}, {End{{5}, {5}, {5}, {5}, {}}, 3}} {
		m, volleys := &Match{len(c.first), []End{c.first}}, mix(7, c.rivals, mixSize)
		for seed := range uint64(3) {
			want := volleys[matchtest.Random(seed).IntN(mixSize)]
			if got := VolleyOf(m.Computer(0, games.Hard, matchtest.Random(seed))); got != want {
				t.Errorf("after %v: got %v, want %v", c.first, got, want)
			}
		}
	}
}

func TestHardsMixHoldsItsOwnAgainstEveryFirstVolley(t *testing.T) {
	for _, counts := range leadsAgainst(mix(5, 1, mixSize), 5) {
		lead := 0
		for i, count := range counts {
			lead += (i - most) * int(count)
		}
		if lead > mixSize {
			t.Fatalf("a volley leads by %.2f points on average", float64(lead)/mixSize)
		}
	}
}

func TestShareOfARing(t *testing.T) {
	// Each rival has fewer arrows half of the time, and as many a quarter of it.
	for rivals, want := range map[int]float64{1: 0.5 + 0.25/2, 2: 0.25 + 2*0.5*0.25/2 + 0.25*0.25/3} {
		if got := share(0.5, 0.75, rivals); math.Abs(got-want) > 1e-12 {
			t.Errorf("against %d: got %v, want %v", rivals, got, want)
		}
	}
}

func TestBestMayPutEveryArrowInOneRing(t *testing.T) {
	end := End{{10: 5}, {5, 4, 5, 5, 5, 5, 5, 5, 5, 5}}
	if best, points := end.Best(0); best != (Volley{1: 5}) || points != 9 {
		t.Errorf("got %v for %d", best, points)
	}
}
