// Package shuttle finds the latest time to join the queue for a bus. It is Programmers problem 17678.
package shuttle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit"
)

// The limits.
const (
	MaxBuses    = 10
	MaxInterval = 60
	MaxSeats    = 45
	MaxArrivals = 2000
)

// FirstBus is the minute, 09:00, at which the first bus comes.
const FirstBus = 9 * 60

// BadTime is the fault of an arrival, Text, that is no time from 00:01 to 23:59.
const BadTime games.Kind = "shuttle.bad_time"

// Input is the arguments of solution(…): N buses of M seats come T minutes apart.
type Input struct {
	N         int      `json:"n"`
	T         int      `json:"t"`
	M         int      `json:"m"`
	Timetable []string `json:"timetable"`
}

// Validate returns a *games.InputError for the first limit that is broken.
func (in Input) Validate() error {
	err := cmp.Or(
		limit.Of("n").Number(in.N, 1, MaxBuses),
		limit.Of("t").Number(in.T, 1, MaxInterval),
		limit.Of("m").Number(in.M, 1, MaxSeats),
		limit.Of("timetable").Entries(len(in.Timetable), 1, MaxArrivals))
	for i := 0; err == nil && i < len(in.Timetable); i++ {
		err = checkArrival(limit.Of("timetable", i), in.Timetable[i])
	}
	return err
}

func checkArrival(place limit.Place, text string) error {
	const form = "HH:MM"
	if !limit.FitsDigits(text, form) {
		return place.Misshapen(text, form)
	}
	if hours, minutes := split(text); hours >= 24 || minutes >= 60 || hours+minutes == 0 {
		return place.Broken(games.InputError{Kind: BadTime, Text: text})
	}
	return nil
}

func split(text string) (hours, minutes int) {
	hours, _ = strconv.Atoi(text[:2])
	minutes, _ = strconv.Atoi(text[3:])
	return hours, minutes
}

// Step is one bus, loaded without Con. Its times are minutes from midnight, earliest first.
type Step struct {
	Time       int
	Riders     []int // when each of them arrived
	LeftBehind []int // those who had come, and found no seat
	NotYetCome []int
	Spare      int // seats
	Latest     int // the latest arrival that gets Con on this bus or an earlier one
}

// Steps loads each bus of a valid input.
func Steps(in Input) []Step {
	queue := Arrivals(in)
	slices.Sort(queue)
	steps := make([]Step, in.N)
	var gone, come int
	for bus := range steps {
		time := FirstBus + bus*in.T
		for come < len(queue) && queue[come] <= time {
			come++
		}
		seated := min(gone+in.M, come)
		step := Step{
			Time:       time,
			Riders:     queue[gone:seated:seated],
			LeftBehind: queue[seated:come:come],
			NotYetCome: queue[come:],
			Spare:      in.M - (seated - gone),
			Latest:     time,
		}
		if step.Spare == 0 {
			// Con loses a tie, so he must be a whole minute ahead of the last rider.
			step.Latest = queue[seated-1] - 1
		}
		steps[bus] = step
		gone = seated
	}
	return steps
}

// Arrivals reads the timetable of a valid input as minutes from midnight, in the order given.
func Arrivals(in Input) []int {
	arrivals := make([]int, len(in.Timetable))
	for i, text := range in.Timetable {
		hours, minutes := split(text)
		arrivals[i] = 60*hours + minutes
	}
	return arrivals
}

// Clock writes a minute of the day as HH:MM.
func Clock(minute int) string { return fmt.Sprintf("%02d:%02d", minute/60, minute%60) }

// Solve returns the latest time, as HH:MM, at which Con can arrive in a valid input.
func Solve(in Input) string { return Clock(Steps(in)[in.N-1].Latest) }
