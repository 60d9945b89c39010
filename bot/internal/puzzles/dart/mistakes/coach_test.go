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

func TestTraps(t *testing.T) {
	const enough = 24 // past the size of every trap; sorting all games would only be slower
	var small []coach.Case
	count := 0
	for c := range all {
		count++
		if c.Size() <= enough {
			small = append(small, c)
		}
	}
	if count != New().Count {
		t.Errorf("there are %d games, not %d", count, New().Count)
	}
	slices.SortStableFunc(small, coachtest.BySize)
	coachtest.Traps(t, New(), slices.Values(small), *update)
}
