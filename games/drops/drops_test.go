package drops

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	chain := func(count int) (in Input) {
		for node := 1; node <= count; node++ {
			in.Edges = append(in.Edges, []int{node, node + 1})
		}
		in.Target = append(make([]int, count), 100)
		return in
	}
	linked := func(edges ...[]int) Input { return Input{edges, []int{0, 0, 1}} }
	wanting := func(target ...int) Input { return Input{[][]int{{1, 2}}, target} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: wanting(0, 1)},
		{Input: chain(100)},
		{Input: linked([]int{1, 3}, []int{1, 2})},
		{Input: chain(0), Kind: games.ListLength, Where: "edges"},
		{Input: chain(101), Kind: games.ListLength, Where: "edges"},
		{Input: linked([]int{1, 2}, []int{1}), Kind: games.ListLength, Where: "edges[1]"},
		{Input: linked([]int{1, 2}, []int{1, 3, 3}), Kind: games.ListLength, Where: "edges[1]"},
		{Input: linked([]int{1, 2}, []int{0, 3}), Kind: games.OutOfRange, Where: "edges[1][0]"},
		{Input: linked([]int{1, 2}, []int{1, 4}), Kind: games.OutOfRange, Where: "edges[1][1]"},
		{Input: linked([]int{2, 1}, []int{2, 3}), Kind: NotATree, Where: "edges[0]"},
		{Input: linked([]int{1, 2}, []int{1, 2}), Kind: NotATree, Where: "edges[1]"},
		{Input: linked([]int{1, 3}, []int{2, 2}), Kind: NotATree, Where: "edges[1]"},
		{Input: linked([]int{2, 3}, []int{3, 2}), Kind: NotATree, Where: "edges[1]"},
		{Input: wanting(0), Kind: games.ListLength, Where: "target"},
		{Input: wanting(0, 1, 1), Kind: games.ListLength, Where: "target"},
		{Input: wanting(0, -1), Kind: games.OutOfRange, Where: "target[1]"},
		{Input: wanting(0, 101), Kind: games.OutOfRange, Where: "target[1]"},
		{Input: wanting(1, 1), Kind: NotALeaf, Where: "target[0]"},
		{Input: wanting(0, 0), Kind: NoTargets, Where: "target"},
	})
}

func TestPublishedExamples(t *testing.T) {
	edges := [][]int{{2, 4}, {1, 2}, {6, 8}, {1, 3}, {5, 7}, {2, 5}, {3, 6}, {6, 10}, {6, 9}}
	for _, example := range []struct {
		in   Input
		want []int
	}{
		{Input{edges, []int{0, 0, 0, 3, 0, 0, 5, 1, 2, 3}}, []int{1, 1, 2, 2, 2, 3, 3}},
		{Input{[][]int{{1, 2}, {1, 3}}, []int{0, 7, 3}}, []int{1, 1, 3, 2, 3}},
		{Input{[][]int{{1, 3}, {1, 2}}, []int{0, 7, 1}}, []int{-1}},
	} {
		if got := Solve(example.in); !slices.Equal(got, example.want) {
			t.Errorf("%v: got %v, want %v", example.in, got, example.want)
		}
	}
}

func TestStepsHoldBothPasses(t *testing.T) {
	want := []Step{
		{2, []int{1, 2}, 5, 1, 2, false, 5, 1, 2},
		{3, []int{1, 3}, 1, 1, 1, false, 1, 0, 1},
		{2, []int{1, 2}, 5, 2, 0, false, 3, 0, 3},
	}
	if got := Steps(Input{[][]int{{1, 3}, {1, 2}}, []int{0, 5, 1}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// The search tries sequences by length and then in dictionary order, and keeps the first for any totals.
func search(in Input) []int {
	type attempt struct {
		missing [6]int
		numbers []int
	}
	waiting := map[int][]int{}
	for child := range len(in.Target) + 1 {
		for _, edge := range in.Edges {
			if edge[1] == child {
				waiting[edge[0]] = append(waiting[edge[0]], child)
			}
		}
	}
	attempts := make([]attempt, 1)
	copy(attempts[0].missing[:], in.Target)
	for len(attempts) > 0 {
		node := 1
		for line := waiting[node]; line != nil; line = waiting[node] {
			waiting[node] = append(line[1:], line[0])
			node = line[0]
		}
		var longer []attempt
		seen := map[[6]int]bool{}
		for _, earlier := range attempts {
			for number := 1; number <= min(3, earlier.missing[node-1]); number++ {
				next := attempt{earlier.missing, append(slices.Clone(earlier.numbers), number)}
				next.missing[node-1] -= number
				if next.missing == [6]int{} {
					return next.numbers
				}
				if !seen[next.missing] {
					seen[next.missing] = true
					longer = append(longer, next)
				}
			}
		}
		attempts = longer
	}
	return []int{-1}
}

func TestAgreesWithTryingEverySequence(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		var in Input
		in.Target = make([]int, 2+random.IntN(5))
		placed := []int{1}
		for _, index := range random.Perm(len(in.Target) - 1) {
			parent := placed[random.IntN(len(placed))]
			child := index + 2
			placed = append(placed, child)
			in.Edges = append(in.Edges, []int{parent, child})
			in.Target[parent-1] = 0
			in.Target[child-1] = random.IntN(9)
		}
		if slices.Max(in.Target) == 0 {
			continue
		}
		if got, want := Solve(in), search(in); in.Validate() != nil || !slices.Equal(got, want) {
			t.Fatalf("%v: got %v and %v, want %v", in, got, in.Validate(), want)
		}
	}
}
