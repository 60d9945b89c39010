package applicants

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	const person = "cpp backend junior pizza "
	const anyone = "- and - and - and - "
	people := slices.Repeat([]string{person + "1"}, 50_001)
	queries := slices.Repeat([]string{anyone + "1"}, 100_001)
	info := func(text string) Input { return Input{[]string{text}, queries[:1]} }
	query := func(text string) Input { return Input{people[:1], []string{text}} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{people[1:], queries[1:]}},
		{Input: info(person + "100000")},
		{Input: query(anyone + "100000")},
		{Input: Input{nil, queries[:1]}, Kind: games.ListLength, Where: "info"},
		{Input: Input{people, queries[:1]}, Kind: games.ListLength, Where: "info"},
		{Input: Input{people[:1], nil}, Kind: games.ListLength, Where: "query"},
		{Input: Input{people[:1], queries}, Kind: games.ListLength, Where: "query"},
		{Input: info(person + "0"), Kind: BadScore, Where: "info[0]"},
		{Input: info(person + "100001"), Kind: BadScore, Where: "info[0]"},
		{Input: query(anyone + "0"), Kind: BadScore, Where: "query[0]"},
		{Input: query(anyone + "100001"), Kind: BadScore, Where: "query[0]"},
		{Input: info(person), Kind: games.BadForm, Where: "info[0]"},
		{Input: info(person + "+1"), Kind: games.BadForm, Where: "info[0]"},
		{Input: info(person + " 1"), Kind: games.BadForm, Where: "info[0]"},
		{Input: info("go backend junior pizza 1"), Kind: games.BadForm, Where: "info[0]"},
		{Input: info("cpp junior backend pizza 1"), Kind: games.BadForm, Where: "info[0]"},
		{Input: info("cpp backend junior - 1"), Kind: games.BadForm, Where: "info[0]"},
		{Input: query(person + "1"), Kind: games.BadForm, Where: "query[0]"},
		{Input: query(anyone + "-"), Kind: games.BadForm, Where: "query[0]"},
		{Input: query(anyone + "and 1"), Kind: games.BadForm, Where: "query[0]"},
	})
}

func example() Input {
	return Input{[]string{
		"java backend junior pizza 150", "python frontend senior chicken 210",
		"python frontend senior chicken 150", "cpp backend senior pizza 260",
		"java backend junior chicken 80", "python backend senior chicken 50",
	}, []string{
		"java and backend and junior and pizza 100", "python and frontend and senior and chicken 200",
		"cpp and - and senior and pizza 250", "- and backend and senior and - 150",
		"- and - and - and chicken 100", "- and - and - and - 150",
	}}
}

func TestPublishedExample(t *testing.T) {
	if got := Solve(example()); !slices.Equal(got, []int{1, 1, 1, 1, 2, 4}) {
		t.Errorf("got %v", got)
	}
}

func TestAStepShowsItsSearch(t *testing.T) {
	in := example()
	in.Query = in.Query[4:5]
	want := []Step{{
		Pattern: Pattern{"-", "-", "-", "chicken"},
		Least:   100,
		Scores:  []int{50, 80, 150, 210},
		Probes:  []Probe{{0, 2, 4, true}, {0, 1, 2, false}},
		Cut:     2,
		Count:   2,
	}}
	if got := slices.Collect(Steps(in)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDrawersHoldWhatIsFiled(t *testing.T) {
	filed := map[Pattern][]int{}
	for filing := range Filings(example()) {
		for _, drawer := range filing.Drawers {
			filed[drawer] = append(filed[drawer], filing.Score)
		}
	}
	for step := range Steps(example()) {
		if want := slices.Sorted(slices.Values(filed[step.Pattern])); !slices.Equal(step.Scores, want) {
			t.Errorf("%v: got %v, want %v", step.Pattern, step.Scores, want)
		}
	}
}

func TestAgreesWithCheckingEveryApplicant(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	pick := func() (words []string) {
		for _, field := range vocabulary {
			words = append(words, field[1+random.IntN(len(field)-1)])
		}
		return words
	}
	for range 200 {
		var in Input
		scores := make([]int, 1+random.IntN(20))
		for i := range scores {
			scores[i] = 1 + random.IntN(12)
			in.Info = append(in.Info, fmt.Sprint(strings.Join(pick(), " "), " ", scores[i]))
		}
		want := make([]int, 10)
		for i := range want {
			words := pick()
			for range random.IntN(8) {
				words[random.IntN(4)] = "-"
			}
			least := 1 + random.IntN(13)
			in.Query = append(in.Query, fmt.Sprint(strings.Join(words, " and "), " ", least))
			for person, text := range in.Info {
				lacks := func(word string) bool { return word != "-" && !strings.Contains(text, word) }
				if scores[person] >= least && !slices.ContainsFunc(words, lacks) {
					want[i]++
				}
			}
		}
		if got := Solve(in); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", in, got, want)
		}
	}
}
