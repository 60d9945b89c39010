package archery

import "github.com/starshot/starshot/games"

// Duel is the scores of Ryan's volley against Apeach's.
type Duel struct{ Ryan, Apeach int }

// Margin is Ryan's lead.
func (d Duel) Margin() int { return d.Ryan - d.Apeach }

// Score plays out two volleys.
func Score(apeach, ryan Volley) (duel Duel) {
	for i := range Rings {
		if ryan[i] > apeach[i] {
			duel.Ryan += Value(i)
		} else if apeach[i] > 0 {
			duel.Apeach += Value(i)
		}
	}
	return duel
}

// swing is what taking a ring adds to the margin: Apeach also loses it, if she held it.
func swing(apeach *Volley, i int) int { return Value(i) * (1 + min(apeach[i], 1)) }

// Solve returns Ryan's best volley, and whether it wins. If it does not, the
// problem's answer is [-1]. A volley that Parse would refuse has no answer.
func Solve(apeach Volley) (ryan Volley, wins bool) {
	arrows, deficit := 0, 0
	for i, count := range &apeach {
		if count < 0 || count > MaxArrows-arrows {
			return Volley{}, false
		}
		arrows += count
		deficit += Value(i) * min(count, 1)
	}
	// A knapsack. best[k] is the best use of k arrows: its swing above its packed
	// volley, so that one comparison settles both the margin and the tie-break.
	var best [MaxArrows + 1]games.Move
	for k := range best {
		best[k] = games.Move(k) << (volleyBits - ringBits)
	}
	for i := range Rings - 1 {
		cost := apeach[i] + 1
		gain := games.Move(swing(&apeach, i))<<volleyBits | games.Move(cost)<<(i*ringBits)
		for k := arrows; k >= cost; k-- {
			best[k] = max(best[k], best[k-cost]+gain)
		}
	}
	return VolleyOf(best[arrows]), int(best[arrows]>>volleyBits) > deficit
}

// RunnerUp returns the volley that has the best margin too, and comes second in
// the tie-break. It reports false if the best margin has only one volley.
func RunnerUp(apeach Volley) (Volley, bool) {
	arrows := apeach.Arrows()
	if arrows > MaxArrows || !apeach.isValidWith(arrows) {
		return Volley{}, false
	}
	// As in Solve, but keeping two, and trying every count since wasteful ones tie as well.
	const none = -1 << 62
	var best [MaxArrows + 1][2]games.Move
	for k := range best {
		best[k] = [2]games.Move{games.Move(k) << (volleyBits - ringBits), none}
	}
	for i := range Rings - 1 {
		for k := arrows; k > 0; k-- {
			for count := 1; count <= k; count++ {
				gain := games.Move(count) << (i * ringBits)
				if count > apeach[i] {
					gain |= games.Move(swing(&apeach, i)) << volleyBits
				}
				for _, rest := range best[k-count] {
					best[k] = [2]games.Move{max(best[k][0], rest+gain), max(best[k][1], min(best[k][0], rest+gain))}
				}
			}
		}
	}
	first, second := best[arrows][0], best[arrows][1]
	return VolleyOf(second), first>>volleyBits == second>>volleyBits
}

// TopDown takes each ring that it can afford, from 10 down. It is not optimal.
func TopDown(apeach Volley) Volley {
	return takeInOrder(apeach, []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
}

func takeInOrder(apeach Volley, order []int) (ryan Volley) {
	left := apeach.Arrows()
	for _, i := range order {
		if apeach[i] < left {
			ryan[i] = apeach[i] + 1
			left -= ryan[i]
		}
	}
	ryan[Rings-1] = left
	return ryan
}
