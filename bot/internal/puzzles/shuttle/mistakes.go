package shuttle

import (
	"fmt"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/shuttle"
)

func mistakes() []lesson.Mistake[shuttle.Input, string] {
	return []lesson.Mistake[shuttle.Input, string]{
		lesson.Wrong("stops_when_queue_empties", loading{stopsEarly: true}.solve),
		lesson.Wrong("unsorted_queue", loading{keepsOrder: true}.solve),
		lesson.Wrong("on_the_minute_misses", loading{lead: 1}.solve),
		lesson.Wrong("wins_the_tie", fromLastRider(shuttle.Clock)),
		lesson.Wrong("seats_pooled", pooled),
		lesson.Wrong("no_hour_borrow",
			fromLastRider(func(rider int) string { return fmt.Sprintf("%02d:%02d", rider/60, rider%60-1) }),
			fromLastRider(func(rider int) string { return fmt.Sprintf("%02d:%02d", rider/60, (rider+59)%60) })),
		lesson.Wrong("one_bus_extra", runsExtraBus, namesExtraBus),
	}
}

// loading is a way to fill the buses. The zero value is the right one.
type loading struct {
	keepsOrder, stopsEarly bool
	lead                   int // the minutes by which a rider must beat the bus
}

func (l loading) solve(in shuttle.Input) string {
	queue := shuttle.Arrivals(in)
	if !l.keepsOrder {
		slices.Sort(queue)
	}
	latest := 0
	for _, bus := range departures(in) {
		seated := 0
		for seated < min(in.M, len(queue)) && queue[seated]+l.lead <= bus {
			seated++
		}
		latest = bus
		if seated == in.M {
			latest = queue[seated-1] - 1
		}
		queue = queue[seated:]
		if l.stopsEarly && len(queue) == 0 {
			break
		}
	}
	return shuttle.Clock(latest)
}

// fromLastRider loads rightly, and has its own way to answer for a full bus.
func fromLastRider(answer func(rider int) string) func(shuttle.Input) string {
	return func(in shuttle.Input) string {
		last := shuttle.Steps(in)[in.N-1]
		if last.Spare > 0 {
			return shuttle.Clock(last.Time)
		}
		return answer(last.Riders[in.M-1])
	}
}

func pooled(in shuttle.Input) string {
	queue := slices.Sorted(slices.Values(shuttle.Arrivals(in)))
	latest := departures(in)[in.N-1]
	if seats := in.N * in.M; seats <= len(queue) {
		latest = min(latest, queue[seats-1]-1)
	}
	return shuttle.Clock(latest)
}

func runsExtraBus(in shuttle.Input) string {
	in.N++
	return shuttle.Solve(in)
}

func namesExtraBus(in shuttle.Input) string {
	if last := shuttle.Steps(in)[in.N-1]; last.Spare > 0 {
		return shuttle.Clock(last.Time + in.T)
	}
	return shuttle.Solve(in)
}
