package dice

import "testing"

func TestStepsAddUpToEachChoicesWinsAndDraws(t *testing.T) {
	in := Input{Dice: [][]int{{1, 2, 3, 4, 5, 6}, {3, 3, 3, 3, 4, 4}, {1, 3, 3, 4, 4, 4}, {1, 1, 4, 4, 5, 5}}}
	for _, choice := range Choices(in) {
		var wins, draws int
		for _, step := range Steps(in, choice) {
			wins += step.Ours * step.Lower
			draws += step.Ours * step.Theirs
		}
		if wins != choice.Wins || draws != choice.Draws {
			t.Errorf("the steps of %+v give %d wins and %d draws", choice, wins, draws)
		}
	}
}
