package league

import (
	"math"
	"testing"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := rating{1500, 200, 0.06}.after(
		[]encounter{{rating{1400, 30, 0.06}, 1}, {rating{1550, 100, 0.06}, 0}, {rating{1700, 300, 0.06}, 0}}, 3)
	// The paper rounds as it goes, which moves its last digit.
	if math.Abs(got.value-1464.06) > 0.01 || math.Abs(got.deviation-151.52) > 0.01 ||
		math.Abs(got.volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestARatingSettlesAndSurvivesAnUpset(t *testing.T) {
	a, b := rating{startRating, startDeviation, startVolatility}, rating{startRating, startDeviation, startVolatility}
	play := func(score float64) {
		a, b = a.after([]encounter{{b, score}}, 1), b.after([]encounter{{a, 1 - score}}, 1)
	}
	for game := range 10 {
		play(float64(game % 2))
	}
	if a.provisional() {
		t.Errorf("still new after ten even games: %+v", a)
	}
	for range 2000 {
		play(1)
	}
	before := a
	play(0)
	if !(a.value < before.value && a.value > b.value && a.volatility < 0.1) {
		t.Errorf("from %+v to %+v", before, a)
	}
}

func TestARatingIsProvisionalAboveADeviationOf150(t *testing.T) {
	if (rating{deviation: 150}).provisional() || !(rating{deviation: 150.001}).provisional() {
		t.Error("the question mark does not end at 150")
	}
}
