package archery

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
	"github.com/starshot/starshot/games/internal/scan"
)

// ones is a count of 1 and then zeros, of the given length in all.
func ones(length int) string { return "1" + strings.Repeat(",0", length-1) }

func TestLimitsOfAnInput(t *testing.T) {
	for input, want := range map[string]Volley{
		"[" + ones(10) + "]": {1}, "[" + ones(11) + "]": {1},
		"[10,0,0,0,0,0,0,0,0,0,0]": {10}, "[5,0,0,0,0,0,0,0,0,0,5]": {5, 10: 5},
	} {
		if got, err := Parse(input); err != nil || got != want {
			t.Errorf("%s: got %v, %v", input, got, err)
		}
	}
	matchtest.Explains(t, Parse, map[string]games.InputError{
		"[" + ones(9) + "]":         {Kind: CountCount, Pos: 18, Got: 9, Want: 11},
		"[" + ones(12) + "]":        {Kind: CountCount, Pos: 23, Text: "0", Got: 12, Want: 11},
		"1 [1," + ones(11) + "]":    {Kind: CountCount, Pos: 25, Text: "0", Got: 12, Want: 11},
		"n=1 [1," + ones(11) + "]":  {Kind: CountCount, Pos: 27, Text: "0", Got: 12, Want: 11},
		"2," + ones(11):             {Kind: WrongN, Text: "2", Got: 1, Want: 2},
		"[5,0,0,0,0,0,0,0,0,0,6]":   {Kind: TooMany, Pos: 21, Text: "6", Got: 11, Want: 10},
		"0 [0,0,0,0,0,0,0,0,0,0,0]": {Kind: NoArrows, Pos: 3, Text: "0", Want: 1},
		ones(10) + ",-1":            {Kind: games.Negative, Pos: 20, Text: "-1"},
	})
}

func TestLimitsOfAListThatResemblesAnInput(t *testing.T) {
	for list, want := range map[string]int{
		"[" + ones(8) + "]": 1, "[" + ones(9) + "]": 2, "[" + ones(13) + "]": 2, "[" + ones(14) + "]": 1, ones(14): 2,
		"[0,0,0,0,0,0,0,0,0,0,0]": 1,
	} {
		if cases, _ := Find("try " + list + " and then solution(1, [" + ones(11) + "])"); len(cases) != want {
			t.Errorf("%s: %d cases, want %d", list, len(cases), want)
		}
	}
}

func TestLimitsOfAPastedAnswer(t *testing.T) {
	for answer, want := range map[string]string{"[-1]": "-1", "[1]": "", "[-1,0]": "", "[1,0]": "", "[1,0,0]": "1,0,0"} {
		if _, got, err := scan.One("solution(1, ["+ones(11)+"]) == "+answer, shape(), read); err != nil || got != want {
			t.Errorf("%s: got %q, %v", answer, got, err)
		}
	}
	for input, want := range map[string]string{
		ones(11) + "," + ones(11): ones(11), "1," + ones(11) + "," + ones(11): ones(11), ones(11) + ",-1": "-1",
	} {
		if apeach, got, err := scan.One(input, shape(), read); err != nil || apeach != (Volley{1}) || got != want {
			t.Errorf("%s: got %v, %q, %v", input, apeach, got, err)
		}
	}
}

func TestParseAnswer(t *testing.T) {
	for input, want := range map[string]Volley{
		"[-1]": {}, "-1": {}, ones(10): {1}, "[0,2,0,0,0,0,0,0,0,0,9]": {1: 2, 10: 9},
	} {
		if got, wins, err := ParseAnswer(input); err != nil || got != want || wins != (want != Volley{}) {
			t.Errorf("%s: got %v, %v, %v", input, got, wins, err)
		}
	}
	matchtest.Refuses(t, func(s string) (Volley, error) {
		ryan, _, err := ParseAnswer(s)
		return ryan, err
	}, []matchtest.Refusal{{"[1,0", games.Unclosed, 0}})
	for _, input := range []string{"", "[]", "[1]", "[-2]", "[-1,0]", ones(9), ones(12)} {
		if _, wins, err := ParseAnswer(input); err == nil || wins {
			t.Errorf("%q: got %v, %v", input, wins, err)
		}
	}
}

