package taxi

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func everyRoad(points int) (roads [][]int) {
	for from := 1; from <= points; from++ {
		for to := 1; to < from; to++ {
			roads = append(roads, []int{from, to, 100_000})
		}
	}
	return roads
}

func TestLimits(t *testing.T) {
	triangle := everyRoad(3)
	second := func(road ...int) Input { return Input{4, 1, 2, 3, [][]int{{1, 2, 1}, road}} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{3, 3, 1, 2, triangle}},
		{Input: Input{200, 1, 200, 199, everyRoad(200)}},
		{Input: second(3, 2, 1)},
		{Input: Input{2, 1, 2, 3, triangle}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{201, 1, 2, 3, triangle}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{3, 0, 2, 3, triangle}, Kind: games.OutOfRange, Where: "s"},
		{Input: Input{3, 4, 2, 3, triangle}, Kind: games.OutOfRange, Where: "s"},
		{Input: Input{3, 1, 0, 3, triangle}, Kind: games.OutOfRange, Where: "a"},
		{Input: Input{3, 1, 4, 3, triangle}, Kind: games.OutOfRange, Where: "a"},
		{Input: Input{3, 1, 2, 0, triangle}, Kind: games.OutOfRange, Where: "b"},
		{Input: Input{3, 1, 2, 4, triangle}, Kind: games.OutOfRange, Where: "b"},
		{Input: Input{3, 1, 1, 3, triangle}, Kind: SamePoint, Where: "a"},
		{Input: Input{3, 1, 2, 1, triangle}, Kind: SamePoint, Where: "b"},
		{Input: Input{3, 1, 2, 2, triangle}, Kind: SamePoint, Where: "b"},
		{Input: Input{3, 1, 2, 3, triangle[:1]}, Kind: games.ListLength, Where: "fares"},
		{Input: Input{3, 1, 2, 3, everyRoad(4)[:4]}, Kind: games.ListLength, Where: "fares"},
		{Input: second(2, 3), Kind: games.ListLength, Where: "fares[1]"},
		{Input: second(2, 3, 1, 1), Kind: games.ListLength, Where: "fares[1]"},
		{Input: second(0, 3, 1), Kind: games.OutOfRange, Where: "fares[1][0]"},
		{Input: second(2, 5, 1), Kind: games.OutOfRange, Where: "fares[1][1]"},
		{Input: second(2, 3, 0), Kind: games.OutOfRange, Where: "fares[1][2]"},
		{Input: second(2, 3, 100_001), Kind: games.OutOfRange, Where: "fares[1][2]"},
		{Input: second(3, 3, 1), Kind: SamePoint, Where: "fares[1]"},
		{Input: second(2, 1, 5), Kind: RepeatedRoad, Where: "fares[1]"},
		{Input: Input{4, 1, 4, 2, triangle}, Kind: NoRoute, Where: "a"},
		{Input: second(3, 4, 1), Kind: NoRoute, Where: "b"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[int]Input{
		82: {6, 4, 6, 2, [][]int{
			{4, 1, 10}, {3, 5, 24}, {5, 6, 2}, {3, 1, 41}, {5, 1, 24},
			{4, 6, 50}, {2, 4, 66}, {2, 3, 22}, {1, 6, 25}}},
		14: {7, 3, 4, 1, [][]int{{5, 7, 9}, {4, 6, 4}, {3, 6, 1}, {3, 2, 3}, {2, 1, 6}}},
		18: {6, 4, 5, 6, [][]int{
			{2, 6, 6}, {6, 3, 7}, {4, 6, 7}, {6, 5, 11}, {2, 5, 12}, {5, 3, 20}, {2, 4, 8}, {4, 3, 9}}},
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestStepsShowTheArms(t *testing.T) {
	want := []Step{
		{Point: 1, IsCutOff: true},
		{2, false, Arm{0, []int{2}, 0}, Arm{5, []int{3, 2}, 1}, Arm{12, []int{4, 3, 2}, 2}, 17, 2, 17},
		{3, false, Arm{5, []int{2, 3}, 1}, Arm{0, []int{3}, 0}, Arm{7, []int{4, 3}, 1}, 12, 3, 12},
		{4, false, Arm{12, []int{2, 3, 4}, 2}, Arm{7, []int{3, 4}, 2}, Arm{0, []int{4}, 0}, 19, 3, 12},
	}
	if got := Steps(Input{4, 2, 3, 4, [][]int{{2, 3, 5}, {4, 3, 7}}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// moveBoth follows where the two people are. They take a road alone or together, and may meet again.
func moveBoth(in Input) (total int, isPossible bool) {
	least := map[[2]int]int{{in.S, in.S}: 0}
	for queue := [][2]int{{in.S, in.S}}; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		offer := func(next [2]int, fare int) {
			if known, ok := least[next]; !ok || least[now]+fare < known {
				least[next] = least[now] + fare
				queue = append(queue, next)
			}
		}
		for _, road := range in.Fares {
			for end, from := range road[:2] {
				to := road[1-end]
				if now[0] == from {
					offer([2]int{to, now[1]}, road[2])
				}
				if now[1] == from {
					offer([2]int{now[0], to}, road[2])
				}
				if now == [2]int{from, from} {
					offer([2]int{to, to}, road[2])
				}
			}
		}
	}
	total, isPossible = least[[2]int{in.A, in.B}]
	return total, isPossible
}

func TestAgreesWithMovingBothPeople(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		points := random.Perm(3 + random.IntN(5))
		in := Input{N: len(points), S: points[0] + 1, A: points[1] + 1, B: points[2] + 1}
		roads := everyRoad(in.N)
		for _, i := range random.Perm(len(roads))[:2+random.IntN(len(roads)-1)] {
			slices.Reverse(roads[i][:1+random.IntN(2)])
			roads[i][2] = 1 + random.IntN(20)
			in.Fares = append(in.Fares, roads[i])
		}
		want, isPossible := moveBoth(in)
		if err := in.Validate(); (err == nil) != isPossible {
			t.Fatalf("%v: got %v", in, err)
		}
		if isPossible && Solve(in) != want {
			t.Fatalf("%v: got %d, want %d", in, Solve(in), want)
		}
	}
}
