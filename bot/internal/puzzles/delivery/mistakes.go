package delivery

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/delivery"
)

func mistakes() []lesson.Mistake[delivery.Input, int64] {
	return []lesson.Mistake[delivery.Input, int64]{
		lesson.Wrong("starts_at_last_house", startsAtLastHouse, startsAtLastHouseIfBusy).Accepted(),
		lesson.Wrong("idle_trip",
			func(in delivery.Input) int64 { return cmp.Or(delivery.Solve(in), 2*int64(in.Houses)) },
			func(in delivery.Input) int64 { return cmp.Or(delivery.Solve(in), 2) }),
		lesson.Wrong("one_trip_per_house", oneTripPerHouse),
		lesson.Wrong("spare_room_wasted", spareRoomWasted),
		lesson.Wrong("loads_added", loadsAdded),
		lesson.Wrong("longer_job_only", func(in delivery.Input) int64 {
			return max(oneJob(in, in.Deliveries), oneJob(in, in.Pickups))
		}),
	}
}

func startsAtLastHouse(in delivery.Input) int64 {
	return delivery.Solve(in) + 2*int64(in.Houses-farthest(in))
}

func startsAtLastHouseIfBusy(in delivery.Input) int64 {
	if farthest(in) == 0 {
		return 0
	}
	return startsAtLastHouse(in)
}

func oneTripPerHouse(in delivery.Input) (total int64) {
	var deliveries, pickups int
	for i := range slices.Backward(in.Deliveries) {
		deliveries += in.Deliveries[i]
		pickups += in.Pickups[i]
		if deliveries > 0 || pickups > 0 {
			deliveries -= in.Cap
			pickups -= in.Cap
			total += 2 * int64(i+1)
		}
	}
	return total
}

func spareRoomWasted(in delivery.Input) (total int64) {
	for i := range in.Houses {
		truckloads := (max(in.Deliveries[i], in.Pickups[i]) + in.Cap - 1) / in.Cap
		total += 2 * int64(i+1) * int64(truckloads)
	}
	return total
}

func loadsAdded(in delivery.Input) int64 {
	both := slices.Clone(in.Deliveries)
	for i, count := range in.Pickups {
		both[i] += count
	}
	return oneJob(in, both)
}

// oneJob is the distance on the same road, if these were the only boxes.
func oneJob(in delivery.Input, boxes []int) int64 {
	in.Deliveries, in.Pickups = boxes, boxes
	return delivery.Solve(in)
}
