package archery

import (
	"github.com/starshot/starshot/bot/internal/chat/format"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/games/archery"
)

const aloneMark, sharedMark = "🎯", "🤝"

// Spoils is the key to the marks in the players' lines. The last board has words in their place.
func (m match) Spoils(v *locale.Voice, _ puzzle.Names) string {
	if m.Round() == 1 || m.isOver() {
		return ""
	}
	return v.Say("archery.spoils", "end", m.Round()-1, "alone", aloneMark, "shared", sharedMark)
}

// haul is some rings, highest first, and the points that they gave a seat.
type haul struct {
	rings  []int
	points int
}

func (h haul) say(v *locale.Voice, key string) string {
	return v.Say(key, "rings", format.Numbers(h.rings, ", "), "points", h.points)
}

func (h haul) marked(mark string) string {
	if len(h.rings) == 0 {
		return ""
	}
	return " " + mark + " " + format.Numbers(h.rings, " ")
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

func (s spoils) marks() string { return s.alone.marked(aloneMark) + s.shared.marked(sharedMark) }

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
