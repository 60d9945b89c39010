package night

import (
	"cmp"
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/play/rules"
)

// MostPoints is what beating a whole table gives.
const MostPoints = 100

// pointsOf is the share of the others at a finished table that a seat has beaten. A draw counts half.
func pointsOf(seat int, seats []rules.Seat) int {
	halves := 0
	for other, s := range seats {
		if other != seat {
			halves += 1 + cmp.Compare(s.Place, seats[seat].Place)
		}
	}
	return int(math.Round(float64(MostPoints*halves) / float64(2*(len(seats)-1))))
}

// Points is a player's total so far.
func (p Player) Points() (sum int) {
	for _, entry := range p.Entries {
		sum += entry.Points
	}
	return sum
}

// PointsIn is what one stage gave a player.
func (p Player) PointsIn(stage int) int {
	if entry := p.Entry(stage); entry != nil {
		return entry.Points
	}
	return 0
}

// tier is lower for those who rank higher whatever their points: finalists by their place,
// then all who are still in and have played.
func (n *Night) tier(p Player) int {
	switch final := p.Entry(len(n.Programme.Games) + 1); {
	case p.IsWithdrawn:
		return Finalists + 3
	case n.Phase == Finished && !p.hasPlayed():
		return Finalists + 2
	case final == nil || final.HasQuit:
		return Finalists + 1
	default:
		return final.Place
	}
}

// Standings lists the players from first to last. Equal points go to whoever did better
// in the latest game that tells them apart, and then to whoever joined first.
func (n *Night) Standings() []int {
	order := make([]int, len(n.Players))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, k int) int {
		a, b := n.Players[i], n.Players[k]
		sign := cmp.Or(cmp.Compare(n.tier(a), n.tier(b)), cmp.Compare(b.Points(), a.Points()))
		for stage := n.Stage; sign == 0 && stage > 0; stage-- {
			sign = cmp.Compare(b.PointsIn(stage), a.PointsIn(stage))
		}
		return sign
	})
	return order
}

// Champion is the winner of a night that is Finished, or else Nobody.
func (n *Night) Champion() int {
	if n.Phase != Finished {
		return Nobody
	}
	return n.Standings()[0]
}

// IsWonOnTieBreak reports whether the champion was level with the second: in the final, or without one on points.
func (n *Night) IsWonOnTieBreak() bool {
	order := n.Standings()
	first, second := n.Players[order[0]], n.Players[order[1]]
	return n.tier(first) == n.tier(second) && (n.tier(first) <= Finalists || first.Points() == second.Points())
}
