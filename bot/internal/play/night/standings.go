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

// tier is lower for those who rank higher whatever their points: all who are still in and have played.
func (n *Night) tier(p Player) int {
	switch {
	case p.IsWithdrawn:
		return maxPlayers + 2
	case n.Phase == Finished && !p.hasPlayed():
		return maxPlayers + 1
	}
	return cmp.Or(p.Rank, maxPlayers)
}

// compare puts the better player first: by points, and of equals by the latest game that tells them apart.
func (n *Night) compare(a, b Player) int {
	sign := n.compareByPoints(a, b)
	for stage := n.Stage; sign == 0 && stage > 0; stage-- {
		sign = cmp.Compare(b.PointsIn(stage), a.PointsIn(stage))
	}
	return sign
}

func (n *Night) compareByPoints(a, b Player) int {
	return cmp.Or(cmp.Compare(n.tier(a), n.tier(b)), cmp.Compare(b.Points(), a.Points()))
}

// Standings lists the players from first to last.
func (n *Night) Standings() []int {
	order := make([]int, len(n.Players))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, k int) int { return n.compare(n.Players[i], n.Players[k]) })
	return order
}

// PlaceOf is a player's place, from 1. Equal points share one, unless the games have parted them for the title.
func (n *Night) PlaceOf(i int) int {
	p := n.Players[i]
	ahead := n.Count(func(other Player) bool { return n.compareByPoints(other, p) < 0 })
	if champions := n.Champions(); !slices.Contains(champions, i) {
		ahead = max(ahead, len(champions))
	}
	return ahead + 1
}

// Champions lists the winners of a night that is Finished. There are several if the games cannot part them.
func (n *Night) Champions() []int {
	if n.Phase != Finished {
		return nil
	}
	order := n.Standings()
	best := n.Players[order[0]]
	return order[:n.Count(func(p Player) bool { return n.compare(p, best) == 0 })]
}

// IsWonOnTieBreak reports whether the champion was level on points with the second.
func (n *Night) IsWonOnTieBreak() bool {
	order := n.Standings()
	return n.compareByPoints(n.Players[order[0]], n.Players[order[1]]) == 0
}
