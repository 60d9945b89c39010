package games

import "testing"

func TestScoresRankByPointsThenTieBreak(t *testing.T) {
	for _, c := range []struct {
		one, other Score
		want       int
	}{{Score{2, 0}, Score{1, 9}, 1}, {Score{2, 1}, Score{2, 0}, 1}, {Score{2, 1}, Score{2, 1}, 0}} {
		if got, back := c.one.Compare(c.other), c.other.Compare(c.one); got != c.want || back != -c.want {
			t.Errorf("%v against %v: got %d, and %d the other way", c.one, c.other, got, back)
		}
	}
}
