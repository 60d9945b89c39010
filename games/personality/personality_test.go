package personality

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func asked(survey string, choices ...int) Input { return Input{strings.Fields(survey), choices} }

func TestLimits(t *testing.T) {
	many := func(count int) Input {
		return asked(strings.Repeat("RT ", count), slices.Repeat([]int{4}, count)...)
	}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: many(1)},
		{Input: many(1000)},
		{Input: asked("RT TR CF FC JM MJ AN NA", 1, 2, 3, 4, 5, 6, 7, 7)},
		{Input: many(0), Kind: games.ListLength, Where: "survey"},
		{Input: many(1001), Kind: games.ListLength, Where: "survey"},
		{Input: asked("RT RC", 1, 1), Kind: games.BadForm, Where: "survey[1]"},
		{Input: asked("rt", 1), Kind: games.BadForm, Where: "survey[0]"},
		{Input: asked("RT CF", 1), Kind: games.ListLength, Where: "choices"},
		{Input: asked("RT", 1, 1), Kind: games.ListLength, Where: "choices"},
		{Input: asked("RT", 0), Kind: games.OutOfRange, Where: "choices[0]"},
		{Input: asked("RT", 8), Kind: games.OutOfRange, Where: "choices[0]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[string]Input{
		"TCMA": asked("AN CF MJ RT NA", 5, 3, 2, 7, 5),
		"RCJA": asked("TR RT TR", 7, 1, 3),
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %s, want %s", in, got, want)
		}
	}
}

func TestMirroredAnswersPullAlike(t *testing.T) {
	want := []Step{
		{"TR", 7, 0, 'R', 3, Ropes{-3}},
		{"RT", 1, 0, 'R', 3, Ropes{-6}},
		{"NA", 4, 3, 0, 0, Ropes{-6}},
	}
	if got := slices.Collect(Steps(asked("TR RT NA", 7, 1, 4))); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAgreesWithScoringEachLetter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	questions := strings.Fields("RT CF JM AN TR FC MJ NA")
	for range 2000 {
		var in Input
		points := map[byte]int{}
		for range 1 + random.IntN(12) {
			question := questions[random.IntN(8)]
			choice := 1 + random.IntN(7)
			in.Survey = append(in.Survey, question)
			in.Choices = append(in.Choices, choice)
			points[question[0]] += []int{3, 2, 1, 0, 0, 0, 0}[choice-1]
			points[question[1]] += []int{0, 0, 0, 0, 1, 2, 3}[choice-1]
		}
		want := ""
		for _, scale := range questions[:4] {
			if points[scale[0]] >= points[scale[1]] {
				want += scale[:1]
			} else {
				want += scale[1:]
			}
		}
		if got := Solve(in); got != want {
			t.Fatalf("%v: got %s, want %s", in, got, want)
		}
	}
}
