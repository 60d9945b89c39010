package shuttle

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	many := slices.Repeat([]string{"08:00"}, 2001)
	arriving := func(times ...string) Input { return Input{1, 1, 1, times} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: arriving("00:01")},
		{Input: arriving("23:59")},
		{Input: Input{10, 60, 45, many[1:]}},
		{Input: Input{0, 1, 1, many[:1]}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{11, 1, 1, many[:1]}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{1, 0, 1, many[:1]}, Kind: games.OutOfRange, Where: "t"},
		{Input: Input{1, 61, 1, many[:1]}, Kind: games.OutOfRange, Where: "t"},
		{Input: Input{1, 1, 0, many[:1]}, Kind: games.OutOfRange, Where: "m"},
		{Input: Input{1, 1, 46, many[:1]}, Kind: games.OutOfRange, Where: "m"},
		{Input: arriving(), Kind: games.ListLength, Where: "timetable"},
		{Input: arriving(many...), Kind: games.ListLength, Where: "timetable"},
		{Input: arriving("9:00"), Kind: games.BadForm, Where: "timetable[0]"},
		{Input: arriving("09:000"), Kind: games.BadForm, Where: "timetable[0]"},
		{Input: arriving("09.00"), Kind: games.BadForm, Where: "timetable[0]"},
		{Input: arriving("09:00", "+9:00"), Kind: games.BadForm, Where: "timetable[1]"},
		{Input: arriving("00:00"), Kind: BadTime, Where: "timetable[0]"},
		{Input: arriving("24:00"), Kind: BadTime, Where: "timetable[0]"},
		{Input: arriving("09:60"), Kind: BadTime, Where: "timetable[0]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for _, example := range []struct {
		in   Input
		want string
	}{
		{Input{1, 1, 5, []string{"08:00", "08:01", "08:02", "08:03"}}, "09:00"},
		{Input{2, 10, 2, []string{"09:10", "09:09", "08:00"}}, "09:09"},
		{Input{2, 1, 2, slices.Repeat([]string{"09:00"}, 4)}, "08:59"},
		{Input{1, 1, 5, slices.Repeat([]string{"00:01"}, 5)}, "00:00"},
		{Input{1, 1, 1, []string{"23:59"}}, "09:00"},
		{Input{10, 60, 45, slices.Repeat([]string{"23:59"}, 16)}, "18:00"},
	} {
		if got := Solve(example.in); got != example.want {
			t.Errorf("%v: got %s, want %s", example.in, got, example.want)
		}
	}
}

func TestStepsSplitTheQueueAtEachBus(t *testing.T) {
	got := Steps(Input{2, 10, 2, []string{"09:11", "09:00", "08:00", "08:30"}})
	want := []Step{
		{Time: 540, Riders: []int{480, 510}, LeftBehind: []int{540}, NotYetCome: []int{551}, Latest: 509},
		{Time: 550, Riders: []int{540}, LeftBehind: []int{}, NotYetCome: []int{551}, Spare: 1, Latest: 550},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// No one arrives before the stop opens in the seeded test, and no bus comes after it closes.
const (
	opens  = 8*60 + 50
	closes = 9*60 + 20
)

func doesConRide(in Input, arrivals map[int]int, con int) bool {
	var queue []string
	buses := 0
	for minute := opens; minute <= closes; minute++ {
		queue = append(queue, slices.Repeat([]string{"other"}, arrivals[minute])...)
		if minute == con {
			queue = append(queue, "Con")
		}
		if buses < in.N && minute == 9*60+buses*in.T {
			buses++
			queue = queue[min(in.M, len(queue)):]
		}
	}
	return !slices.Contains(queue, "Con")
}

func TestAgreesWithQueueingAtEveryMinute(t *testing.T) {
	clock := func(minute int) string { return fmt.Sprintf("%02d:%02d", minute/60, minute%60) }
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		in := Input{N: 1 + random.IntN(4), T: 1 + random.IntN(5), M: 1 + random.IntN(3)}
		arrivals := map[int]int{}
		for range 1 + random.IntN(14) {
			minute := closes - random.IntN(closes-opens)
			arrivals[minute]++
			in.Timetable = append(in.Timetable, clock(minute))
		}
		want := closes
		for !doesConRide(in, arrivals, want) {
			want--
		}
		if got := Solve(in); got != clock(want) {
			t.Fatalf("%v: got %s, want %s", in, got, clock(want))
		}
	}
}
