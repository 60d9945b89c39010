package check_test

import (
	"slices"
	"testing"

	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func TestAMistakeThatSharesAnAnswerByChanceIsNotNamed(t *testing.T) {
	t.Parallel()
	game, _ := puzzles.All().Find("track")
	const name = "track.fixed_start_direction"
	mistake := game.Coach.Mistakes[slices.Index(coach.Names(game.Coach.Mistakes), name)]
	var once, always []coach.Observation
	for c := range game.Coach.Stages[0] {
		mistaken := coach.Observation{Case: c, Got: mistake.Variants[0](c)}
		always = append(always, mistaken)
		if slices.ContainsFunc(once, coach.Observation.IsWrong) {
			mistaken.Got = rightAnswer(c)
		}
		once = append(once, mistaken)
		if len(once) == 100 {
			break
		}
	}
	if named := coach.Names(check.Judge(game, always, false).Mistakes); !slices.Contains(named, name) {
		t.Errorf("the mistake itself is called %v", named)
	}
	if report := check.Judge(game, once, false); report.Passed() || slices.Contains(coach.Names(report.Mistakes), name) {
		t.Errorf("one answer in common is called %v", coach.Names(report.Mistakes))
	}
}
