package tuple

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/limit/limittest"
)

// describe makes a tuple of distinct numbers, and writes its sets and their members in any order.
func describe(random *rand.Rand, count int) (in Input, elements []int) {
	for _, number := range random.Perm(3 * count)[:count] {
		elements = append(elements, number+1)
	}
	var sets []string
	for _, last := range random.Perm(count) {
		var members []string
		for _, i := range random.Perm(last + 1) {
			members = append(members, strconv.Itoa(elements[i]))
		}
		sets = append(sets, "{"+strings.Join(members, ",")+"}")
	}
	return Input{"{" + strings.Join(sets, ",") + "}"}, elements
}

func TestLimits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	most, _ := describe(random, 500)
	tooMany, _ := describe(random, 501)
	rows := []limittest.Row[Input]{{Input: Input{"{{1}}"}}, {Input: Input{"{{100000}}"}}, {Input: most}}
	for kind, texts := range map[games.Kind][]string{
		games.TextLength:   {"{{}}", strings.Repeat("{", 1_000_001)},
		games.BadCharacter: {"{{1}, {1,2}}", "{{-1}}"},
		// No valid input is as long as the limit, but it is not the length that is at fault.
		Misplaced:  {strings.Repeat("{", 1_000_000), "{1,2}", "{{1},{}}", "{{1,}}", "{{1}{1,2}}", "{{1}}}", "1{{1}}"},
		CutShort:   {"{{123", "{{12}", "{{1},"},
		BadElement: {"{{0}}", "{{07}}", "{{100001}}", "{{18446744073709551617}}"},
		TooMany:    {tooMany.S},
		NoSize:     {"{{1,2}}", "{{1},{1}}", "{{1},{1,2,3}}"},
		Repeated:   {"{{4},{4,4}}"},
		NotNested:  {"{{1},{2,3}}", "{{1},{1,2},{1,3,4}}"},
	} {
		for _, text := range texts {
			rows = append(rows, limittest.Row[Input]{Input: Input{text}, Kind: kind, Where: "s"})
		}
	}
	limittest.Run(t, rows)
}

func TestRecoversTheTupleThatWasDescribed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		in, want := describe(random, 1+random.IntN(15))
		if got, err := Solve(in), in.Validate(); !slices.Equal(got, want) || err != nil {
			t.Fatalf("%v: got %v and %v, want %v", in, got, err, want)
		}
	}
}
