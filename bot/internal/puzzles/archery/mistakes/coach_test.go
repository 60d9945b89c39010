package mistakes

import (
	"flag"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/coach/coachtest"
	"github.com/starshot/starshot/games/archery"
)

var update = flag.Bool("update", false, "derive traps.txt again")

func TestContract(t *testing.T) { coachtest.Contract(t, New()) }

func TestTraps(t *testing.T) { coachtest.Traps(t, New(), New().All, *update) }

func TestTheSearchIsRightWithoutAMistake(t *testing.T) {
	count := 0
	for c := range New().All {
		count++
		if count%97 == 0 && (rules{}).solve(c.(Case)) != c.Answer() {
			t.Fatalf("%s: got %s, want %s", c, rules{}.solve(c.(Case)), c.Answer())
		}
	}
	if count != New().Count {
		t.Errorf("there are %d inputs, not %d", count, New().Count)
	}
}

func TestAGreedyArcherIsNamed(t *testing.T) {
	c := Case{archery.Volley{2, 1, 1, 1}}
	if names := New().Diagnose([]coach.Observation{{Case: c, Got: "[3,2,0,0,0,0,0,0,0,0,0]"}}); len(names) == 0 ||
		names[0] != "archery.top_down" {
		t.Errorf("got %v", names)
	}
}

func TestAGreedyArcherWhoKeepsSpareArrowsIsNamed(t *testing.T) {
	seen := []coach.Observation{
		{Case: Case{archery.Volley{2, 1, 1, 1}}, Got: "[3,2,0,0,0,0,0,0,0,0,0]"},
		{Case: Case{archery.Volley{10: 10}}, Got: "[1,1,1,1,1,1,1,1,1,1,0]"},
		{Case: Case{archery.Volley{0, 0, 1, 2, 0, 1, 1, 1, 1, 1, 2}}, Got: "[1,1,2,3,1,2,0,0,0,0,0]"},
		{Case: Case{archery.Volley{0, 0, 0, 0, 0, 0, 0, 0, 3, 4, 3}}, Got: "[1,1,1,1,1,1,1,1,0,0,0]"},
	}
	if names := New().Diagnose(seen); len(names) != 1 || names[0] != "archery.top_down" {
		t.Errorf("got %v", names)
	}
}
