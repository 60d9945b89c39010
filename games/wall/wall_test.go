package wall

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	weak := func(points ...int) Input { return Input{200, points, []int{1}} }
	dist := func(distances ...int) Input { return Input{1, []int{0}, distances} }
	many := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: weak(0, 199)},
		{Input: weak(many[:15]...)},
		{Input: dist(100, 1, 1)},
		{Input: dist(many[:8]...)},
		{Input: Input{0, []int{0}, []int{1}}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{201, []int{0}, []int{1}}, Kind: games.OutOfRange, Where: "n"},
		{Input: weak(), Kind: games.ListLength, Where: "weak"},
		{Input: weak(many...), Kind: games.ListLength, Where: "weak"},
		{Input: weak(-1), Kind: games.OutOfRange, Where: "weak[0]"},
		{Input: weak(0, 200), Kind: games.OutOfRange, Where: "weak[1]"},
		{Input: weak(3, 3), Kind: NotRising, Where: "weak[1]"},
		{Input: weak(1, 3, 2), Kind: NotRising, Where: "weak[2]"},
		{Input: dist(), Kind: games.ListLength, Where: "dist"},
		{Input: dist(many[:9]...), Kind: games.ListLength, Where: "dist"},
		{Input: dist(0), Kind: games.OutOfRange, Where: "dist[0]"},
		{Input: dist(1, 101), Kind: games.OutOfRange, Where: "dist[1]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[int]Input{
		2: {12, []int{1, 5, 6, 10}, []int{1, 2, 3, 4}},
		1: {12, []int{1, 3, 4, 9, 10}, []int{3, 5, 7}},
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestStepsPlanEachCut(t *testing.T) {
	in := Input{20, []int{1, 8, 18}, []int{1, 3}}
	want := []Step{
		{[]int{1, 8, 18}, []int{0, 1, 1, 2}, []Walk{{1, 1, 4, []int{1}}, {0, 8, 9, []int{8}}}, false, -1},
		{[]int{8, 18, 21}, []int{0, 1, 1, 3}, []Walk{{0, 8, 9, []int{8}}, {1, 18, 21, []int{18, 21}}}, true, 2},
		{[]int{18, 21, 28}, []int{0, 1, 2, 3}, []Walk{{1, 18, 21, []int{18, 21}}, {0, 28, 29, []int{28}}}, true, 2},
	}
	if got := Steps(in); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Each friend stays at home, or starts at each position of the wall and walks either way.
func TestAgreesWithTryingEveryArc(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		in := Input{N: 1 + random.IntN(24)}
		in.Weak = random.Perm(in.N)[:1+random.IntN(min(in.N, 7))]
		slices.Sort(in.Weak)
		weakBits := 0
		for _, point := range in.Weak {
			weakBits |= 1 << point
		}
		sentByUncovered := map[int]int{weakBits: 0}
		for range 1 + random.IntN(4) {
			distance := 1 + random.IntN(5)
			in.Dist = append(in.Dist, distance)
			sentByUncovered = withOneMore(sentByUncovered, in.N, distance)
		}
		want, isPossible := sentByUncovered[0]
		if !isPossible {
			want = -1
		}
		if got := Solve(in); got != want {
			t.Fatalf("%v: got %d, want %d", in, got, want)
		}
	}
}

func withOneMore(sentByUncovered map[int]int, length, distance int) map[int]int {
	after := map[int]int{}
	keep := func(uncovered, sent int) {
		if known, isKnown := after[uncovered]; !isKnown || sent < known {
			after[uncovered] = sent
		}
	}
	for uncovered, sent := range sentByUncovered {
		keep(uncovered, sent)
		for start := range length {
			for _, stride := range []int{1, length - 1} {
				arc := 0
				for walked := range distance + 1 {
					arc |= 1 << ((start + walked*stride) % length)
				}
				keep(uncovered&^arc, sent+1)
			}
		}
	}
	return after
}
