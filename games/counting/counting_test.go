package counting

import (
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{2, 1, 2, 1}},
		{Input: Input{16, 1000, 100, 100}},
		{Input: Input{1, 1, 2, 1}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{17, 1, 2, 1}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{2, 0, 2, 1}, Kind: games.OutOfRange, Where: "t"},
		{Input: Input{2, 1001, 2, 1}, Kind: games.OutOfRange, Where: "t"},
		{Input: Input{2, 1, 1, 1}, Kind: games.OutOfRange, Where: "m"},
		{Input: Input{2, 1, 101, 1}, Kind: games.OutOfRange, Where: "m"},
		{Input: Input{2, 1, 2, 0}, Kind: games.OutOfRange, Where: "p"},
		{Input: Input{2, 1, 2, 3}, Kind: games.OutOfRange, Where: "p"},
	})
}

func TestAgreesWithCountingAloud(t *testing.T) {
	for base := MinBase; base <= MaxBase; base++ {
		for _, players := range []int{2, 3, 7, MaxPlayers} {
			for i, want := range countAloud(base, players) {
				in := Input{base, MaxRounds, players, i + 1}
				if got := Solve(in); got != string(want[:MaxRounds]) {
					t.Fatalf("%v: got %s, want %s", in, got, want[:MaxRounds])
				}
			}
		}
	}
}

// countAloud returns what each seat says, until all have had MaxRounds turns.
func countAloud(base, players int) [][]byte {
	spoken, seat := make([][]byte, players), 0
	var say func(number int)
	say = func(number int) {
		if number >= base {
			say(number / base)
		}
		spoken[seat] = append(spoken[seat], "0123456789ABCDEF"[number%base])
		seat = (seat + 1) % players
	}
	for number := 0; len(spoken[players-1]) < MaxRounds; number++ {
		say(number)
	}
	return spoken
}
