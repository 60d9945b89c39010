package scan

import (
	"slices"
	"testing"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/internal/matchtest"
)

func TestCleanKeepsEveryRuneInItsPlace(t *testing.T) {
	for input, want := range map[string]string{
		"！～\uff00｟":                 "!~\uff00｟",
		"a\rb\u00a0c\u200bd\te\n":   "a b c d\te\n",
		"'`“−、∗→":                   `"""-,*=`,
		`a http://x/1 "https://y"b`: `a            "         "b`,
		"&lt;&#42;":                 "<   *    ",
		"&nope; &lt &":              "&nope; &lt &",
		"<B>1</B><br/>2<sup>3":      "   1    \n    2^    3",
		`<td data-x="1">` + "\n2":   "\t               2",
		"a<b && c>d":                "a<b && c>d",
		"a<b c>d":                   "a<b c>d",
		"<x>1 <b":                   "<x>1 <b",
		"1S<em>2T</em>":             "1S*   2T*    ",
		"1S<em>2<b>T</em>":          "1S*   2   T*    ",
		"S<em>2T</em>":              "S    2T     ",
		"1S<b>2T</b>":               "1S   2T    ",
		"실행 결과 1 출력 2 입력값 3 실행 결과 출력 4": "실행 결과 1      입력값 3 실행 결과     ",
	} {
		if got, err := clean(input); err != nil || string(got) != want {
			t.Errorf("%q: got %q, %v; want %q", input, string(got), err, want)
		}
	}
}

func TestLimitOfAnEntity(t *testing.T) {
	for input, want := range map[string]rune{"&#00000042;": '*', "&#000000042;": '&'} {
		if got, _ := clean(input); got[0] != want {
			t.Errorf("%s reads as %q", input, string(got))
		}
	}
}

func TestNumbers(t *testing.T) {
	for _, input := range []string{"1 200", "1,200", "[1, 200]", "rings: 1 200",
		"my rings 1 200.", "1 200 // 3", "1 /* 3 */ 200", "1 200 -- 3", `1\n200`} {
		_, numbers, err := Numbers(input)
		if err != nil || !slices.EqualFunc(numbers, []int{1, 200}, func(n Number, want int) bool { return n.Value == want }) {
			t.Errorf("%q: got %v, %v", input, numbers, err)
		}
	}
	read := func(input string) ([]Number, error) {
		_, numbers, err := Numbers(input)
		return numbers, err
	}
	matchtest.Explains(t, read, map[string]games.InputError{
		"1 x":         {Kind: games.Unexpected, Pos: 2, Text: "x"},
		"x, 1":        {Kind: games.Unexpected, Text: "x"},
		"1 2]":        {Kind: games.Unexpected, Pos: 3, Text: "]"},
		"1. 2":        {Kind: games.Unexpected, Pos: 1, Text: "."},
		"1 + 2":       {Kind: games.Unexpected, Pos: 2, Text: "+"},
		"[1,2] 3":     {Kind: games.Unexpected, Pos: 6, Text: "3"},
		"3 [1,2]":     {Kind: games.Unexpected, Pos: 2, Text: "["},
		"[1,2)":       {Kind: games.Unexpected, Pos: 4, Text: ")"},
		"[1,2":        {Kind: games.Unclosed, Text: "[", Got: 2},
		"1 .5":        {Kind: games.Unexpected, Pos: 2, Text: "."},
		"1.25 3":      {Kind: games.NotWhole, Text: "1.25"},
		"// only 1 2": {Kind: games.Empty, Pos: 11},
	})
}

func TestWordsThatCompare(t *testing.T) {
	for word, want := range map[string]bool{
		"toequal": true, "should_be": true, "notequal": false, "lessthanorequal": false, "assertequal": false, "sum": false,
	} {
		if isMatcher(word) != want {
			t.Errorf("%s is a matcher: %v", word, !want)
		}
	}
	for function, want := range map[string]bool{
		"solution": true, "solve2": true, "sol": true, "test_solution": false, "checksolution": false,
		"verifysolution": false, "assertsolution": false, "resolve": false,
	} {
		if isSolver(function) != want {
			t.Errorf("%s is a solver: %v", function, !want)
		}
	}
}

func TestTheWordBeforeChangesWhoseAnswerItIs(t *testing.T) {
	for phrase, want := range map[[2]string]side{
		{"the", "result"}: eitherSide, {"my", "result"}: actualSide, {"my", "code"}: noSide,
		{"expected", "output"}: expectedSide, {"actual", "result"}: actualSide, {"got", "expected"}: expectedSide,
		{"result", "got"}: actualSide, {"expected", "code"}: noSide, {"but", "was"}: actualSide, {"but", "then"}: noSide,
	} {
		if got := sideOfPhrase(phrase[0], phrase[1]); got != want {
			t.Errorf("%v: got %d, want %d", phrase, got, want)
		}
	}
}
