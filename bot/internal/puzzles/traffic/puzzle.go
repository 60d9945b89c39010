// Package traffic is the lesson of Chuseok traffic.
package traffic

import (
	"embed"
	"fmt"
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/traffic"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[traffic.Input, int]{
		Files:    files,
		Solve:    traffic.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Quiz:     &lesson.Quiz[traffic.Input, int]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

// day is in milliseconds, as all times here are.
const day = 24 * 60 * 60 * 1000

func explain(v *locale.Voice, in traffic.Input) lesson.Working {
	requests := traffic.Requests(in)
	steps := slices.Collect(traffic.Steps(in))
	busiest := slices.MaxFunc(steps, func(a, b traffic.Step) int { return a.Count - b.Count })
	return lesson.Working{
		Opening: v.Say("traffic.opening"),
		Steps: lesson.Then(
			lesson.Each(requests, func(i int, request traffic.Request) string {
				return v.Say("traffic.request", "name", nameOf(i), "duration", request.Duration,
					"start", clock(request.Start), "end", clock(request.End))
			}),
			lesson.Lines(v.Say("traffic.windows")),
			lesson.Each(steps, func(_ int, step traffic.Step) string {
				return v.Say("traffic.window", "name", nameOf(step.Ended), "to", clock(step.To),
					"started", step.Started, "ended", step.Ended, "inside", step.Count)
			})),
		Why:    v.Say("traffic.why", "from", clock(busiest.From), "to", clock(busiest.To), "count", busiest.Count),
		Figure: timeline(v, requests, busiest),
	}
}

// nameOf is what both the text and the picture call a request.
func nameOf(index int) string { return "R" + strconv.Itoa(index+1) }

// clock wraps round at midnight, which a start or a window can cross.
func clock(time int) string {
	time = (time + day) % day
	second := time / 1000
	return fmt.Sprintf("%02d:%02d:%02d.%03d", second/3600, second/60%60, second%60, time%1000)
}

func seconds(time int) string { return strconv.FormatFloat(float64(time)/1000, 'f', -1, 64) }

// logOf lists requests in order of their ends, with whole seconds written both as 2s and as 2.0s.
func logOf(g *gen.Gen, requests []traffic.Request) (in traffic.Input) {
	slices.SortStableFunc(requests, func(a, b traffic.Request) int { return a.End - b.End })
	for _, request := range requests {
		duration := seconds(request.Duration)
		if request.Duration%1000 == 0 && g.OneIn(2) {
			duration += ".0"
		}
		in.Lines = append(in.Lines, traffic.Date+" "+clock(request.End)+" "+duration+"s")
	}
	return in
}

// generate starts most requests just within or just beyond the window of an earlier one.
// A long log comes in bursts all through the day, which is the worst for trying each millisecond.
func generate(g *gen.Gen, count int) traffic.Input {
	const burst, hour = 50, day / 24
	ends := []int{gen.OneOf(g, hour, 0, 10*hour-2000, day-4000) + gen.OneOf(g, 0, g.Below(2000))}
	requests := make([]traffic.Request, count)
	for i := range requests {
		if count > burst && i%burst == 0 {
			ends = []int{day / count * i}
		}
		// A float makes 1.001, 1.005 and 2.002 seconds a millisecond short.
		duration := gen.OneOf(g, 1000, 1, 500, traffic.MaxDuration, 1001, 1005, 2002, g.Between(1, traffic.MaxDuration))
		gap := gen.OneOf(g, traffic.Width-1, traffic.Width, g.Between(998, 1001), g.Between(-3000, 1500))
		end := min(max(gen.OneOf(g, ends...)+gap+duration-1, 0), day-1)
		requests[i] = traffic.Request{End: end, Duration: duration}
		ends = append(ends, end)
	}
	return logOf(g, requests)
}

// question has no two requests that are exactly a second apart, so no millisecond decides it.
func question(g *gen.Gen) traffic.Input {
	return logOf(g, gen.List(5, func() traffic.Request {
		return traffic.Request{End: 1000 * g.Between(3, 9), Duration: gen.OneOf(g, 500, 1500, 2500)}
	}))
}

func pose(v *locale.Voice, in traffic.Input) lesson.Posed {
	var lines []string
	for _, request := range traffic.Requests(in) {
		lines = append(lines, v.Say("traffic.pose", "end", seconds(request.End), "duration", seconds(request.Duration)))
	}
	return lesson.Posed{Text: chat.Lines(lines...)}
}

func isPossible(in traffic.Input, count int) bool { return count >= 1 && count <= len(in.Lines) }
