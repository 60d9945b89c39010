package distancing

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func rows(count int) []string { return slices.Repeat([]string{"POXOP"}, count) }

func rooms(count int, last []string) Input {
	return Input{append(slices.Repeat([][]string{rows(5)}, count-1), last)}
}

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: rooms(5, rows(5))},
		{Input: rooms(4, rows(5)), Kind: games.ListLength, Where: "places"},
		{Input: rooms(6, rows(5)), Kind: games.ListLength, Where: "places"},
		{Input: rooms(5, rows(4)), Kind: games.ListLength, Where: "places[4]"},
		{Input: rooms(5, rows(6)), Kind: games.ListLength, Where: "places[4]"},
		{Input: rooms(5, append(rows(4), "OOOO")), Kind: games.TextLength, Where: "places[4][4]"},
		{Input: rooms(5, append(rows(4), "OOOOOO")), Kind: games.TextLength, Where: "places[4][4]"},
		{Input: rooms(5, append(rows(4), "OO0OO")), Kind: games.BadCharacter, Where: "places[4][4]"},
	})
}

// meets reports whether a walk of so many steps leads to somebody else.
func meets(room []string, start, at Cell, steps int) bool {
	if min(at.Row, at.Column) < 0 || max(at.Row, at.Column) >= Side || room[at.Row][at.Column] == Partition {
		return false
	} else if at != start && room[at.Row][at.Column] == Person {
		return true
	}
	return steps > 0 && slices.ContainsFunc([]Cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}, func(step Cell) bool {
		return meets(room, start, Cell{at.Row + step.Row, at.Column + step.Column}, steps-1)
	})
}

func TestAgreesWithWalkingTwoSteps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		var in Input
		want := slices.Repeat([]int{1}, Rooms)
		for i := range Rooms {
			room := make([]string, Side)
			for cell := range Side * Side {
				room[cell/Side] += string("POOOXXXX"[random.IntN(8)])
			}
			for cell := range Side * Side {
				if at := (Cell{cell / Side, cell % Side}); room[at.Row][at.Column] == Person && meets(room, at, at, 2) {
					want[i] = 0
				}
			}
			in.Places = append(in.Places, room)
		}
		if got := Solve(in); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", in, got, want)
		}
	}
}

func TestPairsNameTheCellsBetween(t *testing.T) {
	want := []Pair{
		{First: Cell{0, 1}, Second: Cell{1, 0}, Open: []Cell{{0, 0}}, Cut: []Cell{{1, 1}}},
		{First: Cell{4, 3}, Second: Cell{4, 4}},
	}
	if got := Pairs([]string{"OPOOO", "PXOOO", "OOOOO", "OOOOO", "OOOPP"}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
