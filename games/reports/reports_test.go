package reports

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

// users lists so many IDs, of which the first are a and b.
func users(count int) []string {
	ids := []string{"a", "b"}
	for i := range rune(count) {
		ids = append(ids, string([]rune{'a' + i/676, 'a' + i/26%26, 'a' + i%26}))
	}
	return ids[:count]
}

func TestLimits(t *testing.T) {
	two, one := users(2), []string{"a b"}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: Input{two, one, 1}},
		{Input: Input{users(1000), slices.Repeat(one, 200_000), 200}},
		{Input: Input{[]string{"aaaaaaaaaa", "zzzzzzzzzz"}, []string{"aaaaaaaaaa zzzzzzzzzz"}, 1}},
		{Input: Input{users(1), one, 1}, Kind: games.ListLength, Where: "id_list"},
		{Input: Input{users(1001), one, 1}, Kind: games.ListLength, Where: "id_list"},
		{Input: Input{[]string{"a", "b", ""}, one, 1}, Kind: games.TextLength, Where: "id_list[2]"},
		{Input: Input{[]string{"a", "b", "abcdefghijk"}, one, 1}, Kind: games.TextLength, Where: "id_list[2]"},
		{Input: Input{[]string{"a", "B"}, one, 1}, Kind: games.BadCharacter, Where: "id_list[1]"},
		{Input: Input{[]string{"a", "b", "a"}, one, 1}, Kind: RepeatedID, Where: "id_list[2]"},
		{Input: Input{two, nil, 1}, Kind: games.ListLength, Where: "report"},
		{Input: Input{two, slices.Repeat(one, 200_001), 1}, Kind: games.ListLength, Where: "report"},
		{Input: Input{two, []string{"a b", "a"}, 1}, Kind: games.BadForm, Where: "report[1]"},
		{Input: Input{two, []string{" b"}, 1}, Kind: games.BadForm, Where: "report[0]"},
		{Input: Input{two, []string{"a  b"}, 1}, Kind: games.BadForm, Where: "report[0]"},
		{Input: Input{two, []string{"c b"}, 1}, Kind: UnknownID, Where: "report[0]"},
		{Input: Input{two, []string{"a c"}, 1}, Kind: UnknownID, Where: "report[0]"},
		{Input: Input{two, []string{"a a"}, 1}, Kind: SelfReport, Where: "report[0]"},
		{Input: Input{two, one, 0}, Kind: games.OutOfRange, Where: "k"},
		{Input: Input{two, one, 201}, Kind: games.OutOfRange, Where: "k"},
	})
}

func TestAgreesWithLookingForEachPair(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		in := Input{IDList: []string{"b", "ab", "a", "bb", "c"}[:2+random.IntN(4)], K: 1 + random.IntN(4)}
		for range 1 + random.IntN(15) {
			order := random.Perm(len(in.IDList))
			in.Report = append(in.Report, in.IDList[order[0]]+" "+in.IDList[order[1]])
		}
		want := make([]int, len(in.IDList))
		for _, target := range in.IDList {
			spares := func(id string) bool { return !slices.Contains(in.Report, id+" "+target) }
			reporters := slices.DeleteFunc(slices.Clone(in.IDList), spares)
			for i, id := range in.IDList {
				if len(reporters) >= in.K && !spares(id) {
					want[i]++
				}
			}
		}
		if got := Solve(in); !slices.Equal(got, want) {
			t.Fatalf("%q: got %v, want %v", in.Report, got, want)
		}
	}
}
