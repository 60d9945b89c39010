package dart

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/starshot/starshot/games"
)

// Computer implements games.Match.
func (m *Match) Computer(seat int, level games.Level, random *rand.Rand) games.Move {
	switch level {
	case games.Hard:
		chances := m.Chances(seat, m.Round())
		return games.Move(slices.Index(chances[:], slices.Max(chances[:])))
	case games.Normal:
		return games.Move(m.normalAim(seat))
	default:
		return games.Move(random.IntN(int(Aims)))
	}
}

// normalAim takes more risk the further it trails.
func (m *Match) normalAim(seat int) Aim {
	leader := math.MinInt32
	for other, p := range m.seats {
		if other != seat && m.Turn(other) != games.Done {
			leader = max(leader, p.game.Total())
		}
	}
	switch behind := leader - m.seats[seat].game.Total(); {
	case behind > 300:
		return AllIn
	case behind >= 0:
		return Bold
	default:
		return Steady
	}
}
