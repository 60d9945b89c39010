package personality

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/personality"
)

func mistakes() []lesson.Mistake[personality.Input, string] {
	return []lesson.Mistake[personality.Input, string]{
		lesson.Wrong("tie_goes_late", tieGoesLate),
		lesson.Wrong("direction_ignored", directionIgnored),
		lesson.Wrong("disagree_reversed", readingChoicesAs(3, 2, 1, 4, 5, 6, 7)),
		lesson.Wrong("counts_answers", readingChoicesAs(3, 3, 3, 4, 5, 5, 5)),
		lesson.Wrong("unasked_dropped", unaskedDropped),
		lesson.Wrong("score_overwritten", scoreOverwritten),
	}
}

func tieGoesLate(in personality.Input) string {
	var ropes personality.Ropes
	for step := range personality.Steps(in) {
		ropes = step.Ropes
	}
	for scale := range ropes {
		ropes[scale]++
	}
	return ropes.Winners()
}

func directionIgnored(in personality.Input) string {
	var survey []string
	for _, spelling := range in.Survey {
		survey = append(survey, string(slices.Sorted(slices.Values([]byte(spelling)))))
	}
	in.Survey = survey
	return personality.Solve(in)
}

// readingChoicesAs is given what each of the choices 1 to 7 is taken for.
func readingChoicesAs(readings ...int) func(personality.Input) string {
	return func(in personality.Input) string {
		var choices []int
		for _, choice := range in.Choices {
			choices = append(choices, readings[choice-1])
		}
		in.Choices = choices
		return personality.Solve(in)
	}
}

func unaskedDropped(in personality.Input) string {
	asked := strings.Join(in.Survey, "")
	return string(slices.DeleteFunc([]rune(personality.Solve(in)), func(letter rune) bool {
		return !strings.ContainsRune(asked, letter)
	}))
}

func scoreOverwritten(in personality.Input) string {
	points := map[byte]int{}
	for step := range personality.Steps(in) {
		points[step.Letter] = step.Points
	}
	var ropes personality.Ropes
	for scale := range ropes {
		ropes[scale] = points[personality.Late[scale]] - points[personality.Early[scale]]
	}
	return ropes.Winners()
}
