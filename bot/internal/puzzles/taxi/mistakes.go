package taxi

import (
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/puzzle/lesson"
	"github.com/starshot/starshot/games/taxi"
)

// ample is an infinity that no route reaches, and of which three fit into 32 bits.
const ample = 100_000_000

func mistakes() []lesson.Mistake[taxi.Input, int] {
	oneWay := floyd{infinity: ample, isOneWay: true}
	return []lesson.Mistake[taxi.Input, int]{
		lesson.Wrong("must_share", floyd{infinity: ample, skipsStart: true}.solve),
		// What is returned for no route depends on the infinity, so the first variant errs only where it finds one.
		lesson.Wrong("one_way", func(in taxi.Input) int {
			if total := oneWay.solve(in); total < ample {
				return total
			}
			return taxi.Solve(in)
		}, oneWay.solve),
		lesson.Wrong("no_zero_diagonal", floyd{infinity: ample, chargesStaying: true}.solve),
		lesson.Wrong("small_infinity", floyd{infinity: 1_000_000}.solve, floyd{infinity: 10_000_000}.solve,
			floyd{infinity: taxi.MaxFare + 1}.solve).AtScale(),
		lesson.Wrong("infinity_overflows", floyd{infinity: 1_000_000_000}.solve, floyd{infinity: 987_654_321}.solve),
		lesson.Wrong("loop_order", floyd{infinity: ample, hasMiddleInnermost: true}.solve),
	}
}

// floyd is Floyd-Warshall in 32 bits, which is how most of the mistakes are written.
type floyd struct {
	infinity                                                 int32
	skipsStart, isOneWay, chargesStaying, hasMiddleInnermost bool
}

func (f floyd) solve(in taxi.Input) int {
	fares := f.table(in)
	for outer := range fares {
		for between := range fares {
			for inner := range fares {
				if f.hasMiddleInnermost {
					fares[outer][between] = min(fares[outer][between], fares[outer][inner]+fares[inner][between])
				} else {
					fares[between][inner] = min(fares[between][inner], fares[between][outer]+fares[outer][inner])
				}
			}
		}
	}
	best := int32(math.MaxInt32)
	for point := range fares {
		if !f.skipsStart || point != in.S-1 {
			best = min(best, fares[in.S-1][point]+fares[point][in.A-1]+fares[point][in.B-1])
		}
	}
	return int(best)
}

func (f floyd) table(in taxi.Input) [][]int32 {
	fares := make([][]int32, in.N)
	for point := range fares {
		fares[point] = slices.Repeat([]int32{f.infinity}, in.N)
		if !f.chargesStaying {
			fares[point][point] = 0
		}
	}
	for _, road := range in.Fares {
		fares[road[0]-1][road[1]-1] = int32(road[2])
		if !f.isOneWay {
			fares[road[1]-1][road[0]-1] = int32(road[2])
		}
	}
	return fares
}
