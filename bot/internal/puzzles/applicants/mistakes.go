package applicants

import (
	"slices"
	"strconv"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/applicants"
)

func mistakes() []lesson.Mistake[applicants.Input, []int] {
	return []lesson.Mistake[applicants.Input, []int]{
		lesson.Wrong("strictly_above", counting(func(step applicants.Step) int {
			cut, _ := slices.BinarySearch(step.Scores, step.Least+1)
			return len(step.Scores) - cut
		})),
		lesson.Wrong("scores_as_text", counting(func(step applicants.Step) (count int) {
			for _, score := range step.Scores {
				if strconv.Itoa(score) >= strconv.Itoa(step.Least) {
					count++
				}
			}
			return count
		})),
		lesson.Wrong("stops_at_any_equal", counting(stopsInClosedBounds), counting(func(step applicants.Step) int {
			for _, probe := range step.Probes {
				if step.Scores[probe.Middle] == step.Least {
					return len(step.Scores) - probe.Middle
				}
			}
			return step.Count
		})),
		lesson.Wrong("search_stops_short", counting(func(step applicants.Step) int {
			return max(step.Count, min(len(step.Scores), 1))
		})),
		lesson.Wrong("empty_group_skipped", skipsEmpty, counting(func(step applicants.Step) int {
			lesson.CrashIf(len(step.Scores) == 0)
			return step.Count
		})),
	}
}

// counting files the scores rightly, and has its own way to count those of one list.
func counting(count func(applicants.Step) int) func(applicants.Input) []int {
	return func(in applicants.Input) (counts []int) {
		for step := range applicants.Steps(in) {
			counts = append(counts, count(step))
		}
		return counts
	}
}

// stopsInClosedBounds is the textbook search for a value, as Java's binarySearch is.
func stopsInClosedBounds(step applicants.Step) int {
	for low, high := 0, len(step.Scores)-1; low <= high; {
		switch middle := (low + high) / 2; {
		case step.Scores[middle] == step.Least:
			return len(step.Scores) - middle
		case step.Scores[middle] < step.Least:
			low = middle + 1
		default:
			high = middle - 1
		}
	}
	return step.Count
}

func skipsEmpty(in applicants.Input) []int {
	counts := []int{}
	for step := range applicants.Steps(in) {
		if len(step.Scores) > 0 {
			counts = append(counts, step.Count)
		}
	}
	return counts
}
