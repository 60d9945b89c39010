package gifts

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func TestLimits(t *testing.T) {
	crowd := []string{"a", "b"}
	for i := range 49 {
		crowd = append(crowd, string([]byte{'a' + byte(i/26), 'a' + byte(i%26)}))
	}
	many := slices.Repeat([]string{"a b"}, 10_001)
	among := func(friends ...string) Input { return Input{friends, many[:1]} }
	giving := func(gifts ...string) Input { return Input{crowd[:2], gifts} }
	limittest.Run(t, []limittest.Row[Input]{
		{Input: among("a", "b")},
		{Input: among("a", "b", "abcdefghiz")},
		{Input: Input{crowd[:50], many[1:]}},
		{Input: among("a"), Kind: games.ListLength, Where: "friends"},
		{Input: among(crowd...), Kind: games.ListLength, Where: "friends"},
		{Input: among("a", ""), Kind: games.TextLength, Where: "friends[1]"},
		{Input: among("a", "abcdefghijk"), Kind: games.TextLength, Where: "friends[1]"},
		{Input: among("a", "B"), Kind: games.BadCharacter, Where: "friends[1]"},
		{Input: among("a", "b", "a"), Kind: RepeatedName, Where: "friends[2]"},
		{Input: giving(), Kind: games.ListLength, Where: "gifts"},
		{Input: giving(many...), Kind: games.ListLength, Where: "gifts"},
		{Input: giving("a"), Kind: games.BadForm, Where: "gifts[0]"},
		{Input: giving(" b"), Kind: games.BadForm, Where: "gifts[0]"},
		{Input: giving("a  b"), Kind: games.BadForm, Where: "gifts[0]"},
		{Input: giving("c a"), Kind: UnknownName, Where: "gifts[0]"},
		{Input: giving("a b", "a c"), Kind: UnknownName, Where: "gifts[1]"},
		{Input: giving("a a"), Kind: ToOneself, Where: "gifts[0]"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[int]Input{
		2: {
			[]string{"muzi", "ryan", "frodo", "neo"},
			[]string{
				"muzi frodo", "muzi frodo", "ryan muzi", "ryan muzi",
				"ryan muzi", "frodo muzi", "frodo ryan", "neo muzi",
			},
		},
		4: {
			[]string{"joy", "brad", "alessandro", "conan", "david"},
			[]string{"alessandro brad", "alessandro joy", "alessandro conan", "david alessandro", "alessandro david"},
		},
		0: {[]string{"a", "b", "c"}, []string{"a b", "b a", "c a", "a c", "a c", "c a"}},
	} {
		if got := Solve(in); got != want {
			t.Errorf("%v: got %d, want %d", in, got, want)
		}
	}
}

func TestStepsSayWhatSettledEachPair(t *testing.T) {
	var got []Step
	for step := range Steps(Input{[]string{"a", "b", "c"}, []string{"a b"}}) {
		step.Wins = slices.Clone(step.Wins)
		got = append(got, step)
	}
	want := []Step{
		{Pair: [2]int{0, 1}, Gave: [2]int{1, 0}, Indexes: [2]int{1, -1}, Winner: 0, Wins: []int{1, 0, 0}},
		{Pair: [2]int{0, 2}, Indexes: [2]int{1, 0}, ByIndex: true, Winner: 0, Wins: []int{2, 0, 0}},
		{Pair: [2]int{1, 2}, Indexes: [2]int{-1, 0}, ByIndex: true, Winner: 2, Wins: []int{2, 0, 1}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Names have one letter here, so they can be counted in the text of all the gifts.
func TestAgreesWithRereadingTheGiftsForEachPair(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		in := Input{Friends: strings.Fields("d a e b c")[:2+random.IntN(4)]}
		for range 1 + random.IntN(12) {
			order := random.Perm(len(in.Friends))
			in.Gifts = append(in.Gifts, in.Friends[order[0]]+" "+in.Friends[order[1]])
		}
		count := func(part string) int { return strings.Count(strings.Join(in.Gifts, ","), part) }
		index := func(name string) int { return count(name+" ") - count(" "+name) }
		want := 0
		for _, name := range in.Friends {
			received := 0
			for _, other := range in.Friends {
				gave, got := count(name+" "+other), count(other+" "+name)
				if gave > got || gave == got && index(name) > index(other) {
					received++
				}
			}
			want = max(want, received)
		}
		if got := Solve(in); got != want {
			t.Fatalf("%v: got %d, want %d", in, got, want)
		}
	}
}
