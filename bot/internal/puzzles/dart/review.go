package dart

import (
	"cmp"
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/games/dart"
)

func (m match) Review(v *locale.Voice, seat int) string {
	var lines []string
	var mistake, hopeless string
	worstLoss := 0
	for i, aim := range m.Aims(seat) {
		chances := m.Chances(seat, i+1)
		best := dart.Aim(slices.Index(chances[:], slices.Max(chances[:])))
		// A difference too small to show is no mistake.
		taken, most := int(math.Round(100*chances[aim])), int(math.Round(100*chances[best]))
		args := []any{"throw", i + 1, "aim", aimName(v, aim), "taken", taken, "best", aimName(v, best), "most", most}
		key := "dart.review.worse"
		switch {
		case chances[best] == 0:
			key = "dart.review.none"
		case most == 0:
			key = "dart.review.slim"
		case taken == most:
			key = "dart.review.best"
		case most-taken > worstLoss:
			mistake = v.Say("dart.review.lead", args...)
			worstLoss = most - taken
		}
		lines = append(lines, v.Say(key, args...))
		if most == 0 {
			hopeless = v.Say(key+".lead", args...)
		}
	}
	const slightLoss = 3 // in percent; somebody whose game was lost need not be scolded for it
	if worstLoss <= slightLoss && hopeless != "" {
		mistake = ""
	}
	lead := cmp.Or(mistake, hopeless, v.Say("dart.review.perfect"))
	return chat.Paragraphs(lead, chat.Lines(lines...), chat.Small(v.Say("dart.review.assumes")))
}
