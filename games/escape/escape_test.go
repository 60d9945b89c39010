package escape

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{2, 2, 1, 1, 2, 2, 1}},
		{Input: Input{50, 50, 50, 50, 1, 1, 2500}},
		{Input: Input{1, 2, 1, 1, 1, 2, 1}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{51, 2, 1, 1, 1, 2, 1}, Kind: games.OutOfRange, Where: "n"},
		{Input: Input{2, 1, 1, 1, 2, 1, 1}, Kind: games.OutOfRange, Where: "m"},
		{Input: Input{2, 51, 1, 1, 2, 1, 1}, Kind: games.OutOfRange, Where: "m"},
		{Input: Input{2, 3, 0, 1, 2, 2, 1}, Kind: games.OutOfRange, Where: "x"},
		{Input: Input{2, 3, 3, 1, 2, 2, 1}, Kind: games.OutOfRange, Where: "x"},
		{Input: Input{3, 2, 1, 0, 2, 2, 1}, Kind: games.OutOfRange, Where: "y"},
		{Input: Input{3, 2, 1, 3, 2, 2, 1}, Kind: games.OutOfRange, Where: "y"},
		{Input: Input{2, 3, 1, 1, 0, 2, 1}, Kind: games.OutOfRange, Where: "r"},
		{Input: Input{2, 3, 1, 1, 3, 2, 1}, Kind: games.OutOfRange, Where: "r"},
		{Input: Input{3, 2, 1, 1, 2, 0, 1}, Kind: games.OutOfRange, Where: "c"},
		{Input: Input{3, 2, 1, 1, 2, 3, 1}, Kind: games.OutOfRange, Where: "c"},
		{Input: Input{2, 2, 1, 1, 2, 2, 0}, Kind: games.OutOfRange, Where: "k"},
		{Input: Input{2, 2, 1, 1, 2, 2, 2501}, Kind: games.OutOfRange, Where: "k"},
		{Input: Input{2, 2, 1, 2, 1, 2, 2}, Kind: StartsAtExit, Where: "r"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for in, want := range map[Input]string{
		{3, 4, 2, 3, 3, 1, 5}: "dllrl",
		{2, 2, 1, 1, 2, 2, 2}: "dr",
		{3, 3, 1, 2, 3, 3, 4}: "impossible",
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %s, want %s", in, got, want)
		}
	}
}

func TestStepsSayWhyEarlierLettersFail(t *testing.T) {
	want := []Step{{'r', "dl", "", 2, 2, 2, 0}, {'l', "d", "", 2, 1, 1, 0}, {'u', "dl", "r", 1, 1, 0, 0}}
	if got := slices.Collect(Steps(Input{2, 2, 2, 1, 1, 1, 3})); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func search(in Input, row, column int, route string) string {
	switch {
	case row < 1 || row > in.Rows || column < 1 || column > in.Columns:
		return ""
	case len(route) < in.Moves:
		return cmp.Or(
			search(in, row+1, column, route+"d"),
			search(in, row, column-1, route+"l"),
			search(in, row, column+1, route+"r"),
			search(in, row-1, column, route+"u"))
	case row == in.ExitRow && column == in.ExitColumn:
		return route
	}
	return ""
}

func TestAgreesWithTryingEveryRoute(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	upTo := func(most int) int { return 1 + random.IntN(most) }
	for range 800 {
		rows, columns := 1+upTo(3), 1+upTo(3)
		in := Input{rows, columns, upTo(rows), upTo(columns), upTo(rows), upTo(columns), upTo(7)}
		if in.Validate() != nil {
			continue
		}
		want := cmp.Or(search(in, in.StartRow, in.StartColumn, ""), "impossible")
		if got := Solve(in); got != want {
			t.Fatalf("%v: got %s, want %s", in, got, want)
		}
	}
}
