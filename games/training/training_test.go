package training

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	many := slices.Repeat([][]int{{150, 150, 30, 30, 100}}, 101)
	one := func(row ...int) Input { return Input{0, 0, [][]int{row}} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: one(0, 0, 0, 0, 1)},
		{Input: Input{150, 150, many[1:]}},
		{Input: Input{-1, 0, many[1:]}, Kind: games.OutOfRange, Where: "alp"},
		{Input: Input{151, 0, many[1:]}, Kind: games.OutOfRange, Where: "alp"},
		{Input: Input{0, -1, many[1:]}, Kind: games.OutOfRange, Where: "cop"},
		{Input: Input{0, 151, many[1:]}, Kind: games.OutOfRange, Where: "cop"},
		{Input: Input{}, Kind: games.ListLength, Where: "problems"},
		{Input: Input{0, 0, many}, Kind: games.ListLength, Where: "problems"},
		{Input: one(0, 0, 0, 0), Kind: games.ListLength, Where: "problems[0]"},
		{Input: one(0, 0, 0, 0, 1, 1), Kind: games.ListLength, Where: "problems[0]"},
		{Input: one(-1, 0, 0, 0, 1), Kind: games.OutOfRange, Where: "problems[0][0]"},
		{Input: one(151, 0, 0, 0, 1), Kind: games.OutOfRange, Where: "problems[0][0]"},
		{Input: one(0, -1, 0, 0, 1), Kind: games.OutOfRange, Where: "problems[0][1]"},
		{Input: one(0, 151, 0, 0, 1), Kind: games.OutOfRange, Where: "problems[0][1]"},
		{Input: one(0, 0, -1, 0, 1), Kind: games.OutOfRange, Where: "problems[0][2]"},
		{Input: one(0, 0, 31, 0, 1), Kind: games.OutOfRange, Where: "problems[0][2]"},
		{Input: one(0, 0, 0, -1, 1), Kind: games.OutOfRange, Where: "problems[0][3]"},
		{Input: one(0, 0, 0, 31, 1), Kind: games.OutOfRange, Where: "problems[0][3]"},
		{Input: one(0, 0, 0, 0, 0), Kind: games.OutOfRange, Where: "problems[0][4]"},
		{Input: one(0, 0, 0, 0, 101), Kind: games.OutOfRange, Where: "problems[0][4]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[int]Input{
		15: {10, 10, [][]int{{10, 15, 2, 1, 2}, {20, 20, 3, 3, 4}}},
		13: {0, 0, [][]int{{0, 0, 2, 1, 2}, {4, 5, 3, 1, 2}, {4, 11, 4, 0, 2}, {10, 4, 0, 4, 2}}},
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestPathClipsTheStartAndAJump(t *testing.T) {
	want := []Step{
		{Skills{2, 0}, 0, Move{Problem: Start}, 0, true},
		{Skills{2, 1}, 1, Move{StudyCop, Skills{}, Skills{0, 1}, 1}, 0, false},
		{Skills{2, 6}, 3, Move{1, Skills{0, 1}, Skills{0, 9}, 2}, 1, true},
	}
	got := Path(Steps(Input{9, 0, [][]int{{2, 6, 0, 0, 1}, {0, 1, 0, 9, 2}}}))
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// The search lists every pair of skills that can be had at each moment, and clips nothing.
func search(in Input) int {
	rows := append([][]int{{0, 0, 1, 0, 1}, {0, 0, 0, 1, 1}}, in.Problems...)
	due := map[int][]Skills{0: {{in.Alp, in.Cop}}}
	seen := map[Skills]bool{}
	for now := 0; ; now++ {
		for _, skills := range due[now] {
			if seen[skills] {
				continue
			}
			seen[skills] = true
			solvable := 0
			for _, row := range rows {
				if skills.Alp >= row[0] && skills.Cop >= row[1] {
					solvable++
					then := now + row[4]
					due[then] = append(due[then], Skills{skills.Alp + row[2], skills.Cop + row[3]})
				}
			}
			if solvable == len(rows) {
				return now
			}
		}
	}
}

func TestAgreesWithSearchingEachMoment(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		in := Input{Alp: random.IntN(6), Cop: random.IntN(6)}
		for range 1 + random.IntN(5) {
			in.Problems = append(in.Problems,
				[]int{random.IntN(10), random.IntN(10), random.IntN(5), random.IntN(5), 1 + random.IntN(4)})
		}
		walked := 0
		for _, step := range Path(Steps(in)) {
			walked += step.Move.Time
		}
		if got, want := Solve(in), search(in); got != want || walked != want {
			t.Fatalf("%v: got %d by a path of %d, want %d", in, got, walked, want)
		}
	}
}
