package traversal

import (
	"math/bits"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	var path [][]int
	for i := range 10_001 {
		path = append(path, []int{i, 100_000 - i})
	}
	// The widest tree is a full one of 14 levels, without the leaves that would pass the limit.
	var widest [][]int
	for x := 1; x < 1<<14; x++ {
		if x%2 == 0 || x < 2*(10_000-(1<<13-1)) {
			widest = append(widest, []int{x, bits.TrailingZeros(uint(x))})
		}
	}
	if len(widest) != 10_000 {
		t.Fatalf("the widest tree has %d nodes", len(widest))
	}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{[][]int{{0, 0}}}},
		{Input: Input{[][]int{{100_000, 100_000}}}},
		{Input: Input{widest}},
		{Input: Input{path[:1001]}},
		{Input: Input{}, Kind: games.ListLength, Where: "nodeinfo"},
		{Input: Input{path}, Kind: games.ListLength, Where: "nodeinfo"},
		{Input: Input{[][]int{{1}}}, Kind: games.ListLength, Where: "nodeinfo[0]"},
		{Input: Input{[][]int{{1, 2, 3}}}, Kind: games.ListLength, Where: "nodeinfo[0]"},
		{Input: Input{[][]int{{-1, 0}}}, Kind: games.OutOfRange, Where: "nodeinfo[0][0]"},
		{Input: Input{[][]int{{0, -1}}}, Kind: games.OutOfRange, Where: "nodeinfo[0][1]"},
		{Input: Input{[][]int{{100_001, 0}}}, Kind: games.OutOfRange, Where: "nodeinfo[0][0]"},
		{Input: Input{[][]int{{0, 100_001}}}, Kind: games.OutOfRange, Where: "nodeinfo[0][1]"},
		{Input: Input{[][]int{{1, 2}, {1, 1}}}, Kind: RepeatedX, Where: "nodeinfo[1]"},
		{Input: Input{[][]int{{1, 5}, {2, 5}}}, Kind: TiedTop, Where: "nodeinfo[1]"},
		{Input: Input{[][]int{{9, 9}, {1, 5}, {2, 1}, {3, 5}}}, Kind: TiedTop, Where: "nodeinfo[3]"},
		{Input: Input{[][]int{{5, 5}, {2, 3}, {8, 4}}}, Kind: UnevenLevel, Where: "nodeinfo[2]"},
		{Input: Input{path[:1002]}, Kind: TooDeep, Where: "nodeinfo[1001]"},
	})
}

func TestPublishedExample(t *testing.T) {
	in := Input{[][]int{{5, 3}, {11, 5}, {13, 3}, {3, 5}, {6, 1}, {1, 3}, {8, 6}, {7, 2}, {2, 2}}}
	want := [][]int{{7, 4, 6, 9, 1, 8, 5, 2, 3}, {9, 6, 5, 8, 1, 4, 3, 2, 7}}
	if got := Solve(in); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// searchStrip completes a step from the highest point between its walls, and traces that point's subtree.
func searchStrip(in Input, step Step) []Step {
	for i, point := range in.NodeInfo {
		isInside := (step.LeftWall == 0 || point[0] > in.x(step.LeftWall)) &&
			(step.RightWall == 0 || point[0] < in.x(step.RightWall))
		if isInside && (step.Node == 0 || point[1] > step.Y) {
			step.Node = i + 1
			step.X, step.Y = point[0], point[1]
		}
	}
	if step.Node == 0 {
		return nil
	}
	left := Step{Parent: step.Node, Depth: step.Depth + 1, LeftWall: step.LeftWall, RightWall: step.Node}
	right := Step{Parent: step.Node, Depth: step.Depth + 1, LeftWall: step.Node, RightWall: step.RightWall}
	leaving := step
	leaving.IsLeaving = true
	return slices.Concat([]Step{step}, searchStrip(in, left), searchStrip(in, right), []Step{leaving})
}

func TestAgreesWithSearchingEachStrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		var points [][]int
		var plant func(from, to, y int)
		plant = func(from, to, y int) {
			if from < to {
				x := from + random.IntN(to-from)
				points = slices.Insert(points, random.IntN(len(points)+1), []int{x, y})
				plant(from, x, y-3)
				plant(x+1, to, y-3)
			}
		}
		plant(0, 1+random.IntN(15), 50)
		in := Input{points}
		if err := in.Validate(); err != nil {
			t.Fatalf("%v: %v", in, err)
		}
		if got, want := slices.Collect(Steps(in)), searchStrip(in, Step{}); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", in, got, want)
		}
	}
}
