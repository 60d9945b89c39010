// Package advert finds when an advert over a video is seen the most. It is Programmers problem 72414.
package advert

import "iter"

// Input is the arguments of solution(…).
type Input struct {
	PlayTime string   `json:"play_time"`
	AdvTime  string   `json:"adv_time"`
	Logs     []string `json:"logs"`
}

// Clock writes a number of seconds, under 100 hours, as HH:MM:SS.
func Clock(seconds int) string {
	clock := []byte(timeForm)
	for i, part := range [...]int{seconds / 3600, seconds / 60 % 60, seconds % 60} {
		clock[3*i] = '0' + byte(part/10)
		clock[3*i+1] = '0' + byte(part%10)
	}
	return string(clock)
}

// Log is one viewer, who watches from the second Start until just before the second End.
type Log struct{ Start, End int }

// Skyline is an input in seconds, and the audience that its logs add up to.
type Skyline struct {
	Video, Advert int // their lengths
	Logs          []Log
	Marks         []int // for each second, and for the video's end: the logs that start less those that end
	Viewers       []int // for each second: the running total of the marks
}

// Skyline counts the viewers in each second of a valid input.
func (in Input) Skyline() Skyline {
	video, _ := parseTime(in.PlayTime)
	advert, _ := parseTime(in.AdvTime)
	logs := make([]Log, len(in.Logs))
	marks := make([]int, video+1)
	for i, text := range in.Logs {
		logs[i], _ = parseLog(text)
		marks[logs[i].Start]++
		marks[logs[i].End]--
	}
	viewers := make([]int, video)
	watching := 0
	for second := range viewers {
		watching += marks[second]
		viewers[second] = watching
	}
	return Skyline{video, advert, logs, marks, viewers}
}

// Step is one position of the advert, from the second Start until just before the second End.
type Step struct {
	Start, End int
	// Lost is the viewers of the second before Start, and Gained of the second before End.
	// Both are 0 in the first step, whose window is added up whole.
	Lost, Gained int
	Score        int64
	BestStart    int // the earliest start with the highest score so far
	BestScore    int64
}

// Steps slides the advert of a valid input along the skyline, a second at a time.
func Steps(in Input) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		skyline := in.Skyline()
		step := Step{End: skyline.Advert}
		for _, viewers := range skyline.Viewers[:step.End] {
			step.Score += int64(viewers)
		}
		step.BestScore = step.Score
		for yield(step) && step.End < skyline.Video {
			step.Lost = skyline.Viewers[step.Start]
			step.Gained = skyline.Viewers[step.End]
			step.Start++
			step.End++
			step.Score += int64(step.Gained - step.Lost)
			if step.Score > step.BestScore {
				step.BestStart = step.Start
				step.BestScore = step.Score
			}
		}
	}
}

// Solve returns the earliest best start of a valid input, as HH:MM:SS.
func Solve(in Input) string {
	best := 0
	for step := range Steps(in) {
		best = step.BestStart
	}
	return Clock(best)
}
