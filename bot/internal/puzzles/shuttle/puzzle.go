// Package shuttle is the lesson of the shuttle bus.
package shuttle

import (
	"embed"
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/shuttle"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[shuttle.Input, string]{
		Files:    files,
		Solve:    shuttle.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[shuttle.Input, string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in shuttle.Input) lesson.Working {
	steps := shuttle.Steps(in)
	queue := slices.Sorted(slices.Values(shuttle.Arrivals(in)))
	return lesson.Working{
		Opening: v.Say("shuttle.opening", "queue", times(queue), "count", in.M),
		Steps:   lesson.Each(steps, func(_ int, step shuttle.Step) string { return busLine(v, step) }),
		Why:     why(v, steps[in.N-1]),
		Figure:  buses(v, in, steps),
	}
}

// times keeps the ends of a long list, since the last rider is the one that matters.
func times(minutes []int) string {
	const atEachEnd = 3
	clocks := clocksOf(minutes)
	if len(clocks) > 2*atEachEnd+1 {
		clocks = slices.Replace(clocks, atEachEnd, len(clocks)-atEachEnd, "…")
	}
	return chat.Code(strings.Join(clocks, " "))
}

func clocksOf(minutes []int) []string {
	clocks := make([]string, len(minutes))
	for i, minute := range minutes {
		clocks[i] = shuttle.Clock(minute)
	}
	return clocks
}

func busLine(v *locale.Voice, step shuttle.Step) string {
	key := "shuttle.step.full"
	switch {
	case len(step.Riders) == 0:
		key = "shuttle.step.empty"
	case step.Spare > 0:
		key = "shuttle.step.spare"
	case len(step.LeftBehind) > 0:
		key = "shuttle.step.crowded"
	}
	return v.Say(key, "bus", shuttle.Clock(step.Time), "riders", times(step.Riders),
		"count", step.Spare, "waiting", len(step.LeftBehind))
}

func why(v *locale.Voice, last shuttle.Step) string {
	key := "shuttle.why.full"
	if last.Spare > 0 {
		key = "shuttle.why.spare"
	}
	text := v.Say(key, "rider", shuttle.Clock(last.Latest+1), "latest", shuttle.Clock(last.Latest))
	if len(last.NotYetCome) > 0 {
		text += " " + v.Say("shuttle.why.late", "count", len(last.NotYetCome))
	}
	return text
}

// generate has about as many seats as people, who come within a minute of a bus, of an hour or of each other.
func generate(g *gen.Gen, people int) shuttle.Input {
	const lastMinute = 24*60 - 1
	in := shuttle.Input{N: g.Edgy(1, min(people+1, shuttle.MaxBuses)), T: g.Edgy(1, shuttle.MaxInterval)}
	in.M = g.Edgy(1, min(people/in.N+1, shuttle.MaxSeats))
	if people == shuttle.MaxArrivals {
		in.N = shuttle.MaxBuses
		in.M = shuttle.MaxSeats
	}
	arrival := shuttle.FirstBus
	in.Timetable = gen.List(people, func() string {
		bus := shuttle.FirstBus + in.T*g.Below(in.N+1)
		arrival = gen.OneOf(g, bus, bus, bus-1, bus+1, bus-g.Below(in.T), arrival, bus/60*60, g.Edgy(1, lastMinute))
		return shuttle.Clock(arrival)
	})
	return in
}

func question(g *gen.Gen) shuttle.Input {
	arrival := func() string { return shuttle.Clock(shuttle.FirstBus + 5*g.Between(-2, 3)) }
	return shuttle.Input{N: 2, T: 10, M: 2, Timetable: gen.List(g.Between(3, 5), arrival)}
}

func pose(v *locale.Voice, in shuttle.Input) lesson.Posed {
	return lesson.Posed{Text: v.Say("shuttle.pose",
		"buses", times(departures(in)), "seats", in.M, "arrivals", times(shuttle.Arrivals(in)))}
}

func departures(in shuttle.Input) (minutes []int) {
	for bus := range in.N {
		minutes = append(minutes, shuttle.FirstBus+bus*in.T)
	}
	return minutes
}

// isPossible is true of the time of a bus or a person, or the minute before a person's, up to the last bus.
func isPossible(in shuttle.Input, answer string) bool {
	minutes := departures(in)
	last := shuttle.Clock(minutes[in.N-1])
	for _, arrival := range shuttle.Arrivals(in) {
		minutes = append(minutes, arrival, arrival-1)
	}
	return answer <= last && slices.Contains(clocksOf(minutes), answer)
}
