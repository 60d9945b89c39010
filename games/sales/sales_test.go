package sales

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func chain(count int) Input {
	in := Input{slices.Repeat([]int{10_000}, count), make([][]int, count-1)}
	for i := range in.Links {
		in.Links[i] = []int{i + 1, i + 2}
	}
	return in
}

func TestLimits(t *testing.T) {
	two := func(sales ...int) Input { return Input{sales, [][]int{{1, 2}}} }
	three := func(links ...[]int) Input { return Input{[]int{1, 1, 1}, links} }
	first := []int{2, 3}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: two(0, 10_000)},
		{Input: chain(300_000)},
		{Input: chain(1), Kind: games.ListLength, Where: "sales"},
		{Input: two(make([]int, 300_001)...), Kind: games.ListLength, Where: "sales"},
		{Input: two(-1, 1), Kind: games.OutOfRange, Where: "sales[0]"},
		{Input: two(1, 10_001), Kind: games.OutOfRange, Where: "sales[1]"},
		{Input: three(first), Kind: games.ListLength, Where: "links"},
		{Input: three(first, first, first), Kind: games.ListLength, Where: "links"},
		{Input: three(first, []int{1}), Kind: games.ListLength, Where: "links[1]"},
		{Input: three(first, []int{1, 2, 3}), Kind: games.ListLength, Where: "links[1]"},
		{Input: three(first, []int{0, 2}), Kind: games.OutOfRange, Where: "links[1][0]"},
		{Input: three(first, []int{4, 2}), Kind: games.OutOfRange, Where: "links[1][0]"},
		{Input: three(first, []int{2, 1}), Kind: games.OutOfRange, Where: "links[1][1]"},
		{Input: three(first, []int{1, 4}), Kind: games.OutOfRange, Where: "links[1][1]"},
		{Input: three(first, []int{1, 3}), Kind: NotATree, Where: "links[1]"},
		{Input: three(first, []int{2, 2}), Kind: NotATree, Where: "links[1]"},
		{Input: three(first, []int{3, 2}), Kind: NotATree, Where: "links[1]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[int]Input{
		44: {[]int{14, 17, 15, 18, 19, 14, 13, 16, 28, 17},
			[][]int{{10, 8}, {1, 9}, {9, 7}, {5, 4}, {1, 5}, {5, 10}, {10, 6}, {1, 3}, {10, 2}}},
		6: {[]int{5, 6, 5, 3, 4}, [][]int{{2, 3}, {1, 4}, {2, 5}, {1, 2}}},
		5: {[]int{5, 6, 5, 1, 4}, [][]int{{2, 3}, {1, 4}, {2, 5}, {1, 2}}},
		2: {[]int{10, 10, 1, 1}, [][]int{{3, 2}, {4, 3}, {1, 4}}},
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

// price is the sales of the people whose bits are set, or the largest int if a team sends nobody.
func price(in Input, chosen int) (cost int) {
	leaders, covered := 0, chosen
	for _, link := range in.Links {
		leaders |= 1 << (link[0] - 1)
		covered |= chosen >> (link[1] - 1) & 1 << (link[0] - 1)
	}
	if leaders&^covered != 0 {
		return math.MaxInt
	}
	for i, sales := range in.Sales {
		cost += sales * (chosen >> i & 1)
	}
	return cost
}

func TestAgreesWithTryingEveryChoiceOfPeople(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		in := Input{Sales: []int{random.IntN(10)}}
		hired := []int{1}
		for _, other := range random.Perm(1 + random.IntN(8)) {
			in.Sales = append(in.Sales, random.IntN(10))
			in.Links = slices.Insert(in.Links, random.IntN(len(hired)),
				[]int{hired[random.IntN(len(hired))], other + 2})
			hired = append(hired, other+2)
		}
		want := math.MaxInt
		for chosen := range 1 << len(in.Sales) {
			want = min(want, price(in, chosen))
		}
		chosen := 0
		for step := range Steps(in) {
			if step.IsChosen {
				chosen |= 1 << (step.Employee - 1)
			}
		}
		if err := in.Validate(); err != nil || Solve(in) != want || price(in, chosen) != want {
			t.Fatalf("%v: got %d by choosing %b, and %v, want %d", in, Solve(in), chosen, err, want)
		}
	}
}
