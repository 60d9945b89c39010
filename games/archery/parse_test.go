package archery

import (
	"strings"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
	"github.com/starshot/starshot/games/internal/scan"
)

func TestForms(t *testing.T) {
	// @ stands for the counts with commas, and ~ for the same with spaces.
	expand := strings.NewReplacer("@", "3,0,1,2,0,0,0,0,0,0,0", "~", "3 0 1 2 0 0 0 0 0 0 0").Replace
	for input, answer := range map[string]string{
		"[@]": "", "6 [@]": "", "6, [@]": "", "~": "", "6 ~": "", "3 0 1 2 0 0 0 0 0 0": "", "6 [3,0,1,2,0,0,0,0,0,0]": "",
		"solution(6, [@])": "", "answer = solution(6, [@]);": "",
		"n = 6, info = [@]": "", "info: [@], n: 6": "", "(6, (@,))": "",
		"[6,@]": "", "new int[]{@}": "", "int[] info = new int[] {@};": "",
		"n2 = 6; info2 = {@}": "", "int info[11] = {@};": "",
		"[11]int{@}": "", "[...]int32{@}": "", "vec![@]": "",
		"let info: [i32; 11] = [@];": "", "std::array<int, 11> a{@}": "",
		"List.of(@)": "", "intArrayOf(@)": "", "info <- c(@)": "", "var info: [Int] = [@]": "", `{"n": 6, "info": [@]}`: "",
		"Test 12: 6 [@]": "", "입력값 〉 6, [@]": "", "“[@]” # 5": "", "```py\n[@]\n```": "", `\[@\]`: "", "［@］": "", "[@] 6": "",
		"6\t[@]\t[~]": "~", "| 6 | [@] | [-1] |": "-1", "[@] -> -1": "-1", "6 ~\t~": "~", "~ | -1": "-1", "~ [@]": "@",
		"result = [~], info = [@]": "~", "[~] info = [@]": "~", "6 info = 3,0,1,2,0,0,0,0,0,0": "", "1. 6 [@]": "",
	} {
		got, pasted, err := scan.One(expand(input), shape(), read)
		if err != nil || got != (Volley{3, 0, 1, 2}) || pasted != expand(answer) {
			t.Errorf("%q: got %v, %q, %v", input, got, pasted, err)
		}
	}
	if got, err := Parse("5 2 1 1 1 0 0 0 0 0 0"); err != nil || got != (Volley{5, 2, 1, 1, 1}) {
		t.Errorf("eleven bare numbers are the counts: got %v, %v", got, err)
	}
}

func TestRefusals(t *testing.T) {
	matchtest.Refuses(t, Parse, []matchtest.Refusal{
		{" ", games.Empty, 0}, {"[]", CountCount, 2}, {"[2,1,1]", CountCount, 6}, {"[2,1,1", games.Unclosed, 0},
		{"[2,1,1)", games.Unexpected, 6}, {"[1,0,0,0,0,0,0,0,0,0,0,0]", CountCount, 23},
		{"4 [2,1,1,1,0,0,0,0,0,0,0]", WrongN, 0}, {"1 5 [2,1,1,1,0,0,0,0,0,0,0]", games.Unexpected, 2},
		{"[11,0,0,0,0,0,0,0,0,0,0]", TooMany, 1},
		{"[5,5,1,0,0,0,0,0,0,0,0]", TooMany, 5}, {"[0,0,0,0,0,0,0,0,0,0,0]", NoArrows, 1},
		{"[2,-1,1,1,0,0,0,0,0,0,0]", games.Negative, 3}, {"[1.5,1,1,1,0,0,0,0,0,0]", games.NotWhole, 1},
		{"[1e1,0,0,0,0,0,0,0,0,0,0]", games.Unexpected, 2}, {"2 1 1 1 0 0 0 0 0 0 O", games.Unexpected, 20},
		{"[2,,1,1,0,0,0,0,0,0,0]", games.Unexpected, 3}, {"[,1,1,1,0,0,0,0,0,0,0]", games.Unexpected, 1},
		{"2. 1 1 1 0 0 0 0 0 0 0", games.Unexpected, 1}, {"n 4: [2,1,1,1,0,0,0,0,0,0,0]", WrongN, 2},
		{"[l,1,1,1,0,0,0,0,0,0,0]", games.Unexpected, 1},
		{"[2,1,...,0]", games.Unexpected, 5}, {"2-1 1", games.Unexpected, 1},
	})
	matchtest.Refuses(t, func(s string) (Volley, error) { return ParseRings(s, 5) }, []matchtest.Refusal{
		{"10 9", ArrowCount, 4}, {"1 2 3 4 5 6", ArrowCount, 10}, {"10 11 9 8 7", BadRing, 3}, {"-1 1 1 1 1", BadRing, 0},
		{"2 1 1 1 0 0 0 0 0 0 0", NotRings, 0}, {"ten", games.Unexpected, 0}, {"", games.Empty, 0},
	})
}

func TestRings(t *testing.T) {
	for _, input := range []string{"10 10 9 0 7", "7,10,0,10,9", "[１０, 10, 9, 7, 0]"} {
		if got, err := ParseRings(input, 5); err != nil || got != (Volley{2, 1, 0, 1, 10: 1}) {
			t.Errorf("%q: got %v, %v", input, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	matchtest.Fuzz(f, Parse, Volley.String, "5 [2,1,1,1,0,0,0,0,0,0,0] [-1]",
		"n1 = 1; int a[11] = {1,0,0,0,0,0,0,0,0,0}", "1 1 0 0 0 0 0 0 0 0 0 0")
}

func FuzzParseRings(f *testing.F) {
	rings := func(v Volley) (text string) {
		for i, ring := range strings.Fields("10 9 8 7 6 5 4 3 2 1 0") {
			text += strings.Repeat(ring+" ", v[i])
		}
		return text
	}
	matchtest.Fuzz(f, func(s string) (Volley, error) {
		return ParseRings(s, 5)
	}, rings, "10 10 9 8 7", "[0,0,1,2,3]", "10x4 9", "1010987")
}
