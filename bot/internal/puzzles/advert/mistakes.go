package advert

import (
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/advert"
)

func mistakes() []lesson.Mistake[advert.Input, string] {
	return []lesson.Mistake[advert.Input, string]{
		lesson.Wrong("end_included", includingEnds(0), includingEnds(1)),
		lesson.Wrong("latest_tie", func(in advert.Input) string {
			best := 0
			for step := range advert.Steps(in) {
				if step.Score == step.BestScore {
					best = step.Start
				}
			}
			return advert.Clock(best)
		}),
		lesson.Wrong("log_starts_only",
			startingAt(func(log advert.Log) []int { return []int{log.Start} }),
			startingAt(func(log advert.Log) []int { return []int{log.Start, log.End} })),
		lesson.Wrong("first_window_missed", func(in advert.Input) string {
			return bestOf(in, func(step advert.Step) bool { return step.Start > 0 })
		}),
		lesson.Wrong("last_window_missed", func(in advert.Input) string {
			video := in.Skyline().Video
			return bestOf(in, func(step advert.Step) bool { return step.End < video })
		}),
		lesson.Wrong("overflow", in32Bits).AtScale(),
	}
}

// bestOf scores rightly, but tries only some starts. It gives 0 if none of those has a viewer.
func bestOf(in advert.Input, isTried func(advert.Step) bool) string {
	var best advert.Step
	for step := range advert.Steps(in) {
		if step.Score > best.Score && isTried(step) {
			best = step
		}
	}
	return advert.Clock(best.Start)
}

// startingAt tries the start of the video, and some moments of each log.
func startingAt(moments func(advert.Log) []int) func(advert.Input) string {
	return func(in advert.Input) string {
		isTried := map[int]bool{0: true}
		for _, log := range in.Skyline().Logs {
			for _, second := range moments(log) {
				isTried[second] = true
			}
		}
		return bestOf(in, func(step advert.Step) bool { return isTried[step.Start] })
	}
}

// includingEnds makes each log a second longer, and the advert so many.
func includingEnds(extra int) func(advert.Input) string {
	return func(in advert.Input) string {
		skyline := in.Skyline()
		viewers := append(slices.Clone(skyline.Viewers), 0)
		for _, log := range skyline.Logs {
			viewers[log.End]++
		}
		before := make([]int, len(viewers)+1)
		for second, count := range viewers {
			before[second+1] = before[second] + count
		}
		score := func(start int) int { return before[start+skyline.Advert+extra] - before[start] }
		best := 0
		for start := range skyline.Video - skyline.Advert + 1 {
			if score(start) > score(best) {
				best = start
			}
		}
		return advert.Clock(best)
	}
}

func in32Bits(in advert.Input) string {
	var best advert.Step
	for step := range advert.Steps(in) {
		if step.Start == 0 || int32(step.Score) > int32(best.Score) {
			best = step
		}
	}
	return advert.Clock(best.Start)
}
