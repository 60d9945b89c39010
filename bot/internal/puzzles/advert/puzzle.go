// Package advert is the lesson of the advert puzzle.
package advert

import (
	"embed"
	"fmt"
	"iter"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/gen"
	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/advert"
)

//go:embed *.toml traps.txt solution.py
var files embed.FS

// New returns the puzzle.
func New(pool *picture.Pool) puzzle.Puzzle {
	return lesson.Def[advert.Input, string]{
		Files:    files,
		Solve:    advert.Solve,
		Explain:  explain,
		Mistakes: mistakes(),
		Generate: generate,
		Refute:   refute,
		Quiz:     &lesson.Quiz[advert.Input, string]{Generate: question, Pose: pose, IsPossible: isPossible},
	}.Puzzle(pool)
}

func explain(v *locale.Voice, in advert.Input) lesson.Working {
	skyline := in.Skyline()
	var last advert.Step
	for step := range advert.Steps(in) {
		last = step
	}
	marks := lesson.Each(skyline.Marks[:skyline.Video], func(second, mark int) string {
		if mark == 0 {
			return ""
		}
		return v.Say("advert.step.mark",
			"time", written(second), "mark", fmt.Sprintf("%+d", mark), "viewers", skyline.Viewers[second])
	})
	return lesson.Working{
		Opening: v.Say("advert.opening"),
		Steps: lesson.Then(
			lesson.Lines(v.Say("advert.step.viewers")), marks, lesson.Lines(v.Say("advert.step.slide")), slides(v, in)),
		Why: v.Say("advert.why",
			"start", written(last.BestStart), "end", written(last.BestStart+skyline.Advert), "score", last.BestScore),
		Figure: chart(v, skyline, last.BestStart),
	}
}

func written(second int) string { return chat.Code(advert.Clock(second)) }

// slides gives one line to each run of steps that gain and lose the same viewers.
func slides(v *locale.Voice, in advert.Input) iter.Seq[string] {
	return func(yield func(string) bool) {
		var shown, last advert.Step
		for step := range advert.Steps(in) {
			isTurn := step.Gained != last.Gained || step.Lost != last.Lost
			if step.Start == 0 {
				shown = step
				if !yield(v.Say("advert.step.first", "time", written(0), "score", step.Score)) {
					return
				}
			} else if isTurn && last != shown {
				if !yield(slide(shown, last)) {
					return
				}
				shown = last
			}
			last = step
		}
		if last != shown {
			yield(slide(shown, last))
		}
	}
}

func slide(from, to advert.Step) string {
	line := fmt.Sprintf("%s %d + %d×(%d−%d) = %d",
		written(to.Start), from.Score, to.Start-from.Start, to.Gained, to.Lost, to.Score)
	if to.BestStart == to.Start {
		line += " ⭐"
	}
	return line
}

// refute has nothing to say of an answer that is no start.
func refute(v *locale.Voice, in advert.Input, wrong string) string {
	got := int64(-1)
	var best int64
	for step := range advert.Steps(in) {
		best = step.BestScore
		if advert.Clock(step.Start) == wrong {
			got = step.Score
		}
	}
	switch got {
	case -1:
		return ""
	case best:
		return v.Say("advert.refute.tie", "got", got)
	}
	return v.Say("advert.refute.lower", "got", got, "want", best)
}

func logOf(start, end int) string { return advert.Clock(start) + "-" + advert.Clock(end) }

// generate keeps a quick video short, so that scores tie and a brute force ends. The most logs come with
// the longest video and a long advert, which is the slowest, and takes the scores past 32 bits.
func generate(g *gen.Gen, logs int) advert.Input {
	const mostQuick, longest = 12, 100*3600 - 1
	video := longest
	if logs <= mostQuick {
		video = g.Between(1, gen.OneOf(g, 8, 8, 16, 12*logs))
	}
	pick := gen.OneOf(g, g.Between, g.Edgy)
	length := pick(1, video)
	if logs == advert.MaxLogs {
		length = g.Between(video/4, video/2)
	}
	return advert.Input{
		PlayTime: advert.Clock(video),
		AdvTime:  advert.Clock(length),
		Logs: gen.List(logs, func() string {
			start := pick(0, video-1)
			return logOf(start, pick(start+1, video))
		}),
	}
}

// question lasts ten seconds, so that each second is one digit.
func question(g *gen.Gen) advert.Input {
	const video = 10
	return advert.Input{
		PlayTime: advert.Clock(video),
		AdvTime:  advert.Clock(g.Between(3, 4)),
		Logs: gen.List(3, func() string {
			length := g.Between(2, 5)
			start := g.Between(0, video-length)
			return logOf(start, start+length)
		}),
	}
}

func pose(v *locale.Voice, in advert.Input) lesson.Posed {
	skyline := in.Skyline()
	rows := []string{"0123456789"}
	for _, log := range skyline.Logs {
		rows = append(rows, strings.Repeat(".", log.Start)+strings.Repeat("#", log.End-log.Start)+
			strings.Repeat(".", skyline.Video-log.End))
	}
	return lesson.Posed{
		Text: chat.Lines(v.Say("advert.pose", "advert", skyline.Advert), chat.Block(format.Spread(rows)...)),
	}
}

// isPossible is true of a start that fits the video, and at which somebody sees the advert.
func isPossible(in advert.Input, start string) bool {
	for step := range advert.Steps(in) {
		if advert.Clock(step.Start) == start {
			return step.Score > 0
		}
	}
	return false
}
