package hotel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	const trillion = 1_000_000_000_000
	hotel := func(k int64, wishes ...int64) Input { return Input{k, wishes} }
	many := slices.Repeat([]int64{1}, 200_001)
	limittest.Run(t, []limittest.Row[Input]{
		{Input: hotel(1, 1)},
		{Input: hotel(trillion, trillion, 1)},
		{Input: hotel(200_000, many[:200_000]...)},
		{Input: hotel(0, 1), Kind: games.OutOfRange, Where: "k"},
		{Input: hotel(trillion+1, 1), Kind: games.OutOfRange, Where: "k"},
		{Input: hotel(1), Kind: games.ListLength, Where: "room_number"},
		{Input: hotel(trillion, many...), Kind: games.ListLength, Where: "room_number"},
		{Input: hotel(5, 1, 0), Kind: games.OutOfRange, Where: "room_number[1]"},
		{Input: hotel(5, 1, 6), Kind: games.OutOfRange, Where: "room_number[1]"},
		{Input: hotel(2, 1, 1, 1), Kind: NoRoom, Where: "room_number[2]"},
		{Input: hotel(trillion, trillion, trillion, 1), Kind: NoRoom, Where: "room_number[1]"},
	})
}

func TestPublishedExample(t *testing.T) {
	got := Solve(Input{10, []int64{1, 3, 4, 1, 3, 1}})
	if want := []int64{1, 3, 4, 2, 5, 6}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOneWalkCollapsesAChainOfSigns(t *testing.T) {
	var got [][]int64
	for step := range Steps(Input{9, []int64{1, 2, 3, 1, 1, 2}}) {
		got = append(got, slices.Clone(step.Passed))
	}
	want := [][]int64{{}, {}, {}, {1, 2, 3}, {1}, {2, 5}}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAgreesWithTryingRoomAfterRoom(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		in := Input{K: 1 + random.Int64N(30)}
		var want []int64
		for range 1 + random.Int64N(in.K) {
			room := 1 + random.Int64N(in.K)
			in.RoomNumber = append(in.RoomNumber, room)
			for slices.Contains(want, room) {
				room++
			}
			want = append(want, room)
		}
		err := in.Validate()
		if got := Solve(in); !slices.Equal(got, want) || (err == nil) != (slices.Max(want) <= in.K) {
			t.Fatalf("%v: got %v and %v, want %v", in, got, err, want)
		}
	}
}
