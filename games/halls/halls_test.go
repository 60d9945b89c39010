package halls

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func chain(k, count int) Input {
	in := Input{K: k, Num: slices.Repeat([]int{10_000}, count)}
	for hall := range count {
		in.Links = append(in.Links, []int{hall - 1, None})
	}
	return in
}

func TestLimits(t *testing.T) {
	leaf := []int{None, None}
	single := func(people int) Input { return Input{1, []int{people}, [][]int{leaf}} }
	linked := func(links ...[]int) Input { return Input{1, []int{1, 1}, links} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: single(1)},
		{Input: chain(10_000, 10_000)},
		{Input: linked([]int{None, 1}, leaf)},
		{Input: chain(0, 1), Kind: games.OutOfRange, Where: "k"},
		{Input: chain(10_001, 1), Kind: games.OutOfRange, Where: "k"},
		{Input: chain(3, 2), Kind: games.ListLength, Where: "num"},
		{Input: chain(1, 10_001), Kind: games.ListLength, Where: "num"},
		{Input: single(0), Kind: games.OutOfRange, Where: "num[0]"},
		{Input: single(10_001), Kind: games.OutOfRange, Where: "num[0]"},
		{Input: linked(leaf), Kind: games.ListLength, Where: "links"},
		{Input: linked(leaf, leaf, leaf), Kind: games.ListLength, Where: "links"},
		{Input: linked(leaf, []int{0}), Kind: games.ListLength, Where: "links[1]"},
		{Input: linked(leaf, []int{0, None, None}), Kind: games.ListLength, Where: "links[1]"},
		{Input: linked(leaf, []int{0, -2}), Kind: games.OutOfRange, Where: "links[1][1]"},
		{Input: linked(leaf, []int{2, 0}), Kind: games.OutOfRange, Where: "links[1][0]"},
		{Input: linked(leaf, []int{0, 0}), Kind: NotATree, Where: "links[1][1]"},
		{Input: linked(leaf, []int{1, None}), Kind: NotATree, Where: "links[1][0]"},
		{Input: linked([]int{1, None}, []int{0, None}), Kind: NotATree, Where: "links[1][0]"},
		{Input: linked(leaf, leaf), Kind: SeveralRoots, Where: "links"},
	})
}

func four(k int) Input {
	return Input{k, []int{6, 9, 7, 5}, [][]int{{-1, -1}, {-1, -1}, {-1, 0}, {2, 1}}}
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[int]Input{
		40: {3, []int{12, 30, 1, 8, 8, 6, 20, 7, 5, 10, 4, 1}, [][]int{
			{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}, {8, 5}, {2, 10},
			{3, 0}, {6, 1}, {11, -1}, {7, 4}, {-1, -1}, {-1, -1}}},
		27: four(1),
		14: four(2),
		9:  four(4),
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestStepsAndSplitShowTheMethod(t *testing.T) {
	if got := Steps(four(2))[0]; got != (Step{Bounds{9, 27}, Bounds{9, 18}, 18, 2, true}) {
		t.Errorf("the first step is %v", got)
	}
	root := Gathering{3, 5, [2]Child{{2, 13, true}, {1, 9, false}}, 1, 14}
	if got := Split(four(2), 14)[3]; got != root {
		t.Errorf("got %v, want %v", got, root)
	}
}

func TestAgreesWithTryingEverySetOfCuts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		order := random.Perm(1 + random.IntN(9))
		in := Input{K: 1 + random.IntN(len(order))}
		for range order {
			in.Num = append(in.Num, 1+random.IntN(12))
			in.Links = append(in.Links, []int{None, None})
		}
		parents := []int{None}
		for len(parents) < len(order) {
			parent := random.IntN(len(parents))
			if slot := &in.Links[order[parent]][random.IntN(2)]; *slot == None {
				*slot = order[len(parents)]
				parents = append(parents, parent)
			}
		}
		want := math.MaxInt
		// A set bit marks the top of a group, which the root always is.
		for tops := uint(1); tops < 1<<len(order); tops += 2 {
			var sizes [9]int
			for top, hall := range order {
				for tops>>top&1 == 0 {
					top = parents[top]
				}
				sizes[top] += in.Num[hall]
			}
			if bits.OnesCount(tops) == in.K {
				want = min(want, slices.Max(sizes[:]))
			}
		}
		if err := in.Validate(); err != nil || Solve(in) != want {
			t.Fatalf("%v: got %d and %v, want %d", in, Solve(in), err, want)
		}
	}
}
