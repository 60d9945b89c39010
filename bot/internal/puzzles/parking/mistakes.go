package parking

import (
	"math"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/parking"
)

func mistakes() []lesson.Mistake[parking.Input, []int] {
	return []lesson.Mistake[parking.Input, []int]{
		lesson.Wrong("rounds_down", counting(func(over, unit int) int { return max(over, 0) / unit })),
		lesson.Wrong("extra_unit", counting(alwaysOneMore)),
		lesson.Wrong("negative_excess",
			counting(func(over, unit int) int { return int(math.Ceil(float64(over) / float64(unit))) }),
			counting(func(over, unit int) int { return (over + unit - 1) / unit })),
		lesson.Wrong("billed_per_stay", billing(eachStay)),
		lesson.Wrong("total_overwritten", billing(lastFinishedAndOpen), billing(lastStay)),
		lesson.Wrong("closes_at_midnight", billing(untilMidnight)),
		lesson.Wrong("plate_order", sortsShortPlates, inOrderOfArrival),
		lesson.Wrong("never_left_crash", crashesOnNeverLeft, omitsNeverLeft),
	}
}

type variant = func(parking.Input) []int

// billing prices each car in another way.
func billing(fee func(parking.Tariff, parking.Step) int) variant {
	return func(in parking.Input) []int {
		var fees []int
		for _, car := range parking.Steps(in) {
			fees = append(fees, fee(in.Tariff(), car))
		}
		return fees
	}
}

// counting turns the minutes over the base, which may be negative, into units in another way.
func counting(units func(over, unit int) int) variant {
	return billing(func(t parking.Tariff, car parking.Step) int {
		return t.BaseFee + t.UnitFee*units(car.Minutes-t.BaseMinutes, t.UnitMinutes)
	})
}

func alwaysOneMore(over, unit int) int {
	if over <= 0 {
		return 0
	}
	return over/unit + 1
}

func eachStay(t parking.Tariff, car parking.Step) (fee int) {
	for _, stay := range car.Stays {
		fee += t.Fee(stay.Out - stay.In)
	}
	return fee
}

func lastFinishedAndOpen(t parking.Tariff, car parking.Step) int {
	minutes := 0
	for _, stay := range car.Stays {
		if !stay.IsOpen {
			minutes = 0
		}
		minutes += stay.Out - stay.In
	}
	return t.Fee(minutes)
}

func lastStay(t parking.Tariff, car parking.Step) int {
	stay := car.Stays[len(car.Stays)-1]
	return t.Fee(stay.Out - stay.In)
}

func untilMidnight(t parking.Tariff, car parking.Step) int {
	if car.Stays[len(car.Stays)-1].IsOpen {
		return t.Fee(car.Minutes + 1)
	}
	return car.Fee
}

func feesOf(cars []parking.Step) []int {
	fees := make([]int, len(cars))
	for i, car := range cars {
		fees[i] = car.Fee
	}
	return fees
}

func sortsShortPlates(in parking.Input) []int {
	cars := parking.Steps(in)
	slices.SortFunc(cars, func(a, b parking.Step) int {
		return strings.Compare(strings.TrimLeft(a.Plate, "0"), strings.TrimLeft(b.Plate, "0"))
	})
	return feesOf(cars)
}

func inOrderOfArrival(in parking.Input) []int {
	cars := parking.Steps(in)
	arrivals := map[string]int{}
	for i, record := range slices.Backward(in.Records) {
		arrivals[strings.Fields(record)[1]] = i
	}
	slices.SortFunc(cars, func(a, b parking.Step) int { return arrivals[a.Plate] - arrivals[b.Plate] })
	return feesOf(cars)
}

func neverLeft(car parking.Step) bool { return car.Stays[0].IsOpen }

func crashesOnNeverLeft(in parking.Input) []int {
	lesson.CrashIf(slices.ContainsFunc(parking.Steps(in), neverLeft))
	return parking.Solve(in)
}

func omitsNeverLeft(in parking.Input) []int {
	return feesOf(slices.DeleteFunc(parking.Steps(in), neverLeft))
}
