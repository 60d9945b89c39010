package archery

import (
	"slices"
	"testing"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
)

func TestTheSearchIsRightWithoutAMistake(t *testing.T) {
	count := 0
	for in := range everyVolley {
		count++
		if count%97 == 0 && !slices.Equal(rules{}.solve(in), solve(in)) {
			t.Fatalf("%v: got %v", in, rules{}.solve(in))
		}
	}
}

func TestAGreedyArcherWhoKeepsSpareArrowsIsNamed(t *testing.T) {
	p := New(picture.NewPool())
	var seen []coach.Observation
	for text, got := range map[string]coach.Answer{
		"[2,1,1,1,0,0,0,0,0,0,0]": "[3,2,0,0,0,0,0,0,0,0,0]", "[0,0,0,0,0,0,0,0,0,0,10]": "[1,1,1,1,1,1,1,1,1,1,0]",
		"[0,0,1,2,0,1,1,1,1,1,2]": "[1,1,2,3,1,2,0,0,0,0,0]", "[0,0,0,0,0,0,0,0,3,4,3]": "[1,1,1,1,1,1,1,1,0,0,0]",
	} {
		input, err := puzzle.InputOf(p, text)
		if err != nil {
			t.Fatal(err)
		}
		seen = append(seen, coach.Observation{Case: input, Got: coach.Result{Answer: got}})
	}
	if names := coach.Names(p.Coach.Diagnose(seen)); !slices.Equal(names, []string{"archery.top_down"}) {
		t.Errorf("got %v", names)
	}
}