func TestLimitsOfTypedRings(t *testing.T) {
	matchtest.Explains(t, func(s string) (Volley, error) { return ParseRings(s, 10) }, map[string]games.InputError{
		"10x9":                    {Kind: ArrowCount, Pos: 4, Got: 9, Want: 10},
		"10x10 9":                 {Kind: ArrowCount, Pos: 6, Text: "9", Got: 11, Want: 10},
		"10x11":                   {Kind: TooMany, Pos: 3, Text: "11", Got: 11, Want: 10},
		"11x10":                   {Kind: BadRing, Text: "11", Got: 11, Want: 10},
		"11":                      {Kind: BadRing, Text: "11", Got: 11, Want: 10},
		"-1":                      {Kind: BadRing, Text: "-1", Got: -1, Want: 10},
		"9 9 9 9 9 9 9 9 9 9 9":   {Kind: ArrowCount, Pos: 20, Text: "9", Got: 11, Want: 10},
		"1 1 1 1 1 1 1 1 1 1 0":   {Kind: NotRings, Text: "1", Got: 11, Want: 10},
		"1 1 1 1 1 1 1 1 1 1 0 0": {Kind: ArrowCount, Pos: 20, Text: "0", Got: 12, Want: 10},
		"1099999999":              {Kind: TenOrTwo, Text: "1099999999", Got: 9, Want: 10},
		"109999999":               {Kind: ArrowCount, Pos: 9, Got: 8, Want: 10},
		"10x10 9x":                {Kind: games.Unexpected, Pos: 2, Text: "x10"},
	})
}

func TestAMatchHasEndsOfFiveSevenAndTenArrows(t *testing.T) {
	if got := []int{ArrowsIn(0), ArrowsIn(1), ArrowsIn(2), ArrowsIn(3),
		ArrowsIn(4)}; !slices.Equal(got, []int{0, 5, 7, 10, 0}) {
		t.Fatalf("got %v", got)
	}
	m := NewMatch(2)
	for end, arrows := range []int{5, 7, 10} {
		for count := arrows - 1; count <= arrows+1; count++ {
			if got := m.Legal(0, Volley{count}.Move()); got != (count == arrows) {
				t.Errorf("end %d: %d arrows are legal: %v", end+1, count, got)
			}
		}
		if m.Legal(0, Volley{arrows}.Move()|1<<volleyBits) {
			t.Errorf("end %d: a move with a stray bit is legal", end+1)
		}
		m.Play(map[int]games.Move{0: Volley{arrows}.Move(), 1: Volley{arrows + 1}.Move()}, nil)
		if got := m.End(end + 1); !slices.Equal(got, End{{arrows}, {}}) {
			t.Errorf("end %d is %v", end+1, got)
		}
	}
	m.Play(map[int]games.Move{0: 0}, nil)
	if m.Round() != 4 || m.Turn(0) != games.Done || m.Score(0).Points != 30 {
		t.Errorf("after the last end: round %d, turn %v, score %v", m.Round(), m.Turn(0), m.Score(0))
	}
}

func TestLimitsOfAStoredMatch(t *testing.T) {
	ends := func(moves string) string { return fmt.Sprintf(`{"seats":2,"ends":[%s]}`, moves) }
	matchtest.Loads(t, LoadMatch, map[string]bool{
		ends(`[5,5],[7,7],[10,0]`): true, ends(`[5,5],[7,7],[10,0],[0,0]`): false,
		ends(`[5]`): false, ends(`[5,5,5]`): false, ends(`[5,4]`): false, ends(`[5,6]`): false, ends(`[5,0],[7,7]`): false,
	})
}

func TestLimitsOfAStoredPuzzle(t *testing.T) {
	matchtest.Loads(t, LoadPuzzle, map[string]bool{`[5,5]`: true, `[5,6]`: false, `[8,-1]`: false})
}

func TestPuzzlesHaveSevenToTenArrows(t *testing.T) {
	random, seen := matchtest.Random(4), map[int]bool{}
	for range 100 {
		seen[NewPuzzle(random).Apeach().Arrows()] = true
	}
	if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, []int{7, 8, 9, 10}) {
		t.Errorf("got %v", got)
	}
}
