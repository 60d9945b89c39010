package advert

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	many := slices.Repeat([]string{"00:00:00-00:00:01"}, 300_001)
	lengths := func(video, advert string) Input { return Input{video, advert, many[:1]} }
	logged := func(logs ...string) Input { return Input{"01:00:00", "00:00:01", logs} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: lengths("00:00:01", "00:00:01")},
		{Input: lengths("99:59:59", "99:59:59")},
		{Input: logged(many[1:]...)},
		{Input: logged("00:59:59-01:00:00")},
		{Input: lengths("00:00:00", "00:00:01"), Kind: TooShort, Where: "play_time"},
		{Input: lengths("100:00:00", "00:00:01"), Kind: games.BadForm, Where: "play_time"},
		{Input: lengths("00.00:01", "00:00:01"), Kind: games.BadForm, Where: "play_time"},
		{Input: lengths("00:60:00", "00:00:01"), Kind: NoSuchTime, Where: "play_time"},
		{Input: lengths("01:00:00", "00:00:60"), Kind: NoSuchTime, Where: "adv_time"},
		{Input: lengths("01:00:00", "00:00:+1"), Kind: games.BadForm, Where: "adv_time"},
		{Input: lengths("01:00:00", "00:00:00"), Kind: TooShort, Where: "adv_time"},
		{Input: lengths("01:00:00", "01:00:01"), Kind: PastTheEnd, Where: "adv_time"},
		{Input: logged(), Kind: games.ListLength, Where: "logs"},
		{Input: logged(many...), Kind: games.ListLength, Where: "logs"},
		{Input: logged("00:00:00 00:00:01"), Kind: games.BadForm, Where: "logs[0]"},
		{Input: logged("00:00:00-00:00:0a"), Kind: games.BadForm, Where: "logs[0]"},
		{Input: logged("00:00:60-00:02:00"), Kind: NoSuchTime, Where: "logs[0]"},
		{Input: logged("00:00:01-00:00:01"), Kind: TooShort, Where: "logs[0]"},
		{Input: logged(many[0], "00:00:00-01:00:01"), Kind: PastTheEnd, Where: "logs[1]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[string]Input{
		"01:30:59": {"02:03:55", "00:14:15", []string{
			"01:20:15-01:45:14", "00:40:31-01:00:00", "00:25:50-00:48:29",
			"01:30:59-01:53:29", "01:37:44-02:02:30"}},
		"01:00:00": {"99:59:59", "25:00:00", []string{
			"69:59:59-89:59:59", "01:00:00-21:00:00", "79:59:59-99:59:59", "11:00:00-31:00:00"}},
		"00:00:00": {"50:00:00", "50:00:00", []string{
			"15:36:51-38:21:49", "10:14:18-15:36:51", "38:21:49-42:51:45"}},
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %s, want %s", in, got, want)
		}
	}
}

func TestAgreesWithAddingUpEachOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		video := 1 + random.IntN(70)
		advert := 1 + random.IntN(video)
		in := Input{PlayTime: Clock(video), AdvTime: Clock(advert)}
		want := make([]int64, video-advert+1)
		for range 1 + random.IntN(5) {
			from := random.IntN(video)
			to := from + 1 + random.IntN(video-from)
			in.Logs = append(in.Logs, Clock(from)+"-"+Clock(to))
			for start := range want {
				want[start] += int64(max(min(to, start+advert)-max(from, start), 0))
			}
		}
		var scores []int64
		for step := range Steps(in) {
			scores = append(scores, step.Score)
		}
		if !slices.Equal(scores, want) || Solve(in) != Clock(slices.Index(want, slices.Max(want))) {
			t.Fatalf("%v: got %s from %v, want the best of %v", in, Solve(in), scores, want)
		}
	}
}
