package delivery

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/games/delivery"
)

type variant = func(delivery.Input) coach.Result

func mistakes() []puzzle.Mistake[delivery.Input] {
	wholeRoad := func(in delivery.Input) coach.Result { return coach.Returned(2 * in.Houses) }
	return []puzzle.Mistake[delivery.Input]{
		puzzle.Wrong("starts_at_last_house",
			ifIdle(wholeRoad, startsAtLastHouse), ifIdle(right, startsAtLastHouse)).Accepted(),
		puzzle.Wrong("idle_trip",
			ifIdle(wholeRoad, right),
			ifIdle(func(delivery.Input) coach.Result { return coach.Returned(2) }, right)),
		puzzle.Wrong("one_trip_per_house", oneTripPerHouse),
		puzzle.Wrong("spare_room_wasted", spareRoomWasted),
		puzzle.Wrong("loads_added", loadsAdded),
		puzzle.Wrong("longer_job_only", func(in delivery.Input) coach.Result {
			return coach.Returned(max(oneJob(in, in.Deliveries), oneJob(in, in.Pickups)))
		}),
		puzzle.Wrong("int32_overflow",
			func(in delivery.Input) coach.Result { return coach.Returned(int32(delivery.Solve(in))) },
			func(in delivery.Input) coach.Result { return coach.Returned(2 * int64(int32(delivery.Solve(in)/2))) },
		).AtScale(),
		puzzle.Wrong("rescans_the_street", func(in delivery.Input) coach.Result {
			const mostLooks = 1_000_000
			return coach.SlowIf(lastStep(in).Trips > mostLooks/in.Houses)
		}).AtScale(),
	}
}

func right(delivery.Input) coach.Result { return coach.Right() }

// ifIdle picks a variant by whether there is no work at all.
func ifIdle(idle, busy variant) variant {
	return func(in delivery.Input) coach.Result {
		if lastStep(in).Trips == 0 {
			return idle(in)
		}
		return busy(in)
	}
}

func startsAtLastHouse(in delivery.Input) coach.Result {
	farthest := 0
	for step := range delivery.Steps(in) {
		farthest = max(farthest, step.House)
	}
	return coach.Returned(delivery.Solve(in) + 2*int64(in.Houses-farthest))
}

func oneTripPerHouse(in delivery.Input) coach.Result {
	var deliveries, pickups int
	var total int64
	for i := range slices.Backward(in.Deliveries) {
		deliveries += in.Deliveries[i]
		pickups += in.Pickups[i]
		if deliveries > 0 || pickups > 0 {
			deliveries -= in.Cap
			pickups -= in.Cap
			total += 2 * int64(i+1)
		}
	}
	return coach.Returned(total)
}

func spareRoomWasted(in delivery.Input) coach.Result {
	var total int64
	for i := range in.Houses {
		total += 2 * int64(i+1) * int64(truckloads(max(in.Deliveries[i], in.Pickups[i]), in.Cap))
	}
	return coach.Returned(total)
}

func loadsAdded(in delivery.Input) coach.Result {
	both := slices.Clone(in.Deliveries)
	for i, count := range in.Pickups {
		both[i] += count
	}
	return coach.Returned(oneJob(in, both))
}

// oneJob is the distance on the same road, if these were the only boxes.
func oneJob(in delivery.Input, boxes []int) int64 {
	in.Deliveries, in.Pickups = boxes, boxes
	return delivery.Solve(in)
}
