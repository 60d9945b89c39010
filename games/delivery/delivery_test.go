package delivery

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func fullRoad(capacity, houses int) Input {
	boxes := slices.Repeat([]int{50}, houses)
	return Input{capacity, houses, boxes, boxes}
}

func TestLimits(t *testing.T) {
	none := []int{0}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{1, 1, none, none}},
		{Input: fullRoad(50, 100_000)},
		{Input: fullRoad(0, 1), Kind: games.OutOfRange, Where: "cap"},
		{Input: fullRoad(51, 1), Kind: games.OutOfRange, Where: "cap"},
		{Input: fullRoad(1, 0), Kind: games.OutOfRange, Where: "n"},
		{Input: fullRoad(1, 100_001), Kind: games.OutOfRange, Where: "n"},
		{Input: Input{1, 1, nil, none}, Kind: games.ListLength, Where: "deliveries"},
		{Input: Input{1, 1, []int{0, 0}, none}, Kind: games.ListLength, Where: "deliveries"},
		{Input: Input{1, 1, none, nil}, Kind: games.ListLength, Where: "pickups"},
		{Input: Input{1, 1, none, []int{0, 0}}, Kind: games.ListLength, Where: "pickups"},
		{Input: Input{1, 1, []int{-1}, none}, Kind: games.OutOfRange, Where: "deliveries[0]"},
		{Input: Input{1, 1, []int{51}, none}, Kind: games.OutOfRange, Where: "deliveries[0]"},
		{Input: Input{1, 1, none, []int{-1}}, Kind: games.OutOfRange, Where: "pickups[0]"},
		{Input: Input{1, 1, none, []int{51}}, Kind: games.OutOfRange, Where: "pickups[0]"},
	})
}

func TestTheLongestDrive(t *testing.T) {
	if got := Solve(fullRoad(1, MaxHouses)); got != 500_005_000_000 {
		t.Errorf("got %d", got)
	}
}

const searchedHouses = 4

func TestAgreesWithSearchingEveryDrive(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		in := Input{Cap: 1 + random.IntN(4), Houses: 1 + random.IntN(searchedHouses)}
		for range in.Houses {
			in.Deliveries = append(in.Deliveries, random.IntN(8-in.Houses)*random.IntN(3)/2)
			in.Pickups = append(in.Pickups, random.IntN(8-in.Houses)*random.IntN(3)/2)
		}
		if got, want := Solve(in), shortestDrive(in); got != want {
			t.Fatalf("%v: got %d, want %d", in, got, want)
		}
	}
}

// scene is where the truck is, what it holds, and the work that is left at each distance.
type scene struct {
	at, full, empty     int
	deliveries, pickups [searchedHouses + 1]int
}

// shortestDrive searches breadth first. Handling a box is free, and moving one house along costs 1.
func shortestDrive(in Input) int64 {
	var start scene
	copy(start.deliveries[1:], in.Deliveries)
	copy(start.pickups[1:], in.Pickups)
	seen, reached := map[scene]bool{}, []scene{start}
	for distance := int64(0); ; distance++ {
		var next []scene
		for i := 0; i < len(reached); i++ {
			s := reached[i]
			if s == (scene{}) {
				return distance
			} else if seen[s] {
				continue
			}
			seen[s] = true
			reached = append(reached, s.handled(in.Cap)...)
			for _, s.at = range []int{max(s.at-1, 0), min(s.at+1, in.Houses)} {
				next = append(next, s)
			}
		}
		reached = next
	}
}

// handled lists the scenes after one box is loaded or unloaded.
func (s scene) handled(capacity int) (after []scene) {
	for _, change := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		next := s
		next.full += change[0]
		next.empty += change[1]
		if s.at > 0 {
			next.deliveries[s.at] += change[0]
			next.pickups[s.at] -= change[1]
		}
		isBackwards := s.at > 0 && change[0] > 0 || change[1] > 0 && s.at == 0 || change[1] < 0 && s.at > 0
		least := min(next.full, next.empty, next.deliveries[s.at], next.pickups[s.at])
		if !isBackwards && least >= 0 && next.full+next.empty <= capacity {
			after = append(after, next)
		}
	}
	return after
}
