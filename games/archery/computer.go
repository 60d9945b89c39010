package archery

import (
	"math/rand/v2"

	"github.com/starshot/starshot/games"
)

// Computer implements games.Match.
func (m *Match) Computer(seat int, level games.Level, random *rand.Rand) games.Move {
	arrows := ArrowsIn(m.Round())
	switch level {
	case games.Hard:
		rivals := 0
		for other := range m.seats {
			if other != seat && m.Turn(other) != games.Done {
				rivals++
			}
		}
		drawn := random.IntN(mixSize)
		return mix(arrows, max(rivals, 1), drawn+1)[drawn].Move()
	case games.Normal:
		return weightedVolley(arrows, random).Move()
	default:
		return Random(arrows, random).Move()
	}
}

// With fewer volleys than these, a memorised sequence wins too often against the hard computer.
const warmUp, mixSize = 200, 600

// mix lists mixSize volleys to draw from evenly, against which no volley does much better than any other.
// The argument first cuts the list to that length, since the caller needs nothing beyond the volley drawn.
// It is fictitious play: each volley is the best reply to rivals who draw from the earlier ones.
func mix(arrows, rivals, first int) []Volley {
	volleys := make([]Volley, 0, warmUp+first)
	var seen [Rings][MaxArrows + 1]float64
	for next := (Volley{arrows}); len(volleys) < cap(volleys); {
		volleys = append(volleys, next)
		var worth worths
		for index := range Rings - 1 {
			seen[index][next[index]]++
			below := 0.0
			for count := range arrows + 1 {
				upTo := below + seen[index][count]/float64(len(volleys))
				worth[index][count], below = float64(Value(index))*share(below, upTo, rivals), upTo
			}
		}
		next, _ = worth.best(arrows)
	}
	return volleys[warmUp:]
}

// share is the part of a ring to expect, if each rival has fewer arrows in it
// with the chance below, and no more with the chance upTo.
func share(below, upTo float64, rivals int) float64 {
	sum, power := 1.0, 1.0
	for range rivals {
		power *= below
		sum = sum*upTo + power
	}
	return sum / float64(rivals+1)
}

// worths holds what each count of arrows is worth in each ring.
type worths [Rings][MaxArrows + 1]float64

// best returns the volley of most worth. Spare arrows go to the highest ring.
func (w *worths) best(arrows int) (volley Volley, worth float64) {
	var counts [Rings][MaxArrows + 1]int
	totals := w[0]
	for index := 1; index < Rings-1; index++ {
		for left := arrows; left >= 0; left-- {
			most := totals[left] + w[index][0]
			for count := 1; count <= left; count++ {
				if total := totals[left-count] + w[index][count]; total > most {
					most, counts[index][left] = total, count
				}
			}
			totals[left] = most
		}
	}
	volley[0] = arrows
	for index := Rings - 2; index > 0; index-- {
		volley[index] = counts[index][volley[0]]
		volley[0] -= volley[index]
	}
	return volley, totals[arrows]
}
