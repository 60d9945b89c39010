package hiking

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

// The trails are given as one list, three numbers to each.
func trails(numbers ...int) [][]int { return slices.Collect(slices.Chunk(numbers, 3)) }

func TestLimits(t *testing.T) {
	many := make([][]int, 0, 200_001)
	for low := 1; len(many) < cap(many); low++ {
		for high := low + 1; high <= 50_000 && len(many) < cap(many); high++ {
			many = append(many, []int{low, high, 1})
		}
	}
	joined := func(places int, paths [][]int) Input { return Input{places, paths, []int{1}, []int{2}} }
	marked := func(gates, summits []int) Input { return Input{2, many[:1], gates, summits} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: joined(2, trails(1, 2, 1e7))},
		{Input: joined(50_000, many[:200_000])},
		{Input: marked([]int{1, 1}, []int{2, 2})},
		{Input: joined(1, nil), Kind: games.OutOfRange, Where: "n"},
		{Input: joined(50_001, nil), Kind: games.OutOfRange, Where: "n"},
		{Input: joined(3, many[:1]), Kind: games.ListLength, Where: "paths"},
		{Input: joined(50_000, many), Kind: games.ListLength, Where: "paths"},
		{Input: joined(2, trails(1, 2)), Kind: games.ListLength, Where: "paths[0]"},
		{Input: joined(2, [][]int{{1, 2, 1, 1}}), Kind: games.ListLength, Where: "paths[0]"},
		{Input: joined(2, trails(0, 2, 1)), Kind: games.OutOfRange, Where: "paths[0][0]"},
		{Input: joined(2, trails(2, 1, 1)), Kind: games.OutOfRange, Where: "paths[0][0]"},
		{Input: joined(2, trails(1, 1, 1)), Kind: games.OutOfRange, Where: "paths[0][1]"},
		{Input: joined(2, trails(1, 3, 1)), Kind: games.OutOfRange, Where: "paths[0][1]"},
		{Input: joined(2, trails(1, 2, 0)), Kind: games.OutOfRange, Where: "paths[0][2]"},
		{Input: joined(2, trails(1, 2, 1e7+1)), Kind: games.OutOfRange, Where: "paths[0][2]"},
		{Input: joined(2, trails(1, 2, 3, 1, 2, 4)), Kind: SamePair, Where: "paths[1]"},
		{Input: joined(4, trails(1, 2, 1, 1, 3, 1, 2, 3, 1)), Kind: CutOff, Where: "paths"},
		{Input: marked(nil, []int{2}), Kind: games.ListLength, Where: "gates"},
		{Input: marked([]int{1, 1, 1}, []int{2}), Kind: games.ListLength, Where: "gates"},
		{Input: marked([]int{0}, []int{2}), Kind: games.OutOfRange, Where: "gates[0]"},
		{Input: marked([]int{3}, []int{2}), Kind: games.OutOfRange, Where: "gates[0]"},
		{Input: marked([]int{1}, nil), Kind: games.ListLength, Where: "summits"},
		{Input: marked([]int{1}, []int{2, 2, 2}), Kind: games.ListLength, Where: "summits"},
		{Input: marked([]int{1}, []int{0}), Kind: games.OutOfRange, Where: "summits[0]"},
		{Input: marked([]int{1}, []int{3}), Kind: games.OutOfRange, Where: "summits[0]"},
		{Input: marked([]int{1}, []int{2, 1}), Kind: GateIsSummit, Where: "summits[1]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[[2]int]Input{
		{5, 3}: {6, [][]int{{1, 2, 3}, {2, 3, 5}, {2, 4, 2}, {2, 5, 4}, {3, 4, 4}, {4, 5, 3}, {4, 6, 1}, {5, 6, 1}},
			[]int{1, 3}, []int{5}},
		{3, 4}: {7, [][]int{{1, 4, 4}, {1, 6, 1}, {1, 7, 3}, {2, 5, 2}, {3, 7, 4}, {5, 6, 6}},
			[]int{1}, []int{2, 3, 4}},
		{5, 1}: {7, [][]int{{1, 2, 5}, {1, 4, 1}, {2, 3, 1}, {2, 6, 7}, {4, 5, 1}, {5, 6, 1}, {6, 7, 1}},
			[]int{3, 7}, []int{1, 5}},
		{5, 6}: {5, [][]int{{1, 3, 10}, {1, 4, 20}, {2, 3, 4}, {2, 4, 6}, {3, 5, 20}, {4, 5, 6}},
			[]int{1, 2}, []int{5}},
	} {
		if got := Solve(in); !slices.Equal(got, want[:]) {
			t.Errorf("%v: got %v, want %v", in, got, want)
		}
	}
}

func TestStepsLetTheLastLevelFinish(t *testing.T) {
	in := Input{5, [][]int{{1, 3, 2}, {1, 4, 2}, {2, 4, 1}, {4, 5, 3}}, []int{1, 1}, []int{2, 3}}
	want := []Step{
		{1, 0, 0, 0, 0, false, 0}, {3, 1, 0, 2, 2, true, 3}, {4, 1, 0, 2, 2, false, 3}, {2, 4, 2, 1, 2, true, 2},
	}
	if got := slices.Collect(Steps(in)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A climb goes from a place to a summit by shelters alone, and by no trail above an intensity.
func canClimb(in Input, from, summit, intensity int, seen map[int]bool) bool {
	seen[from] = true
	for _, path := range in.Paths {
		if path[2] > intensity || !slices.Contains(path[:2], from) {
			continue
		}
		to := path[0] + path[1] - from
		isShelter := !slices.Contains(in.Gates, to) && !slices.Contains(in.Summits, to)
		if to == summit || isShelter && !seen[to] && canClimb(in, to, summit, intensity, seen) {
			return true
		}
	}
	return false
}

func search(in Input) []int {
	for intensity := 1; ; intensity++ {
		for _, summit := range slices.Sorted(slices.Values(in.Summits)) {
			for _, gate := range in.Gates {
				if canClimb(in, gate, summit, intensity, map[int]bool{}) {
					return []int{summit, intensity}
				}
			}
		}
	}
}

func TestAgreesWithTryingEachIntensitySummitAndGate(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1500 {
		in := Input{Places: 6 + random.IntN(10)}
		for high := 2; high <= in.Places; high++ {
			sure := 1 + random.IntN(high-1)
			for low := 1; low < high; low++ {
				if low == sure || random.IntN(6) == 0 {
					in.Paths = append(in.Paths, []int{low, high, 1 + random.IntN(8)})
				}
			}
		}
		order := random.Perm(in.Places)
		for i := range order {
			order[i]++
		}
		in.Gates = order[:1+random.IntN(3)]
		in.Summits = order[3 : 4+random.IntN(3)]
		if got, want := Solve(in), search(in); in.Validate() != nil || !slices.Equal(got, want) {
			t.Fatalf("%v: got %v and %v, want %v", in, got, in.Validate(), want)
		}
	}
}
