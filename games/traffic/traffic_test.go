package traffic

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func log(entries ...string) (in Input) {
	for _, entry := range entries {
		in.Lines = append(in.Lines, "2016-09-15 "+entry)
	}
	return in
}

func TestLimits(t *testing.T) {
	many := slices.Repeat([]string{"01:00:00.000 1s"}, 2001)
	rows := []limittest.Row[Input]{
		{Input: log("00:00:00.000 3s", "00:00:00.000 3.000s", "23:59:59.999 0.001s")},
		{Input: log(many[1:]...)},
		{Input: log(), Kind: games.ListLength, Where: "lines"},
		{Input: log(many...), Kind: games.ListLength, Where: "lines"},
		{Input: Input{[]string{""}}, Kind: games.BadForm, Where: "lines[0]"},
		{Input: Input{[]string{"2016-09-16 00:00:00.000 1s"}}, Kind: games.BadForm, Where: "lines[0]"},
		{Input: log("01:00:00.001 1s", "01:00:00.000 1s"), Kind: OutOfOrder, Where: "lines[1]"},
	}
	for entry, kind := range map[string]games.Kind{
		"1:00:00.000 1.0s":     games.BadForm,
		"01:00:00.00 1.0s":     games.BadForm,
		"01:+0:00.000 1s":      games.BadForm,
		"01:00:00.000 1":       games.BadForm,
		"01:00:00.000 s":       games.BadForm,
		"24:00:00.000 1s":      NoSuchTime,
		"01:60:00.000 1s":      NoSuchTime,
		"01:00:60.000 1s":      NoSuchTime,
		"01:00:00.000 0.000s":  BadDuration,
		"01:00:00.000 3.001s":  BadDuration,
		"01:00:00.000 1.0001s": BadDuration,
		"01:00:00.000 10s":     BadDuration,
		"01:00:00.000 1.s":     BadDuration,
		"01:00:00.000 .5s":     BadDuration,
		"01:00:00.000 -1s":     BadDuration,
	} {
		rows = append(rows, limittest.Row[Input]{Input: log(entry), Kind: kind, Where: "lines[0]"})
	}
	limittest.Run(t, rows)
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[int]Input{
		1: log("01:00:04.001 2.0s", "01:00:07.000 2s"),
		2: log("01:00:04.002 2.0s", "01:00:07.000 2s"),
		7: log(
			"20:59:57.421 0.351s", "20:59:58.233 1.181s", "20:59:58.299 0.8s", "20:59:58.688 1.041s",
			"20:59:59.591 1.412s", "21:00:00.464 1.466s", "21:00:00.741 1.581s", "21:00:00.748 2.31s",
			"21:00:00.966 0.381s", "21:00:02.066 2.62s"),
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestStepsTryEachEndOnce(t *testing.T) {
	got := slices.Collect(Steps(log("00:00:00.000 0.5s", "00:00:00.000 1s", "00:00:01.999 1.001s")))
	want := []Step{
		{From: 0, To: 999, Started: 3, Ended: 0, Count: 3, Best: 3},
		{From: 1999, To: 2998, Started: 3, Ended: 2, Count: 1, Best: 3},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Times lie near quarters of a second, so that many requests only just touch or miss a window.
func TestAgreesWithTryingEveryMillisecond(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	midnight := time.Date(2016, time.September, 15, 0, 0, 0, 0, time.UTC)
	for range 300 {
		var in Input
		var spans [][2]int
		end := 0
		for range 1 + random.IntN(7) {
			end += 250*random.IntN(6) + random.IntN(2)
			duration := 250*(1+random.IntN(11)) + random.IntN(3)
			stamp := midnight.Add(time.Duration(end) * time.Millisecond).Format("2006-01-02 15:04:05.000 ")
			in.Lines = append(in.Lines, stamp+strconv.FormatFloat(float64(duration)/1000, 'f', -1, 64)+"s")
			spans = append(spans, [2]int{end - duration + 1, end})
		}
		want := 0
		for from := -4000; from <= end; from++ {
			count := 0
			for _, span := range spans {
				if max(span[0], from) <= min(span[1], from+999) {
					count++
				}
			}
			want = max(want, count)
		}
		if got, err := Solve(in), in.Validate(); got != want || err != nil {
			t.Fatalf("%v: got %d and %v, want %d", in, got, err, want)
		}
	}
}
