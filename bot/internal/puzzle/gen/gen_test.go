package gen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAReplayMakesTheSameAndZerosMakeThePlainest(t *testing.T) {
	build := func(g *Gen) string {
		return fmt.Sprint(g.Edgy(3, 9), g.Word(2, "ab"), g.Permutation(3, 1), g.Distinct(2, 5, 9), g.Grid(1, 2, 7, 8),
			g.Scrambled(g.Tree(3, 2), 3, 1), g.OneIn(2))
	}
	first := New(rand.New(rand.NewPCG(1, 1)))
	if want, got := build(first), build(Replay(first.Draws())); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := build(Replay(nil)), "3aa[1 2 3] [5 6] [[7 7]] [[1 2] [2 3]] false"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWhatIsMadeHasItsShape(t *testing.T) {
	g := New(rand.New(rand.NewPCG(1, 1)))
	for range 200 {
		children := map[int]int{}
		for i, edge := range g.Tree(9, 2) {
			if children[edge.From]++; edge.To != i+1 || edge.From >= edge.To || children[edge.From] > 2 {
				t.Fatalf("edge %d of a binary tree is %v", i, edge)
			}
		}
		if count := len(g.Connected(1000, 1010)); count != 1010 {
			t.Fatalf("a sparse graph has %d edges", count)
		}
		isJoined := map[Edge]bool{}
		for _, edge := range g.Connected(5, 9) {
			if isJoined[edge] || edge.From >= edge.To {
				t.Fatalf("a graph has %v twice, or as a loop", edge)
			}
			isJoined[edge] = true
		}
		numbers := slices.Sorted(slices.Values(g.Distinct(4, 3, 6)))
		words := slices.Sorted(slices.Values(g.Words(2, 1, 1, "ab")))
		if !slices.Equal(numbers, []int{3, 4, 5, 6}) || !slices.Equal(words, []string{"a", "b"}) {
			t.Fatalf("got %v and %v", numbers, words)
		}
	}
}

func TestANodeTakesChildrenUpToTheMost(t *testing.T) {
	const theOldestOpen = 9
	got := Replay([]int{0, theOldestOpen, theOldestOpen, theOldestOpen}).Tree(4, 2)
	if !slices.Equal(got, []Edge{{0, 1}, {0, 2}, {1, 3}}) {
		t.Errorf("got %v", got)
	}
}
