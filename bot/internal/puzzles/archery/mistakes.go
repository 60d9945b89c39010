package archery

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/archery"
)

type algorithm = func(input) []int

func mistakes() []lesson.Mistake[input, []int] {
	return []lesson.Mistake[input, []int]{
		lesson.Wrong("highest_score", rules{byScore: true}.solve, rules{byScore: true, checksLate: true}.solve),
		lesson.Wrong("top_down", fromTop(false, false), fromTop(true, false), fromTop(true, true),
			fromTopDroppingSpare(false), fromTopDroppingSpare(true)),
		lesson.Wrong("per_arrow", perArrow(true, false),
			perArrow(true, true), perArrow(false, false), perArrow(false, true)),
		lesson.Wrong("empty_ring", rules{emptyToApeach: true}.solve),
		lesson.Wrong("draw_wins", rules{drawWins: true}.solve),
		lesson.Wrong("spare_dropped", rules{dropsSpare: true}.solve, dropSpareLate, rules{exactOnly: true}.solve),
		lesson.Wrong("found_first", foundFirst()...),
		lesson.Wrong("lowest_ring_only", lowestRingOnly()...),
		lesson.Wrong("reversed", reversing(false, true), reversing(true, true), reversing(true, false)),
		lesson.Wrong("shared_list", overwritten(func(input) (undone archery.Volley) { return undone }),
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

func dropSpareLate(in input) []int {
	ryan, wins := archery.Solve(in.apeach())
	ryan[zeroRing] = 0
	return answerOf(ryan, wins)
}

// fromTop may stop at the first ring that it cannot afford, and may leave its last arrows there.
func fromTop(stops, leavesThere bool) algorithm {
	return func(in input) []int {
		ryan, left, stop := takeFromTop(in, stops)
		if !leavesThere {
			stop = zeroRing
		}
		ryan[stop] = left
		return answerOf(ryan, rules{}.wins(in.apeach(), ryan))
	}
}

// fromTopDroppingSpare never shoots the arrows that are left over.
func fromTopDroppingSpare(stops bool) algorithm {
	return func(in input) []int {
		ryan, _, _ := takeFromTop(in, stops)
		return answerOf(ryan, rules{}.wins(in.apeach(), ryan))
	}
}

// takeFromTop also returns the arrows that are left, and the ring at which it stopped.
func takeFromTop(in input, stops bool) (ryan archery.Volley, left, stop int) {
	left = in.Arrows
	for ring := range zeroRing {
		if in.Counts[ring] < left {
			ryan[ring] = in.Counts[ring] + 1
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
	return func(in input) []int {
		indexes := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
		if lowFirst {
			slices.Reverse(indexes)
		}
		gain := func(ring int) int {
			if countsHerLoss && in.Counts[ring] > 0 {
				return 2 * archery.Value(ring)
			}
			return archery.Value(ring)
		}
		slices.SortStableFunc(indexes, func(a, b int) int {
			return cmp.Compare(gain(b)*(in.Counts[a]+1), gain(a)*(in.Counts[b]+1))
		})
		var ryan archery.Volley
		left := in.Arrows
		for _, ring := range indexes {
			if in.Counts[ring] < left {
				ryan[ring] = in.Counts[ring] + 1
				left -= ryan[ring]
			}
		}
		ryan[zeroRing] = left
		return answerOf(ryan, rules{}.wins(in.apeach(), ryan))
	}
}

// reversing takes index 0 for ring 0, in the input, the answer or both.
func reversing(readsBackwards, writesBackwards bool) algorithm {
	return func(in input) []int {
		apeach := in.apeach()
		if readsBackwards {
			slices.Reverse(apeach[:])
		}
		ryan, wins := archery.Solve(apeach)
		if writesBackwards {
			slices.Reverse(ryan[:])
		}
		return answerOf(ryan, wins)
	}
}

// overwritten answers with what its search left in the working list.
func overwritten(last func(input) archery.Volley) algorithm {
	return func(in input) []int {
		_, wins := archery.Solve(in.apeach())
		return answerOf(last(in), wins)
	}
}

func spareOnly(in input) (ryan archery.Volley) {
	ryan[zeroRing] = in.Arrows
	return ryan
}

// everyRing is the last of all bit masks, in which ring 0 may get the arrows that are lacking.
func everyRing(countsSpare bool) func(input) archery.Volley {
	return func(in input) (ryan archery.Volley) {
		for ring := range zeroRing {
			ryan[ring] = in.Counts[ring] + 1
		}
		if countsSpare {
			ryan[zeroRing] = in.Arrows - ryan.Arrows()
		}
		return ryan
	}
}
