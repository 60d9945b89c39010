package archery

import (
	"math/rand/v2"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzles/archery/mistakes"
)

// question has a few arrows in the highest rings, so that only those need thought.
func question(random *rand.Rand) (c mistakes.Case) {
	const rings = 5
	for range puzzle.Between(random, 2, 3) {
		c.Apeach[random.IntN(rings)]++
	}
	return c
}

func pose(v *locale.Voice, c mistakes.Case) string {
	return v.Say("archery.pose", "arrows", c.Size(), "rings", chat.Code(rings(c.Apeach)))
}
