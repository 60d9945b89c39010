package banned

import (
	"math/rand/v2"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	users := func(ids ...string) Input { return Input{ids, []string{"*"}} }
	masks := func(masks ...string) Input { return Input{[]string{"a", "az09az09"}, masks} }
	many := strings.Split("abcdefghi", "")
	limittest.Run(t, []limittest.Row[Input]{
		{Input: users("a")},
		{Input: Input{many[:8], slices.Repeat([]string{"*"}, 8)}},
		{Input: masks("az09az0*", "*")},
		{Input: users(), Kind: games.ListLength, Where: "user_id"},
		{Input: users(many...), Kind: games.ListLength, Where: "user_id"},
		{Input: users("a", ""), Kind: games.TextLength, Where: "user_id[1]"},
		{Input: users("a", "123456789"), Kind: games.TextLength, Where: "user_id[1]"},
		{Input: users("A"), Kind: games.BadCharacter, Where: "user_id[0]"},
		{Input: users("*"), Kind: games.BadCharacter, Where: "user_id[0]"},
		{Input: users("a", "b", "a"), Kind: RepeatedID, Where: "user_id[2]"},
		{Input: masks(), Kind: games.ListLength, Where: "banned_id"},
		{Input: masks("*", "*", "*"), Kind: games.ListLength, Where: "banned_id"},
		{Input: masks(""), Kind: games.TextLength, Where: "banned_id[0]"},
		{Input: masks("12345678*"), Kind: games.TextLength, Where: "banned_id[0]"},
		{Input: masks("?*"), Kind: games.BadCharacter, Where: "banned_id[0]"},
		{Input: masks("*", "a"), Kind: NoStar, Where: "banned_id[1]"},
		{Input: masks("**", "*"), Kind: NoUserLeft, Where: "banned_id[0]"},
		{Input: masks("*", "*"), Kind: NoUserLeft, Where: "banned_id[1]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	users := []string{"frodo", "fradi", "crodo", "abc123", "frodoc"}
	examples := map[string]int{
		"fr*d* abc1**":              2,
		"*rodo *rodo ******":        2,
		"fr*d* *rodo ****** ******": 3,
	}
	for masks, want := range examples {
		if got := Solve(Input{users, strings.Fields(masks)}); got != want {
			t.Errorf("%s: got %d, want %d", masks, got, want)
		}
	}
}

func TestStepsCountCrossedPicksOnce(t *testing.T) {
	in := Input{[]string{"ab", "ac", "a"}, []string{"a*", "**"}}
	want := []Step{
		{"a*", []int{0, 1}, []Pick{{0, 0, 0b01, false}, {0, 1, 0b10, false}}, []Set{0b01, 0b10}},
		{"**", []int{0, 1}, []Pick{{0b01, 1, 0b11, false}, {0b10, 0, 0b11, true}}, []Set{0b11}},
	}
	if got := Steps(in); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// assign notes the sorted IDs of every assignment that begins with those taken.
func assign(in Input, taken []string, sets map[string]bool) {
	if len(taken) == len(in.BannedID) {
		sets[strings.Join(slices.Sorted(slices.Values(taken)), " ")] = true
		return
	}
	pattern := strings.ReplaceAll(in.BannedID[len(taken)], "*", "?")
	for _, id := range in.UserID {
		if isMatch, _ := path.Match(pattern, id); isMatch && !slices.Contains(taken, id) {
			assign(in, append(taken, id), sets)
		}
	}
}

func TestAgreesWithTryingEveryAssignment(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	ids := strings.Fields("a 1 aa ab a1 ba bb b1 1a aab aba")
	masks := strings.Fields("* ** ** ** a* b* *a *b *1 a** **b")
	for range 2000 {
		random.Shuffle(len(ids), reflect.Swapper(ids))
		in := Input{UserID: ids[:1+random.IntN(8)]}
		for range 1 + random.IntN(len(in.UserID)) {
			in.BannedID = append(in.BannedID, masks[random.IntN(len(masks))])
		}
		sets := map[string]bool{}
		assign(in, nil, sets)
		err := in.Validate()
		if got := Solve(in); got != len(sets) || (err == nil) != (len(sets) > 0) {
			t.Fatalf("%v: got %d and %v, want %d", in, got, err, len(sets))
		}
	}
}
