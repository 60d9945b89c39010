package mistakes

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/archery"
)

type algorithm = func(Case) coach.Result

// All lists the known mistakes.
func All() []puzzle.Mistake[Case] {
	return []puzzle.Mistake[Case]{
		puzzle.Wrong("highest_score", rules{byScore: true}.solve, rules{byScore: true, checksLate: true}.solve),
		puzzle.Wrong("top_down", topDown(false, false), topDown(true, false), topDown(true, true),
			topDownDroppingSpare(false), topDownDroppingSpare(true)),
		puzzle.Wrong("per_arrow", perArrow(true, false),
			perArrow(true, true), perArrow(false, false), perArrow(false, true)),
		puzzle.Wrong("empty_ring", rules{emptyToApeach: true}.solve),
		puzzle.Wrong("draw_wins", rules{drawWins: true}.solve),
		puzzle.Wrong("spare_dropped", rules{dropsSpare: true}.solve, dropSpareLate, rules{exactOnly: true}.solve),
		puzzle.Wrong("found_first", foundFirst()...),
		puzzle.Wrong("lowest_ring_only", lowestRingOnly()...),
		puzzle.Wrong("reversed", reversing(false, true), reversing(true, true), reversing(true, false)),
		puzzle.Wrong("shared_list", overwritten(func(Case) (undone archery.Volley) { return undone }),
			overwritten(spareOnly), overwritten(everyRing(false)), overwritten(everyRing(true))),
	}
}

// searchOrders are the orders in which common searches meet the volleys, from either end.
func searchOrders() []order {
	return []order{byHighRings, reversed(byHighRings), reversed(byMask), byMask}
}

func foundFirst() []algorithm {
	var all []algorithm
	for _, found := range searchOrders() {
		all = append(all, rules{tieBreak: found}.solve)
	}
	return append(all, rules{spareOnTop: true, tieBreak: byHighRings}.solve,
		rules{spareOnTop: true, tieBreak: reversed(byLowRings)}.solve)
}

// lowestRingOnly compares the lowest ring used, with or without its count, and then keeps whichever it found first.
func lowestRingOnly() (all []algorithm) {
	for _, fields := range []int{2, 1} {
		for _, found := range searchOrders()[:3] {
			all = append(all, rules{tieBreak: func(a, b archery.Volley) int {
				one, other := lowestUsed(a), lowestUsed(b)
				return cmp.Or(slices.Compare(one[:fields], other[:fields]), found(a, b))
			}}.solve)
		}
	}
	return all
}

func dropSpareLate(c Case) coach.Result {
	ryan, wins := archery.Solve(c.Apeach)
	ryan[zeroRing] = 0
	return resultOf(ryan, wins)
}

// topDown may stop at the first ring that it cannot afford, and may leave its last arrows there.
func topDown(stops, leavesThere bool) algorithm {
	return func(c Case) coach.Result {
		ryan, left, stop := takeFromTop(c, stops)
		if !leavesThere {
			stop = zeroRing
		}
		ryan[stop] = left
		return resultOf(ryan, rules{}.wins(c.Apeach, ryan))
	}
}

// topDownDroppingSpare never shoots the arrows that are left over.
func topDownDroppingSpare(stops bool) algorithm {
	return func(c Case) coach.Result {
		ryan, _, _ := takeFromTop(c, stops)
		return resultOf(ryan, rules{}.wins(c.Apeach, ryan))
	}
}

// takeFromTop also returns the arrows that are left, and the ring at which it stopped.
func takeFromTop(c Case, stops bool) (ryan archery.Volley, left, stop int) {
	left = c.Size()
	for ring := range zeroRing {
		if c.Apeach[ring] < left {
			ryan[ring] = c.Apeach[ring] + 1
			left -= ryan[ring]
		} else if stops {
			return ryan, left, ring
		}
	}
	return ryan, left, zeroRing
}

// perArrow takes the rings that pay most for each arrow.
// It may count double those that Apeach loses, and may take the lower of two equals first.
func perArrow(countsHerLoss, lowFirst bool) algorithm {
	return func(c Case) coach.Result {
		rings := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
		if lowFirst {
			slices.Reverse(rings)
		}
		gain := func(ring int) int {
			if countsHerLoss && c.Apeach[ring] > 0 {
				return 2 * archery.Value(ring)
			}
			return archery.Value(ring)
		}
		slices.SortStableFunc(rings, func(a, b int) int {
			return cmp.Compare(gain(b)*(c.Apeach[a]+1), gain(a)*(c.Apeach[b]+1))
		})
		var ryan archery.Volley
		left := c.Size()
		for _, ring := range rings {
			if c.Apeach[ring] < left {
				ryan[ring] = c.Apeach[ring] + 1
				left -= ryan[ring]
			}
		}
		ryan[zeroRing] = left
		return resultOf(ryan, rules{}.wins(c.Apeach, ryan))
	}
}

// reversing takes index 0 for ring 0, in the input, the answer or both.
func reversing(input, answer bool) algorithm {
	return func(c Case) coach.Result {
		if input {
			slices.Reverse(c.Apeach[:])
		}
		ryan, wins := archery.Solve(c.Apeach)
		if answer {
			slices.Reverse(ryan[:])
		}
		return resultOf(ryan, wins)
	}
}

// overwritten answers with what its search left in the working list.
func overwritten(last func(Case) archery.Volley) algorithm {
	return func(c Case) coach.Result {
		_, wins := archery.Solve(c.Apeach)
		return resultOf(last(c), wins)
	}
}

func spareOnly(c Case) (ryan archery.Volley) {
	ryan[zeroRing] = c.Size()
	return ryan
}

// everyRing is the last of all bit masks, in which ring 0 may get the arrows that are lacking.
func everyRing(countsSpare bool) func(Case) archery.Volley {
	return func(c Case) (ryan archery.Volley) {
		for ring := range zeroRing {
			ryan[ring] = c.Apeach[ring] + 1
		}
		if countsSpare {
			ryan[zeroRing] = c.Size() - ryan.Arrows()
		}
		return ryan
	}
}
