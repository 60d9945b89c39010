package keys

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

func table(rows ...string) (in Input) {
	for _, row := range rows {
		in.Relation = append(in.Relation, strings.Fields(row))
	}
	return in
}

func TestLimits(t *testing.T) {
	var many []string
	for row := range 21 {
		many = append(many, strconv.Itoa(row))
	}
	limittest.Run(t, []limittest.Row[Input]{
		{Input: table("a")},
		{Input: table(many[:20]...)},
		{Input: table("a b c d e f g az09az09")},
		{Input: table("1 11", "11 1")},
		{Input: table(), Kind: games.ListLength, Where: "relation"},
		{Input: table(many...), Kind: games.ListLength, Where: "relation"},
		{Input: table(""), Kind: games.ListLength, Where: "relation[0]"},
		{Input: table("a b c d e f g h i"), Kind: games.ListLength, Where: "relation[0]"},
		{Input: table("a b", "c"), Kind: games.ListLength, Where: "relation[1]"},
		{Input: table("a b", "c d e"), Kind: games.ListLength, Where: "relation[1]"},
		{Input: Input{[][]string{{""}}}, Kind: games.TextLength, Where: "relation[0][0]"},
		{Input: table("a abcdefghi"), Kind: games.TextLength, Where: "relation[0][1]"},
		{Input: table("a", "B"), Kind: games.BadCharacter, Where: "relation[1][0]"},
		{Input: table("a b", "a c", "a b"), Kind: RepeatedRow, Where: "relation[2]"},
	})
}

func TestPublishedExample(t *testing.T) {
	in := table("100 ryan music 2", "200 apeach math 2", "300 tube computer 3",
		"400 con computer 4", "500 muzi music 3", "600 apeach music 2")
	if got := Solve(in); got != 2 {
		t.Errorf("got %d, want 2", got)
	}
}

func TestStepsGiveTheReasonForEachSet(t *testing.T) {
	want := []Step{
		{Columns: []int{0}, Twins: []int{0, 1}},
		{Columns: []int{1}, Twins: []int{0, 1}},
		{Columns: []int{2}, Twins: []int{0, 2}},
		{Columns: []int{0, 1}, Twins: []int{0, 1}},
		{Columns: []int{0, 2}, IsKey: true, Total: 1},
		{Columns: []int{1, 2}, Twins: []int{0, 2}, Total: 1},
		{Columns: []int{0, 1, 2}, Within: []int{0, 2}, Total: 1},
	}
	if got := Steps(table("a k x", "a k y", "b k x")); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func isUnique(rows [][]string, set int) bool {
	for i, row := range rows {
		for _, other := range rows[:i] {
			differs := false
			for column := range row {
				differs = differs || set>>column&1 == 1 && row[column] != other[column]
			}
			if !differs {
				return false
			}
		}
	}
	return set != 0
}

// A key is unique, and stops being so without any one of its columns.
func TestAgreesWithLeavingOutEachColumn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		var rows [][]string
		width := 1 + random.IntN(6)
		for range 1 + random.IntN(8) {
			row := make([]string, width)
			for column := range row {
				row[column] = strings.Repeat("1", 1+random.IntN(3))
			}
			if !slices.ContainsFunc(rows, func(other []string) bool { return slices.Equal(row, other) }) {
				rows = append(rows, row)
			}
		}
		want := 0
		for set := range 1 << width {
			isKey := isUnique(rows, set)
			for column := range width {
				isKey = isKey && (set>>column&1 == 0 || !isUnique(rows, set^1<<column))
			}
			if isKey {
				want++
			}
		}
		if got := Solve(Input{rows}); got != want {
			t.Fatalf("%v: got %d, want %d", rows, got, want)
		}
	}
}
