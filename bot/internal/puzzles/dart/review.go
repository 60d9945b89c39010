package dart

import (
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/games/dart"
)

func (m match) Review(v *locale.Voice, seat int) string {
	lead, worstLoss := v.Say("dart.review.perfect"), 0
	var lines []string
	for i, aim := range m.Aims(seat) {
		chances := m.Chances(seat, i+1)
		best := dart.Aim(slices.Index(chances[:], slices.Max(chances[:])))
		// A difference too small to show is no mistake.
		taken, most := int(math.Round(100*chances[aim])), int(math.Round(100*chances[best]))
		args := []any{"throw", i + 1, "aim", aimName(v, aim), "taken", taken, "best", aimName(v, best), "most", most}
		if taken == most {
			lines = append(lines, v.Say("dart.review.best", args...))
			continue
		}
		lines = append(lines, v.Say("dart.review.worse", args...))
		if most-taken > worstLoss {
			lead, worstLoss = v.Say("dart.review.lead", args...), most-taken
		}
	}
	return chat.Paragraphs(lead, chat.Lines(lines...), chat.Small(v.Say("dart.review.assumes")))
}
