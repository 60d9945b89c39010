package cave

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	corridor := make([][]int, 200_000)
	for room := range corridor {
		corridor[room] = []int{room, room + 1}
	}
	first := corridor[0]
	path := func(passages ...[]int) Input { return Input{3, passages, corridor[:1]} }
	order := func(pairs ...[]int) Input { return Input{5, corridor[:4], pairs} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{2, corridor[:1], corridor[:1]}},
		{Input: Input{200_000, corridor[:199_999], corridor[:1]}},
		{Input: order([]int{4, 0}, []int{1, 2})},
		{Input: Input{1, nil, nil}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{200_001, corridor, corridor[:1]}, Kind: games.OutOfRange, Where: "n"},
		{Input: path(first), Kind: games.ListLength, Where: "path"},
		{Input: path(corridor[:3]...), Kind: games.ListLength, Where: "path"},
		{Input: path(first, []int{1}), Kind: games.ListLength, Where: "path[1]"},
		{Input: path(first, []int{0, 1, 2}), Kind: games.ListLength, Where: "path[1]"},
		{Input: path(first, []int{-1, 2}), Kind: games.OutOfRange, Where: "path[1][0]"},
		{Input: path(first, []int{1, 3}), Kind: games.OutOfRange, Where: "path[1][1]"},
		{Input: path(first, []int{1, 0}), Kind: NotATree, Where: "path[1]"},
		{Input: path(first, []int{2, 2}), Kind: NotATree, Where: "path[1]"},
		{Input: Input{4, [][]int{{0, 1}, {1, 2}, {2, 0}}, corridor[:1]}, Kind: NotATree, Where: "path[2]"},
		{Input: order(), Kind: games.ListLength, Where: "order"},
		{Input: order(corridor[:3]...), Kind: games.ListLength, Where: "order"},
		{Input: order([]int{1}), Kind: games.ListLength, Where: "order[0]"},
		{Input: order([]int{1, 2, 3}), Kind: games.ListLength, Where: "order[0]"},
		{Input: order([]int{-1, 2}), Kind: games.OutOfRange, Where: "order[0][0]"},
		{Input: order([]int{1, 5}), Kind: games.OutOfRange, Where: "order[0][1]"},
		{Input: order([]int{1, 1}), Kind: RepeatedRoom, Where: "order[0][1]"},
		{Input: order(first, []int{0, 2}), Kind: RepeatedRoom, Where: "order[1][0]"},
		{Input: order(first, []int{1, 2}), Kind: RepeatedRoom, Where: "order[1][0]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	path := [][]int{{0, 1}, {0, 3}, {0, 7}, {8, 1}, {3, 6}, {1, 2}, {4, 7}, {7, 5}}
	shuffled := [][]int{{8, 1}, {0, 1}, {1, 2}, {0, 7}, {4, 7}, {0, 3}, {7, 5}, {3, 6}}
	for _, example := range []struct {
		in   Input
		want bool
	}{
		{Input{9, path, [][]int{{8, 5}, {6, 7}, {4, 1}}}, true},
		{Input{9, shuffled, [][]int{{4, 1}, {5, 2}}}, true},
		{Input{9, path, [][]int{{4, 1}, {8, 7}, {6, 5}}}, false},
	} {
		if got := Solve(example.in); got != example.want {
			t.Errorf("%v: got %t", example.in, got)
		}
	}
}

func TestStepsGoBackToALockedDoor(t *testing.T) {
	in := Input{3, [][]int{{1, 0}, {0, 2}}, [][]int{{2, 1}}}
	want := []Step{
		{Room: 0, From: None, KeyRoom: None, Unlocks: None, Visited: 1},
		{Room: 1, KeyRoom: 2, IsLocked: true, Unlocks: None, Visited: 1},
		{Room: 2, KeyRoom: None, Unlocks: 1, IsAwaited: true, Visited: 2},
		{Room: 1, KeyRoom: 2, Unlocks: None, Visited: 3},
	}
	if got := slices.Collect(Steps(in)); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// visitsAll enters, round after round, any room that the rules allow.
func visitsAll(in Input) bool {
	isVisited := make([]bool, in.N)
	enter := func(room int) {
		isBarring := func(pair []int) bool { return pair[1] == room && !isVisited[pair[0]] }
		isVisited[room] = !slices.ContainsFunc(in.Order, isBarring)
	}
	enter(0)
	for range in.N {
		for _, passage := range in.Path {
			if isVisited[passage[0]] || isVisited[passage[1]] {
				enter(passage[0])
				enter(passage[1])
			}
		}
	}
	return !slices.Contains(isVisited, false)
}

func isCycleOfLocks(in Input, locks []Lock) bool {
	parents := Parents(in)
	for i, lock := range locks {
		room := lock.KeyRoom
		for room != None && room != locks[(i+1)%len(locks)].Room {
			room = parents[room]
		}
		isLock := func(pair []int) bool { return pair[0] == lock.KeyRoom && pair[1] == lock.Room }
		if room == None || !slices.ContainsFunc(in.Order, isLock) {
			return false
		}
	}
	return len(locks) > 0
}

func TestAgreesWithRetryingEveryPassage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		in := Input{N: 2 + random.IntN(14)}
		rooms := random.Perm(in.N)
		for i := 1; i < in.N; i++ {
			passage := []int{rooms[i], rooms[random.IntN(i)]}
			random.Shuffle(2, reflect.Swapper(passage))
			in.Path = append(in.Path, passage)
		}
		random.Shuffle(len(in.Path), reflect.Swapper(in.Path))
		in.Order = slices.Collect(slices.Chunk(random.Perm(in.N), 2))[:1+random.IntN(in.N/2)]
		want := visitsAll(in)
		if got := Solve(in); in.Validate() != nil || got != want {
			t.Fatalf("%v: got %t and %v", in, got, in.Validate())
		}
		if locks := Deadlock(in); want && len(locks) > 0 || !want && !isCycleOfLocks(in, locks) {
			t.Fatalf("%v: the deadlock is %v, and the answer is %t", in, locks, want)
		}
	}
}
