package sheep

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func balanced(nodes int) Input {
	in := Input{Info: make([]int, nodes)}
	for child := 1; child < nodes; child++ {
		in.Edges = append(in.Edges, []int{(child - 1) / 2, child})
	}
	return in
}

func TestLimits(t *testing.T) {
	flock := func(edges ...[]int) Input { return Input{make([]int, len(edges)+1), edges} }
	pair := func(info ...int) Input { return Input{info, [][]int{{0, 1}}} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: pair(0, 1)},
		{Input: balanced(17)},
		{Input: flock([]int{2, 1}, []int{0, 2})},
		{Input: balanced(1), Kind: games.ListLength, Where: "info"},
		{Input: balanced(18), Kind: games.ListLength, Where: "info"},
		{Input: pair(0, -1), Kind: games.OutOfRange, Where: "info[1]"},
		{Input: pair(0, 2), Kind: games.OutOfRange, Where: "info[1]"},
		{Input: pair(1, 0), Kind: WolfAtRoot, Where: "info[0]"},
		{Input: pair(0, 0, 0), Kind: games.ListLength, Where: "edges"},
		{Input: Input{[]int{0, 0}, balanced(3).Edges}, Kind: games.ListLength, Where: "edges"},
		{Input: flock([]int{0}), Kind: games.ListLength, Where: "edges[0]"},
		{Input: flock([]int{0, 1, 1}), Kind: games.ListLength, Where: "edges[0]"},
		{Input: flock([]int{-1, 1}), Kind: games.OutOfRange, Where: "edges[0][0]"},
		{Input: flock([]int{0, 2}), Kind: games.OutOfRange, Where: "edges[0][1]"},
		{Input: flock([]int{0, 1}, []int{0, 2}, []int{0, 3}), Kind: ThirdChild, Where: "edges[2]"},
		{Input: flock([]int{1, 0}), Kind: NotATree, Where: "edges[0]"},
		{Input: flock([]int{1, 1}), Kind: NotATree, Where: "edges[0]"},
		{Input: flock([]int{0, 1}, []int{0, 1}), Kind: NotATree, Where: "edges[1]"},
		{Input: flock([]int{0, 1}, []int{2, 3}, []int{3, 2}), Kind: NotATree, Where: "edges[1]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for _, in := range []Input{
		{
			[]int{0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1},
			[][]int{{0, 1}, {1, 2}, {1, 4}, {0, 8}, {8, 7}, {9, 10}, {9, 11}, {4, 3}, {6, 5}, {4, 6}, {8, 9}},
		},
		{
			[]int{0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0},
			[][]int{{0, 1}, {0, 2}, {1, 3}, {1, 4}, {2, 5}, {2, 6}, {3, 7}, {4, 8}, {6, 9}, {9, 10}},
		},
	} {
		if got := Solve(in); got != 5 {
			t.Errorf("%v: got %d, want 5", in, got)
		}
	}
}

func TestEachSetIsExploredOnce(t *testing.T) {
	if got := len(Steps(balanced(17))); got != 1456 {
		t.Errorf("got %d sets, want 1456", got)
	}
}

func TestASheepOpensABlockedBranch(t *testing.T) {
	got := Route(Steps(Input{[]int{0, 1, 0, 0}, [][]int{{0, 1}, {1, 2}, {0, 3}}}))
	want := []Step{
		{Visited: []int{0}, From: -1, Sheep: 1, Open: []int{3}, Blocked: []int{1}},
		{Visited: []int{0, 3}, From: 0, Sheep: 2, Open: []int{1}},
		{Visited: []int{0, 3, 1}, From: 1, Sheep: 2, Wolves: 1, Open: []int{2}},
		{Visited: []int{0, 3, 1, 2}, From: 2, Sheep: 3, Wolves: 1},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A walker is where somebody stands, and whose animals follow.
type walker struct {
	node    int
	isTaken [MaxNodes]bool
}

func walk(in Input, w walker, animals [2]int, isTried map[walker]bool) int {
	if !w.isTaken[w.node] {
		w.isTaken[w.node] = true
		animals[in.Info[w.node]]++
	}
	if animals[Wolf] >= animals[Sheep] || isTried[w] {
		return 0
	}
	isTried[w] = true
	most := animals[Sheep]
	for _, edge := range in.Edges {
		for end, node := range edge {
			if node == w.node {
				most = max(most, walk(in, walker{edge[1-end], w.isTaken}, animals, isTried))
			}
		}
	}
	return most
}

func TestAgreesWithWalkingEdgeByEdge(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		in := Input{Info: make([]int, 2+random.IntN(10))}
		vacancies := []int{0, 0}
		for _, other := range random.Perm(len(in.Info) - 1) {
			child := other + 1
			at := random.IntN(len(vacancies))
			in.Info[child] = random.IntN(2)
			in.Edges = append(in.Edges, []int{vacancies[at], child})
			vacancies[at] = child
			vacancies = append(vacancies, child)
		}
		want := walk(in, walker{}, [2]int{}, map[walker]bool{})
		if got, err := Solve(in), in.Validate(); got != want || err != nil {
			t.Fatalf("%v: got %d and %v, want %d", in, got, err, want)
		}
	}
}
