package donuts

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func arrows(ends ...int) Input { return Input{slices.Collect(slices.Chunk(ends, 2))} }

func TestLimits(t *testing.T) {
	// The hub, 1, has a bar of one vertex and a donut of all the other vertices.
	ends := append(make([]int, 0, 2_000_002), 1, 2, 1, 3, 1_000_000, 3)
	for vertex := 3; vertex < 1_000_000; vertex++ {
		ends = append(ends, vertex, vertex+1)
	}
	many := slices.AppendSeq(make([][]int, 0, 1_000_001), slices.Chunk(append(ends, 2, 2), 2))
	beside := func(shape ...int) Input { return arrows(append(shape, 9, 1, 9, 8)...) }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: arrows(1, 2, 1, 3)},
		{Input: Input{many[:1_000_000]}},
		{Input: Input{}, Kind: games.ListLength, Where: "edges"},
		{Input: Input{many}, Kind: games.ListLength, Where: "edges"},
		{Input: arrows(1, 2, 1), Kind: games.ListLength, Where: "edges[1]"},
		{Input: Input{[][]int{{1, 2, 3}}}, Kind: games.ListLength, Where: "edges[0]"},
		{Input: arrows(0, 1), Kind: games.OutOfRange, Where: "edges[0][0]"},
		{Input: arrows(1, 1_000_001), Kind: games.OutOfRange, Where: "edges[0][1]"},
		{Input: arrows(1, 2), Kind: NoHub, Where: "edges"},
		{Input: arrows(1, 2, 2, 2), Kind: NoHub, Where: "edges"},
		{Input: arrows(1, 2, 1, 2), Kind: HubArrows, Where: "edges"},
		{Input: arrows(1, 2, 1, 3, 2, 3), Kind: HubArrows, Where: "edges"},
		{Input: beside(2, 2), Kind: HubArrows, Where: "edges"},
		{Input: beside(1, 2, 2, 1, 1, 3, 3, 1, 9, 3), Kind: HubArrows, Where: "edges"},
		{Input: beside(1, 2, 1, 3), Kind: BadShape, Where: "edges"},
		{Input: beside(1, 2, 2, 2), Kind: BadShape, Where: "edges"},
		{Input: beside(1, 1, 1, 1), Kind: BadShape, Where: "edges"},
		{Input: beside(1, 2, 2, 2, 2, 3), Kind: BadShape, Where: "edges"},
		{Input: beside(1, 2, 1, 2, 2, 1, 2, 1), Kind: BadShape, Where: "edges"},
		{Input: beside(1, 2, 2, 1, 1, 3, 3, 4, 4, 1), Kind: BadShape, Where: "edges"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[[4]int]Input{
		{2, 1, 1, 0}: arrows(2, 3, 4, 3, 1, 1, 2, 1),
		{4, 0, 1, 2}: arrows(
			4, 11, 1, 12, 8, 3, 12, 7, 4, 2, 7, 11, 4, 8, 9, 6, 10, 11, 6, 10, 3, 5, 11, 1, 5, 3, 11, 9, 3, 8),
	} {
		if got, err := Solve(in), in.Validate(); !slices.Equal(got, want[:]) || err != nil {
			t.Errorf("%v: got %v and %v, want %v", in, got, err, want)
		}
	}
}

func TestStepsBeginAtTheHubAndSkipUnusedNumbers(t *testing.T) {
	got := slices.Collect(Steps(arrows(1, 2, 2, 1, 1, 3, 3, 1, 7, 1, 7, 5)))
	want := []Step{
		{Vertex: 7, Out: 2, Role: Hub, Left: 2},
		{Vertex: 1, In: 3, Out: 2, Role: Centre, Eights: 1, Left: 1},
		{Vertex: 2, In: 1, Out: 1, Role: Plain, Eights: 1, Left: 1},
		{Vertex: 3, In: 1, Out: 1, Role: Plain, Eights: 1, Left: 1},
		{Vertex: 5, In: 1, Role: BarEnd, Bars: 1, Eights: 1},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestShapesFollowTheArrows(t *testing.T) {
	in := arrows(9, 2, 9, 5, 9, 7, 1, 2, 2, 1, 1, 3, 3, 1, 6, 5, 5, 4, 7, 8, 8, 7)
	want := []Shape{{Bar, []int{6, 5, 4}, 5}, {Eight, []int{1, 3, 2}, 2}, {Donut, []int{7, 8}, 7}}
	if got := slices.Collect(Shapes(in)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A route passes along every arrow of a shape, whose vertices are numbered from 0.
func route(shape Kind, size int) (stops []int, vertices int) {
	for vertex := range size {
		stops = append(stops, vertex)
	}
	switch shape {
	case Donut:
		return append(stops, 0), size
	case Bar:
		return stops, size
	}
	stops = append(stops, 2*size)
	for vertex := range size {
		stops = append(stops, size+vertex)
	}
	return append(stops, 2*size, 0), 2*size + 1
}

func build(random *rand.Rand) (in Input, answer []int) {
	numbers := random.Perm(40)
	hub := 1 + numbers[0]
	numbers = numbers[1:]
	answer = []int{hub, 0, 0, 0}
	for range 2 + random.IntN(3) {
		shape := Donut + Kind(random.IntN(3))
		stops, vertices := route(shape, 1+random.IntN(4))
		answer[shape]++
		in.Edges = append(in.Edges, []int{hub, 1 + numbers[random.IntN(vertices)]})
		for i := 1; i < len(stops); i++ {
			in.Edges = append(in.Edges, []int{1 + numbers[stops[i-1]], 1 + numbers[stops[i]]})
		}
		numbers = numbers[vertices:]
	}
	random.Shuffle(len(in.Edges), func(i, j int) { in.Edges[i], in.Edges[j] = in.Edges[j], in.Edges[i] })
	return in, answer
}

func TestAgreesWithHowTheGraphWasBuilt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		in, want := build(random)
		if got, err := Solve(in), in.Validate(); !slices.Equal(got, want) || err != nil {
			t.Fatalf("%v: got %v and %v, want %v", in, got, err, want)
		}
		walked := []int{want[0], 0, 0, 0}
		for shape := range Shapes(in) {
			walked[shape.Kind]++
		}
		if !slices.Equal(walked, want) {
			t.Fatalf("%v: walked %v, want %v", in, walked, want)
		}
	}
}
