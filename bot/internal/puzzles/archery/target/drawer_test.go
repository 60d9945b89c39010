package target

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/bot/internal/picture"
	"github.com/starshot/starshot/bot/internal/picture/picturetest"
	"github.com/starshot/starshot/games/archery"
)

// crowded is the most markers that a target can hold.
func crowded() archery.End {
	end := make(archery.End, picture.MaxPlayers)
	for seat := range end {
		for arrow := range archery.MaxArrows {
			end[seat][(seat+arrow)%archery.Rings]++
		}
	}
	return end
}

// busiest gave the largest file in a hill-climbing search.
func busiest() archery.End {
	return archery.End{
		{1, 1, 0, 1, 3, 1, 0, 0, 2, 0, 1}, {2, 1, 1, 0, 1, 1, 0, 1, 1, 0, 2},
		{2, 1, 0, 0, 2, 1, 1, 1, 0, 1, 1}, {1, 1, 0, 1, 1, 2, 1, 1, 1, 0, 1},
		{1, 2, 0, 0, 2, 1, 1, 1, 1, 0, 1}, {1, 2, 0, 0, 1, 1, 0, 1, 1, 1, 2},
		{1, 1, 1, 1, 1, 0, 0, 1, 0, 2, 2}, {1, 1, 1, 1, 0, 2, 0, 0, 1, 1, 2},
	}
}

func scattered(seats int) (end archery.End) {
	random := rand.New(rand.NewPCG(1, 2))
	for range seats {
		end = append(end, archery.Random(archery.MaxArrows, random))
	}
	return end
}

// checkFilled asserts that a seat's marker in a ring is filled or not, on the target and at any further points.
func checkFilled(t *testing.T, drawn image.Image, seat, seats, index int, want bool, further ...picture.Point) {
	t.Helper()
	angle := spokeAngle(seat, seats)
	for _, aboveCount := range append(further, onRing(angle, index).Add(0, -8.5)) {
		if got := picturetest.InkAt(drawn, aboveCount) == picture.PlayerInk(seat); got != want {
			t.Errorf("archer %d, ring %d: filled = %t at %v", seat+1, archery.Value(index), got, aboveCount)
		}
	}
}

func TestDuelFillsTheRingsTaken(t *testing.T) {
	drawer := New(picture.NewPool())
	for name, test := range map[string]struct {
		apeach, ryan archery.Volley
		takers       [archery.Rings]int // by archer's number; 0 is nobody
	}{
		"example":   {archery.Volley{2, 1, 1, 1}, archery.Volley{0, 2, 2, 0, 1}, [...]int{1, 2, 2, 1, 2, 10: 0}},
		"tie":       {archery.Volley{1}, archery.Volley{1}, [...]int{1, 10: 0}},
		"no_answer": {archery.Volley{1}, archery.Volley{}, [...]int{1, 10: 0}},
		"ring_zero": {
			archery.Volley{8: 3, 4, 3}, archery.Volley{1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 2},
			[...]int{2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1},
		},
	} {
		t.Run(name, func(t *testing.T) {
			drawn := picturetest.Check(t, func() ([]byte, error) { return drawer.Duel(test.apeach, test.ryan) })
			for index, taker := range test.takers {
				checkFilled(t, drawn, 0, 2, index, taker == 1, picture.At(columnX(index), rowY(0)-13))
				checkFilled(t, drawn, 1, 2, index, taker == 2, picture.At(columnX(index), rowY(1)-13))
			}
		})
	}
}

func TestTableFillsTheRingsThatScore(t *testing.T) {
	drawer := New(picture.NewPool())
	for name, end := range map[string]archery.End{
		"all_in_ten": slices.Repeat(archery.End{{10}}, picture.MaxPlayers),
		"busiest":    busiest(),
		"crowded":    crowded(),
		"scattered":  scattered(picture.MaxPlayers),
		"one_left":   append(scattered(2), archery.Volley{}, archery.Volley{10: 10}, archery.Volley{1: 10}),
	} {
		t.Run(name, func(t *testing.T) {
			drawn := picturetest.Check(t, func() ([]byte, error) { return drawer.Table(end) })
			for seat := range end {
				for index := range archery.Rings {
					checkFilled(t, drawn, seat, len(end), index, end.Take(seat, index) > 0)
				}
			}
		})
	}
}

func TestMarkersLieInTheirRingsAndApart(t *testing.T) {
	distance := func(a, b picture.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
	for seats := 2; seats <= picture.MaxPlayers; seats++ {
		var placed []picture.Point
		for seat := range seats {
			for index := range archery.Rings {
				center := onRing(spokeAngle(seat, seats), index)
				reach := distance(center, polar(0, 0))
				if reach+markerRadius > outerEdge(index) || reach-markerRadius < outerEdge(index-1) {
					t.Errorf("%d seats: marker %d, %d leaves its ring", seats, seat, index)
				}
				if slices.ContainsFunc(placed, func(p picture.Point) bool { return distance(p, center) < 2*markerRadius }) {
					t.Errorf("%d seats: marker %d, %d overlaps another", seats, seat, index)
				}
				placed = append(placed, center)
			}
		}
	}
}

func TestTableRefusesWhatItCannotDraw(t *testing.T) {
	for name, end := range map[string]archery.End{
		"no seats":        nil,
		"nine seats":      scattered(picture.MaxPlayers + 1),
		"negative count":  {{-1}, {1}},
		"too many arrows": {{1}, {archery.MaxArrows + 1}},
	} {
		if _, err := New(picture.NewPool()).Table(end); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func drawCrowded(drawer *Drawer) picturetest.Drawing {
	end := crowded()
	return func() ([]byte, error) { return drawer.Table(end) }
}

func TestConcurrentUse(t *testing.T) {
	picturetest.CheckConcurrent(t, drawCrowded(New(picture.NewPool())), drawCrowded(New(picture.NewPool())))
}

func BenchmarkPicture(b *testing.B) { picturetest.Benchmark(b, drawCrowded(New(picture.NewPool()))) }
