package archery

import (
	"cmp"
	"slices"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games/archery"
)

const (
	minSweep        = 3 // rings, from the 10 down
	minWastedArrows = 4
)

func (m match) News(v *locale.Voice, name playable.Names) string {
	end := m.lastEnd()
	return cmp.Or(sweep(v, name, end), bargain(v, name, end), waste(v, name, end))
}

// sweep tells of a seat that took the top rings, all alone.
func sweep(v *locale.Voice, name playable.Names, end archery.End) string {
	for seat := range end {
		alone, swept := spoilsOf(end, seat).alone.rings, 0
		for swept < len(alone) && alone[swept] == archery.Value(swept) {
			swept++
		}
		if swept >= minSweep {
			return v.Say("archery.news.sweep", "name", name(seat), "lowest", alone[swept-1])
		}
	}
	return ""
}

// bargain tells of a 10 that was left to a single arrow.
func bargain(v *locale.Voice, name playable.Names, end archery.End) string {
	seat := slices.IndexFunc(end, func(volley archery.Volley) bool { return volley[0] == 1 })
	if seat < 0 || end.Take(seat, 0) < archery.Value(0) {
		return ""
	}
	return v.Say("archery.news.bargain", "name", name(seat))
}

// waste tells of the biggest pile of arrows that was outbid.
func waste(v *locale.Voice, name playable.Names, end archery.End) (news string) {
	most := minWastedArrows - 1
	for seat, volley := range end {
		for i, arrows := range volley {
			if ring := archery.Value(i); arrows > most && ring > 0 && end.Take(seat, i) == 0 {
				news, most = v.Say("archery.news.waste", "name", name(seat), "arrows", arrows, "ring", ring), arrows
			}
		}
	}
	return news
}

// Margins each take in about a fifth of the duels between normal computers.
func (match) Margins() (narrow, rout int) { return 4, 20 }
