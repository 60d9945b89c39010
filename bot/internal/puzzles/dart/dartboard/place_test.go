package dartboard

import (
	"math"
	"slices"
	"testing"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/games/dart"
)

const rounding = 1e-6

func distance(a, b picture.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func inCell(m marker) bool {
	inner, outer := edges(m.throw.Ring)
	reach := distance(m.center, polar(0, 0))
	angle := math.Atan2(m.center.X-middle, middle-m.center.Y)
	offCenter := math.Abs(math.Remainder(angle-m.cell().angle(), 2*math.Pi))
	toSide := reach * math.Sin(wedgeAngle/2-offCenter)
	return min(reach-inner, outer-reach, toSide) >= m.radius-rounding
}

func TestEveryCrowdFitsItsCellWithoutOverlap(t *testing.T) {
	for number := range dart.MaxNumber + 1 {
		for ring := dart.Single; ring <= dart.Triple; ring++ {
			throw := dart.Throw{Number: number, Ring: ring}
			for count := 1; count <= picture.MaxPlayers*dart.Throws; count++ {
				markers := place(slices.Repeat([]marker{{throw: throw}}, count))
				for i, m := range markers {
					if !inCell(m) {
						t.Fatalf("%d darts in %v: marker %d leaves the cell", count, throw, i)
					}
					if count <= picture.MaxPlayers && m.radius < 11 {
						t.Fatalf("%d darts in %v: radius %v is too small to read", count, throw, m.radius)
					}
					for _, other := range markers[:i] {
						if distance(m.center, other.center) < m.radius+other.radius-rounding {
							t.Fatalf("%d darts in %v: marker %d overlaps another", count, throw, i)
						}
					}
				}
			}
		}
	}
}

func TestEveryShapeStaysWithinItsRadius(t *testing.T) {
	for prize := dart.NoPrize; prize <= dart.Oops; prize++ {
		m := marker{throw: dart.Throw{Prize: prize}, radius: maxMarkerRadius}
		shape, _ := m.shape()
		for _, point := range slices.Concat(shape...) {
			if distance(point, m.center) > m.radius+rounding {
				t.Errorf("prize %q reaches %v", prize, point)
			}
		}
	}
}
