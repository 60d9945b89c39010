package archery

import (
	"slices"
	"strings"

	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/games/archery"
)

// Spoils is the key to the marks in the players' lines. The last board has words in their place.
func (m match) Spoils(v *locale.Voice, _ playable.Names) string {
	if m.Round() == 1 || m.isOver() {
		return ""
	}
	return v.Say("archery.spoils", "end", m.Round()-1)
}

// haul is some rings, highest first, and the points that they gave a seat.
type haul struct {
	rings  []int
	points int
}

func (h haul) say(v *locale.Voice, key string) string {
	return v.Say(key, "rings", format.Numbers(h.rings, ", "), "points", h.points)
}

// spoils is the rings that a seat took in one end.
type spoils struct{ alone, shared haul }

func spoilsOf(end archery.End, seat int) (took spoils) {
	for i := range archery.Rings {
		into := &took.alone
		if isShared(end, seat, i) {
			into = &took.shared
		}
		if points := end.Take(seat, i); points > 0 {
			into.rings, into.points = append(into.rings, archery.Value(i)), into.points+points
		}
	}
	return took
}

func isShared(end archery.End, seat, ring int) bool {
	for rival := range end {
		if rival != seat && end.Take(rival, ring) > 0 {
			return true
		}
	}
	return false
}

// marked lists a volley's arrows, with those in bold that scored.
func (s spoils) marked(volley archery.Volley) string {
	var piles []string
	for i, arrows := range volley {
		ring := archery.Value(i)
		pile := format.Numbers(slices.Repeat([]int{ring}, arrows), " ")
		if slices.Contains(s.alone.rings, ring) || slices.Contains(s.shared.rings, ring) {
			pile = "**" + pile + "**"
		}
		if arrows > 0 {
			piles = append(piles, pile)
		}
	}
	return strings.Join(piles, " ")
}

func (s spoils) words(v *locale.Voice) string {
	switch {
	case s.alone.points > 0 && s.shared.points > 0:
		return s.alone.say(v, "archery.took") + " · " + s.shared.say(v, "archery.shared")
	case s.alone.points > 0:
		return s.alone.say(v, "archery.took")
	case s.shared.points > 0:
		return s.shared.say(v, "archery.shared")
	}
	return v.Say("archery.took_none")
}
