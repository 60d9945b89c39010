package mistakes

import (
	"flag"
	"slices"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/coach/coachtest"
)

var update = flag.Bool("update", false, "derive traps.txt again")

func TestContract(t *testing.T) { coachtest.Contract(t, New()) }

func take(count, size int) (cases []coach.Case) {
	for c := range hard(size) {
		cases = append(cases, c)
		if len(cases) == count {
			break
		}
	}
	return cases
}

// There are too many decks to list, so the traps are the smallest of many hard ones.
func TestTraps(t *testing.T) {
	decks := slices.Concat(take(3000, 6), take(8000, 12), take(3000, 18), take(10, 24))
	slices.SortStableFunc(decks, coachtest.BySize)
	coachtest.Traps(t, New(), slices.Values(decks), *update)
}

func TestThePlanIsRightWithoutAMistake(t *testing.T) {
	for _, c := range slices.Concat(take(500, 6), take(500, 18), take(20, 996)) {
		if got := (plan{}).solve(c.(Case)); got != c.Answer() {
			t.Fatalf("%s: got %s, want %s", c, got, c.Answer())
		}
	}
}

func TestAllMistakesThatFitAreNamed(t *testing.T) {
	c := caseOf(2, []int{5, 8, 1, 2, 9, 4, 12, 11, 3, 10, 6, 7})
	if names := New().Diagnose([]coach.Observation{{Case: c, Got: "3"}}); len(names) < 2 || names[0] != "cards.eager" ||
		!slices.Contains(names, "cards.last_round") {
		t.Errorf("got %v", names)
	}
}
