package bot

import (
	"fmt"
	"os"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/starshot/starshot/bot/internal/discord/discordtest"
	"github.com/starshot/starshot/bot/internal/store/storetest"
	"github.com/starshot/starshot/games/dart"
)

// crowd is how many requests are in flight at once.
const crowd = 16

// usage reads a process's CPU time so far, and its resident memory.
func usage(b *testing.B, pid int) (microseconds, megabytes float64) {
	const userTicks, systemTicks, residentPages, tick = 13, 14, 23, 10_000
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		b.Fatal(err)
	}
	field := func(i int) float64 {
		value, _ := strconv.ParseFloat(strings.Fields(string(stat))[i], 64)
		return value
	}
	return (field(userTicks) + field(systemTicks)) * tick, field(residentPages) * float64(os.Getpagesize()) / (1 << 20)
}

// errand prepares for one member of the crowd to make some requests, and returns what makes the nth.
type errand func(b *testing.B, fake *discordtest.Server, who string, requests int) func(n int)

func asking(game string, inputs []string) errand {
	return func(b *testing.B, fake *discordtest.Server, who string, _ int) func(int) {
		return func(n int) {
			if answer := fake.Ask(discordtest.Command(who, game, "input="+inputs[n%len(inputs)], "picture=false")); answer.Data.Flags != 0 {
				b.Errorf("refused: %s", answer.Raw)
			}
		}
	}
}

// throwing starts games of darts for two, and then makes all their moves. The last of each counts the ratings.
func throwing(b *testing.B, fake *discordtest.Server, who string, requests int) func(int) {
	const movesInAGame, stepsToStart = 2 * dart.Throws, 3
	pairs := make([]pair, (requests+movesInAGame-1)/movesInAGame)
	for i := range pairs {
		pairs[i].name = fmt.Sprint(who, "-", i)
		for range stepsToStart {
			pairs[i].step(b.Context(), fake)
		}
	}
	return func(n int) { pairs[n%len(pairs)].step(b.Context(), fake) }
}

// subject is a running binary, with a crowd that is ready to make its requests.
type subject struct {
	name     string
	pid      int
	members  [crowd]func(n int)
	spentCPU float64 // on getting ready
}

func newSubject(b *testing.B, name, binary string, prepare errand, requests int) *subject {
	fake := discordtest.New(b, 1)
	s := &subject{name: name, pid: launch(b, binary, fake, storetest.Location(b)).Process.Pid}
	var busy sync.WaitGroup
	for i := range s.members {
		busy.Go(func() { s.members[i] = prepare(b, fake, strconv.Itoa(i), requests) })
	}
	busy.Wait()
	s.spentCPU, _ = usage(b, s.pid)
	return s
}

func (s *subject) serve(from, to int) {
	var busy sync.WaitGroup
	for _, request := range s.members {
		busy.Go(func() {
			for n := from; n < to; n++ {
				request(n)
			}
		})
	}
	busy.Wait()
}

// BenchmarkProcess drives the built binaries over loopback, and reports their own CPU time for a reply against the
// baseline's. They take short turns, so that the machine's changes of pace fall on all alike. Give it a count: -benchtime 20000x.
func BenchmarkProcess(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("reads /proc")
	}
	starshot, each := build(b, "../cmd/bot"), (b.N+crowd-1)/crowd
	baseline := newSubject(b, "baseline", build(b, "./internal/discord/baseline"), asking("dart", allGames()[0].Examples()), each)
	subjects := []*subject{baseline, newSubject(b, "move", starshot, throwing, each)}
	for _, game := range allGames() {
		subjects = append(subjects, newSubject(b, game.Name, starshot, asking(game.Name, game.Examples()), each))
	}
	compare(b, baseline, subjects, each)
}

// compare has every member of each subject's crowd make so many requests, and reports what they cost.
func compare(b *testing.B, baseline *subject, subjects []*subject, each int) {
	const turn = 25
	for from := 0; from < each; from += turn {
		for _, s := range subjects {
			s.serve(from, min(from+turn, each))
		}
	}
	var unit float64
	for _, s := range subjects {
		total, memory := usage(b, s.pid)
		if cpu := (total - s.spentCPU) / float64(each*crowd); s == baseline {
			unit = cpu
			b.ReportMetric(cpu, "baseline-µs")
		} else {
			b.ReportMetric(cpu/unit, s.name+"-ratio")
		}
		b.ReportMetric(memory, s.name+"-MB")
	}
	b.ReportMetric(0, "ns/op")
}
