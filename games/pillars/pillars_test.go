package pillars

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	build := func(commands ...[]int) Input { return Input{5, commands} }
	one := func(command ...int) Input { return build(command) }
	floating := slices.Repeat([][]int{{0, 1, 0, 1}}, 1001)
	add := []int{0, 0, 0, 1}
	remove := []int{0, 0, 0, 0}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{100, floating[:1000]}},
		{Input: build(add, remove, add)},
		{Input: build(add, floating[0], remove, remove)},
		{Input: one(5, 4, 0, 1)},
		{Input: one(0, 1, 1, 1)},
		{Input: one(4, 5, 1, 1)},
		{Input: Input{4, floating[:1]}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{101, floating[:1]}, Kind: games.OutOfRange, Where: "n"},
		{Input: build(), Kind: games.ListLength, Where: "build_frame"},
		{Input: build(floating...), Kind: games.ListLength, Where: "build_frame"},
		{Input: one(0, 0, 0), Kind: games.ListLength, Where: "build_frame[0]"},
		{Input: one(0, 0, 0, 1, 0), Kind: games.ListLength, Where: "build_frame[0]"},
		{Input: one(-1, 0, 0, 1), Kind: games.OutOfRange, Where: "build_frame[0][0]"},
		{Input: one(6, 0, 0, 1), Kind: games.OutOfRange, Where: "build_frame[0][0]"},
		{Input: one(-1, 1, 1, 1), Kind: games.OutOfRange, Where: "build_frame[0][0]"},
		{Input: one(5, 1, 1, 1), Kind: games.OutOfRange, Where: "build_frame[0][0]"},
		{Input: one(0, -1, 0, 1), Kind: games.OutOfRange, Where: "build_frame[0][1]"},
		{Input: one(0, 5, 0, 1), Kind: games.OutOfRange, Where: "build_frame[0][1]"},
		{Input: one(0, 0, 1, 1), Kind: games.OutOfRange, Where: "build_frame[0][1]"},
		{Input: one(0, 6, 1, 1), Kind: games.OutOfRange, Where: "build_frame[0][1]"},
		{Input: one(0, 0, -1, 1), Kind: games.OutOfRange, Where: "build_frame[0][2]"},
		{Input: one(0, 0, 2, 1), Kind: games.OutOfRange, Where: "build_frame[0][2]"},
		{Input: one(0, 0, 0, -1), Kind: games.OutOfRange, Where: "build_frame[0][3]"},
		{Input: one(0, 0, 0, 2), Kind: games.OutOfRange, Where: "build_frame[0][3]"},
		{Input: build(add, add), Kind: AlreadyStanding, Where: "build_frame[1]"},
		{Input: build(remove, add), Kind: NotStanding, Where: "build_frame[0]"},
		{Input: build(floating[0], []int{0, 1, 0, 0}), Kind: NotStanding, Where: "build_frame[1]"},
	})
}

func bridge() Input {
	return Input{5, [][]int{
		{0, 0, 0, 1}, {2, 0, 0, 1}, {4, 0, 0, 1}, {0, 1, 1, 1}, {1, 1, 1, 1},
		{2, 1, 1, 1}, {3, 1, 1, 1}, {2, 0, 0, 0}, {1, 1, 1, 0}, {2, 2, 0, 1},
	}}
}

func TestExamples(t *testing.T) {
	stairs := Input{5, [][]int{
		{1, 0, 0, 1}, {1, 1, 1, 1}, {2, 1, 0, 1}, {2, 2, 1, 1},
		{5, 0, 0, 1}, {5, 1, 0, 1}, {4, 2, 1, 1}, {3, 2, 1, 1},
	}}
	for _, example := range []struct {
		in   Input
		want [][]int
	}{
		{stairs, [][]int{
			{1, 0, 0}, {1, 1, 1}, {2, 1, 0}, {2, 2, 1}, {3, 2, 1}, {4, 2, 1}, {5, 0, 0}, {5, 1, 0},
		}},
		{bridge(), [][]int{{0, 0, 0}, {0, 1, 1}, {1, 1, 1}, {2, 1, 1}, {3, 1, 1}, {4, 0, 0}}},
		{Input{5, [][]int{{1, 1, 0, 1}}}, [][]int{}},
	} {
		if got := Solve(example.in); !reflect.DeepEqual(got, example.want) {
			t.Errorf("%v: got %#v, want %v", example.in, got, example.want)
		}
	}
}

func TestRemovalsCheckTheNeighbours(t *testing.T) {
	var got [][]Check
	for step := range Steps(bridge()) {
		if !step.IsAdd {
			got = append(got, slices.Clone(step.Checks))
		}
	}
	want := [][]Check{
		{{Piece{1, 1, Beam}, BeamsAtBothEnds}, {Piece{2, 1, Beam}, BeamsAtBothEnds}},
		{{Piece{0, 1, Beam}, PillarAtStart}, {Piece{2, 1, Beam}, Unheld}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// isSound applies the rules to every piece, by what meets at each grid point.
func isSound(rows [][]int) bool {
	var pillarTops, beamEnds [7][7]int
	for _, row := range rows {
		if x, y := row[0], row[1]; row[2] == 0 {
			pillarTops[x][y+1]++
		} else {
			beamEnds[x][y]++
			beamEnds[x+1][y]++
		}
	}
	return !slices.ContainsFunc(rows, func(row []int) bool {
		x, y := row[0], row[1]
		if row[2] == 0 {
			return y > 0 && pillarTops[x][y] == 0 && beamEnds[x][y] == 0
		}
		return pillarTops[x][y]+pillarTops[x+1][y] == 0 && beamEnds[x][y]+beamEnds[x+1][y] < 4
	})
}

func TestAgreesWithRecheckingEveryPiece(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		in := Input{N: 5}
		want := [][]int{}
		for range 1 + random.IntN(200) {
			shape := random.IntN(2)
			row := []int{random.IntN(6 - shape), shape + random.IntN(3), shape}
			after := slices.Clone(want)
			action := 1
			if at, isStanding := slices.BinarySearchFunc(want, row, slices.Compare); isStanding {
				after = slices.Delete(after, at, at+1)
				action = 0
			} else {
				after = slices.Insert(after, at, row)
			}
			in.BuildFrame = append(in.BuildFrame, []int{row[0], row[1], shape, action})
			if isSound(after) {
				want = after
			}
		}
		if got := Solve(in); in.Validate() != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%v: got %v and %v, want %v", in, got, in.Validate(), want)
		}
	}
}
