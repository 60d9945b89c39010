package maze

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	many := slices.Repeat([][]int{{1, 2, 1}}, 3001)
	one := many[:1]
	road := func(row ...int) Input { return Input{2, 1, 2, [][]int{row}, nil} }
	trapped := func(traps ...int) Input { return Input{13, 1, 2, one, traps} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: road(1, 2, 3000)},
		{Input: Input{1000, 1000, 1000, many[1:], nil}},
		{Input: trapped(4, 5, 6, 7, 8, 9, 10, 11, 12, 13)},
		{Input: trapped(3, 3)},
		{Input: Input{1, 1, 1, one, nil}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{1001, 1, 2, one, nil}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{2, 0, 2, one, nil}, Kind: games.OutOfRange, Where: "start"},
		{Input: Input{2, 3, 2, one, nil}, Kind: games.OutOfRange, Where: "start"},
		{Input: Input{2, 1, 0, one, nil}, Kind: games.OutOfRange, Where: "end"},
		{Input: Input{2, 1, 3, one, nil}, Kind: games.OutOfRange, Where: "end"},
		{Input: Input{2, 1, 2, nil, nil}, Kind: games.ListLength, Where: "roads"},
		{Input: Input{2, 1, 2, many, nil}, Kind: games.ListLength, Where: "roads"},
		{Input: road(1, 2), Kind: games.ListLength, Where: "roads[0]"},
		{Input: road(1, 2, 1, 1), Kind: games.ListLength, Where: "roads[0]"},
		{Input: road(0, 2, 1), Kind: games.OutOfRange, Where: "roads[0][0]"},
		{Input: road(1, 3, 1), Kind: games.OutOfRange, Where: "roads[0][1]"},
		{Input: road(1, 2, 0), Kind: games.OutOfRange, Where: "roads[0][2]"},
		{Input: road(1, 2, 3001), Kind: games.OutOfRange, Where: "roads[0][2]"},
		{Input: road(1, 1, 1), Kind: SameRoom, Where: "roads[0]"},
		{Input: road(2, 1, 1), Kind: NoWayOut, Where: "roads"},
		{Input: trapped(3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13), Kind: games.ListLength, Where: "traps"},
		{Input: trapped(0), Kind: games.OutOfRange, Where: "traps[0]"},
		{Input: trapped(14), Kind: games.OutOfRange, Where: "traps[0]"},
		{Input: trapped(1), Kind: TrappedEnd, Where: "traps[0]"},
		{Input: trapped(3, 2), Kind: TrappedEnd, Where: "traps[1]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[int]Input{
		5: {3, 1, 3, [][]int{{1, 2, 2}, {3, 2, 3}}, []int{2}},
		4: {4, 1, 4, [][]int{{1, 2, 1}, {3, 2, 1}, {2, 4, 1}}, []int{2, 3}},
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

// turnTheRoads walks the maze, keeping a bit for each road that is turned. It returns -1 for no way out.
func turnTheRoads(in Input) int {
	type place struct{ room, turned int }
	least := map[place]int{{in.Start, 0}: 0}
	best := -1
	for queue := []place{{in.Start, 0}}; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		if now.room == in.End && (best < 0 || least[now] < best) {
			best = least[now]
		}
		for i, road := range in.Roads {
			tail := now.turned >> i & 1
			if road[tail] != now.room {
				continue
			}
			next := place{road[1-tail], now.turned}
			for j, other := range in.Roads {
				if slices.Contains(in.Traps, next.room) && slices.Contains(other[:2], next.room) {
					next.turned ^= 1 << j
				}
			}
			if known, ok := least[next]; !ok || least[now]+road[2] < known {
				least[next] = least[now] + road[2]
				queue = append(queue, next)
			}
		}
	}
	return best
}

func checkRoute(t *testing.T, in Input) {
	t.Helper()
	route := Route(in)
	for i, arrival := range route[1:] {
		road := slices.Clone(in.Roads[arrival.Road])
		if in.IsTurned(arrival.Road, arrival.From.On) {
			slices.Reverse(road[:2])
		}
		taken := []int{route[i].Room, arrival.Room, arrival.Time - route[i].Time}
		if arrival.From != route[i].State || !slices.Equal(road, taken) {
			t.Fatalf("%v: the route %v cannot be walked", in, route)
		}
	}
}

func checkSteps(t *testing.T, in Input) {
	t.Helper()
	latest := Arrival{State: State{Room: in.Start}, Road: -1}
	offered := map[State]Arrival{latest.State: latest}
	for step := range Steps(in) {
		if step.Arrival != offered[step.State] || step.Time < latest.Time {
			t.Fatalf("%v: %v is settled out of turn", in, step)
		}
		for _, offer := range step.Offers {
			offered[offer.State] = offer
		}
		latest = step.Arrival
	}
	if latest.Room != in.End || latest.Time != Solve(in) {
		t.Fatalf("%v: the steps end with %v", in, latest)
	}
}

func TestAgreesWithTurningTheRoads(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 600 {
		in := Input{N: 3 + random.IntN(5), Start: 1, End: 2}
		slowest := []int{5, MaxTime}[random.IntN(2)]
		for range 1 + random.IntN(12) {
			rooms := random.Perm(in.N)
			in.Roads = append(in.Roads, []int{1 + rooms[0], 1 + rooms[1], 1 + random.IntN(slowest)})
		}
		for range random.IntN(6) {
			in.Traps = append(in.Traps, 3+random.IntN(in.N-2))
		}
		want := turnTheRoads(in)
		if err := in.Validate(); (err == nil) != (want >= 0) {
			t.Fatalf("%v: got %v, want %d", in, err, want)
		}
		if want < 0 {
			continue
		}
		if got := Solve(in); got != want {
			t.Fatalf("%v: got %d, want %d", in, got, want)
		}
		checkRoute(t, in)
		checkSteps(t, in)
	}
}
