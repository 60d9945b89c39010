package league

import "math"

// Glicko-2, after Mark Glickman's "Example of the Glicko-2 system". Each game is one rating period.
const (
	startRating, startDeviation, startVolatility = 1500, 350, 0.06

	tau       = 0.5
	scale     = 173.7178
	tolerance = 1e-6
	// provisionalAbove is the deviation above which a rating carries a question mark.
	provisionalAbove = 150
)

type rating struct{ value, deviation, volatility float64 }

// encounter is a result against one rival: 1 for a win, 0.5 for a draw, 0 for a loss.
type encounter struct {
	rival rating
	score float64
}

// after takes the encounters to be worth so many duels in all.
func (r rating) after(encounters []encounter, duels float64) rating {
	share := duels / float64(len(encounters))
	mu, phi := (r.value-startRating)/scale, r.deviation/scale
	var information, surprise float64
	for _, e := range encounters {
		rivalPhi := e.rival.deviation / scale
		weight := 1 / math.Sqrt(1+3*rivalPhi*rivalPhi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(mu-(e.rival.value-startRating)/scale)))
		information += share * weight * weight * expected * (1 - expected)
		surprise += share * weight * (e.score - expected)
	}
	volatility := nextVolatility(r.volatility, phi, 1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+volatility*volatility)+information)
	return rating{startRating + scale*(mu+phi*phi*surprise), scale * phi, volatility}
}

// nextVolatility finds the root of the paper's f by the Illinois method.
func nextVolatility(sigma, phi, variance, delta float64) float64 {
	start := math.Log(sigma * sigma)
	spread := phi*phi + variance
	f := func(x float64) float64 {
		ex := math.Exp(x)
		return ex*(delta*delta-spread-ex)/(2*(spread+ex)*(spread+ex)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
