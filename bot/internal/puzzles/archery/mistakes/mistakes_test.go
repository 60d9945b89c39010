package mistakes

import (
	"testing"

	"github.com/starshot/starshot/games/archery"
)

func TestTheSearchIsRightWithoutAMistake(t *testing.T) {
	count := 0
	for c := range Every {
		count++
		if count%97 == 0 && (rules{}).solve(c) != resultOf(archery.Solve(c.Apeach)) {
			t.Fatalf("%s: got %v", c, rules{}.solve(c))
		}
	}
}
