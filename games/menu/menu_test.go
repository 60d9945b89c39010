package menu

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func input(orders string, course ...int) Input { return Input{strings.Fields(orders), course} }

func TestLimits(t *testing.T) {
	limittest.Run(t, []limittest.Row[Input]{
		{Input: input("AZ ZA", 2, 3, 4, 5, 6, 7, 8, 9, 10)},
		{Input: input(strings.Repeat("ABCDEFGHIJ ", 20), 10)},
		{Input: input("AB", 2), Kind: games.ListLength, Where: "orders"},
		{Input: input(strings.Repeat("AB ", 21), 2), Kind: games.ListLength, Where: "orders"},
		{Input: input("AB A", 2), Kind: games.TextLength, Where: "orders[1]"},
		{Input: input("AB ABCDEFGHIJK", 2), Kind: games.TextLength, Where: "orders[1]"},
		{Input: input("AB Ab", 2), Kind: games.BadCharacter, Where: "orders[1]"},
		{Input: input("AB ABA", 2), Kind: RepeatedDish, Where: "orders[1]"},
		{Input: input("AB AB"), Kind: games.ListLength, Where: "course"},
		{Input: input("AB AB", make([]int, 11)...), Kind: games.ListLength, Where: "course"},
		{Input: input("AB AB", 1), Kind: games.OutOfRange, Where: "course[0]"},
		{Input: input("AB AB", 2, 11), Kind: games.OutOfRange, Where: "course[1]"},
		{Input: input("AB AB", 2, 2), Kind: NotAscending, Where: "course[1]"},
		{Input: input("AB AB", 3, 2), Kind: NotAscending, Where: "course[1]"},
		{Input: input("ABC ABD", 3), Kind: NothingChosen, Where: "orders"},
	})
}

func TestPublishedExamples(t *testing.T) {
	for want, in := range map[string]Input{
		"AC ACDE BCFG CDE":  input("ABCFG AC CDE ACDE BCFG ACDEH", 2, 3, 4),
		"ACD AD ADE CD XYZ": input("ABCDE AB CD ADE XYZ XYZ ACD", 2, 3, 5),
		"WX XY":             input("XYZ XWY WXA", 2, 3, 4),
	} {
		if got := strings.Join(Solve(in), " "); got != want {
			t.Errorf("%v: got %s, want %s", in, got, want)
		}
	}
}

func TestStepsHoldEveryTally(t *testing.T) {
	want := []Step{
		{2, []Tally{{"BC", []int{0, 1}}, {"AB", []int{0}}, {"AC", []int{0}}}, 1},
		{3, []Tally{{"ABC", []int{0}}}, 0},
		{4, []Tally{}, 0},
	}
	if got := Steps(input("CAB BC", 2, 3, 4)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAgreesWithTryingEverySetOfDishes(t *testing.T) {
	const dishes = "ABCDEF"
	sets := []string{""}
	for _, dish := range dishes {
		for _, set := range sets {
			sets = append(sets, set+string(dish))
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		in := Input{Course: []int{2 + random.IntN(2), 4 + random.IntN(3)}}
		counts := map[string]int{}
		highest := map[int]int{}
		for range 2 + random.IntN(5) {
			order := ""
			for _, dish := range random.Perm(len(dishes))[:2+random.IntN(5)] {
				order += dishes[dish : dish+1]
			}
			in.Orders = append(in.Orders, order)
			for _, set := range sets {
				if strings.Trim(set, order) == "" {
					counts[set]++
					highest[len(set)] = max(highest[len(set)], counts[set])
				}
			}
		}
		var want []string
		for set, count := range counts {
			if slices.Contains(in.Course, len(set)) && count >= 2 && count == highest[len(set)] {
				want = append(want, set)
			}
		}
		slices.Sort(want)
		if err := in.Validate(); (err == nil) != (len(want) > 0) {
			t.Fatalf("%v: got %v for the menu %v", in, err, want)
		}
		if got := Solve(in); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", in, got, want)
		}
	}
}
