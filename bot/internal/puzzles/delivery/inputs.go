package delivery

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/delivery"
)

// generate has loads at and around whole truckloads, and each job may end short of the last house, or be absent.
func generate(random *rand.Rand, houses int) delivery.Input {
	const longRoad = 10_000
	if houses >= longRoad && random.IntN(3) == 0 {
		// The most trips and the longest distance, which even one job alone takes.
		full := slices.Repeat([]int{delivery.MaxBoxes}, houses)
		other := boxes(random, houses, 1)
		in := delivery.Input{Cap: 1, Houses: houses, Deliveries: full, Pickups: other}
		if random.IntN(2) == 0 {
			in.Deliveries, in.Pickups = other, full
		}
		return in
	}
	if houses < longRoad {
		houses = puzzle.Between(random, houses/2, houses)
	}
	capacity := puzzle.Edgy(random, 1, puzzle.OneOf(random, 4, 4, delivery.MaxCap))
	return delivery.Input{
		Cap: capacity, Houses: houses,
		Deliveries: boxes(random, houses, capacity), Pickups: boxes(random, houses, capacity),
	}
}

func boxes(random *rand.Rand, houses, capacity int) []int {
	counts := make([]int, houses)
	most := min(puzzle.OneOf(random, 1, capacity, capacity+1, 2*capacity+1, delivery.MaxBoxes), delivery.MaxBoxes)
	from := puzzle.OneOf(random, 0, 0, 0, random.IntN(houses))
	to := puzzle.OneOf(random, houses, houses, puzzle.Edgy(random, 0, houses))
	gap := puzzle.Between(random, 1, 3)
	for i := from; i < to; i++ {
		if random.IntN(gap) == 0 {
			counts[i] = puzzle.Edgy(random, 0, most)
		}
	}
	return counts
}

// question has work of both kinds, for two to four trips that do not all turn at one house.
func question(random *rand.Rand) delivery.Input {
	for {
		in := delivery.Input{Cap: puzzle.Between(random, 2, 4), Houses: puzzle.Between(random, 4, 5)}
		for range in.Houses {
			in.Deliveries = append(in.Deliveries, puzzle.OneOf(random, 0, puzzle.Between(random, 1, in.Cap+1)))
			in.Pickups = append(in.Pickups, puzzle.OneOf(random, 0, puzzle.Between(random, 1, in.Cap+1)))
		}
		last := lastStep(in)
		if last.Deliveries > 0 && last.Pickups > 0 && last.Turning < last.Trips && last.Trips <= 4 {
			return in
		}
	}
}

// cuts takes houses out of both lists, or lowers the truck's room together with the loads.
func cuts(in delivery.Input) iter.Seq[delivery.Input] {
	return func(yield func(delivery.Input) bool) {
		for from, to := range puzzle.Spans(in.Houses) {
			shorter := delivery.Input{
				Cap: in.Cap, Houses: in.Houses - (to - from),
				Deliveries: puzzle.Without(in.Deliveries, from, to), Pickups: puzzle.Without(in.Pickups, from, to),
			}
			if !yield(shorter) {
				return
			}
		}
		for capacity := 1; capacity < in.Cap; capacity++ {
			lighter := delivery.Input{
				Cap: capacity, Houses: in.Houses,
				Deliveries: scaled(in.Deliveries, capacity, in.Cap), Pickups: scaled(in.Pickups, capacity, in.Cap),
			}
			if !yield(lighter) {
				return
			}
		}
	}
}

// scaled rounds up, so that no house loses all its work.
func scaled(counts []int, times, over int) []int {
	next := make([]int, len(counts))
	for i, count := range counts {
		next[i] = truckloads(count*times, over)
	}
	return next
}

func truckloads(count, capacity int) int { return (count + capacity - 1) / capacity }
