package paste

import (
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/signature"
)

func TestADefinitionDeclaresItsParameters(t *testing.T) {
	for text, want := range map[string]bool{
		"def solution(cacheSize, cities):":                           true,
		"const solution = function (cacheSize, cities) {":            true,
		"solution = (cache_size, cities) => 0":                       true,
		"int solution(map<int, int> cacheSize, pair<a, b> cities) {": true,
		"vector<int> solution(int cacheSize, vector<string> cities)": true,
		"def solution(cacheSize, cities, more):":                     false,
		"def solution(cities, cacheSize):":                           false,
		"return solution(cacheSize, cities)":                         false,
		"assert solution(cacheSize, cities)":                         false,
		"x = solution(cacheSize, cities)":                            false,
		"my solution for f(cacheSize, cities)":                       false,
		"solution = a b c d e f g h i j (cacheSize, cities)":         false,
	} {
		if got := New(text).Declares(signature.For[cache, int]()); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestOnlyTheLastParameterIsAMention(t *testing.T) {
	for text, want := range map[string]bool{"my cities": true, "my cacheSize": false, "": false} {
		if got := New(text).Mentions(signature.For[cache, int]()); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestAVariableHasItsLastLiveValue(t *testing.T) {
	check(t, signature.For[numbers, int](), "1 2",
		"a = 1\n# a = 5\nsolution(a, 2)", "a = 1\n/* x\na = 5 */ solution(a, 2)", "a = 5 /* */\na = 1\nsolution(a, 2)",
		"x = 0 # 5\na = 1\nsolution(a, 2)", "a: int = 1\nsolution(a, 2)", "a =\n\t1\nsolution(\n\ta,\n\t2)",
		"a = 1\nprint(a)\nsolution(a, 2)", "n = 1, k = 2", "n = 1,k = 2", `"n" 5 "k" 6 {"n": 1, "k": 2}`,
		"def solution(5, 6)\nsolution(1, 2)", "function solution(5, 6)\nsolution(1, 2)")
}

func TestAnAssertionReachesBackToTheStartOfItsStatement(t *testing.T) {
	s := signature.For[numbers, int]()
	check(t, s, "1 2=3", "not\nsolution(1, 2) == 3", "not; solution(1, 2) == 3", "false, solution(1, 2) == 3",
		"not a b c d e f g solution(1, 2) == 3")
	check(t, s, "1 2", "!solution(1, 2) == 3", "not a b c d e f solution(1, 2) == 3",
		"assertLessThanOrEqual(solution(1, 2), 3)", "equal x solution(1, 2), 3", "equal(3 : solution(1, 2))",
		"f(solution(1, 2)) : toBe(3)")
}

func TestEachCaseOfAReportHasItsOwnAnswers(t *testing.T) {
	s := signature.For[numbers, int]()
	check(t, s, "1 2; 3 4?7", "n: 1\nk: 2\nn: 3\nk: 4\nExpected: 7")
	check(t, s, "1 2", "n: 1\nk: 2\n종료 코드: 7")
}

func TestATablesHeaderIsALineOfNames(t *testing.T) {
	s := signature.For[numbers, int]()
	check(t, s, "2 1", "k n\n1 2", "k n result\n1 2")
	check(t, s, "1 2", "k = n\n1 2", "k; n\n1 2", "solution k n\n1 2")
	check(t, s, "1 2=3", "1 2 3")
	check(t, signature.For[oneString, int](), `"a"=1`, "s\tresult\n\"a\"\t1")
	check(t, signature.For[grid, int](), `[[1]] "left"`, "[[1]],\nleft")
}

func TestAStringsContentIsReadAsItsLanguageWould(t *testing.T) {
	check(t, signature.For[cache, int](), `2 ["a_b"]`, `2 ["a\_b"]`, "2\u00a0[\"a_b\"]")
	check(t, signature.For[cache, int](), "arguments@0", `2 "[""a""] x"`, `n + 2 ["a"]`)
	check(t, signature.For[grid, int](), `[[],[]] "a"`, `[[],[]] "a"`)
	for text, want := range map[string]signature.Value{"[True, FALSE]": "[true,false]", "[truth]": ""} {
		if got, _ := ReadAnswer(text, signature.List(signature.Bool)); got != want {
			t.Errorf("%s: got %s", text, got)
		}
	}
	if got, _ := ReadAnswer("[[],[[]],[]]", signature.Type{Base: signature.Int, Depth: 3}); got != "[[],[[]],[]]" {
		t.Errorf("got %s", got)
	}
}

func TestCasesArePlacedInCharacters(t *testing.T) {
	cases, err := New("가 solution(1, 2) 나 solution(3, 4)").Find(signature.For[numbers, int]())
	if err != nil || cases[0].Pos != 2 || cases[0].End != 16 || cases[1].Pos != 19 || cases[1].End != 33 {
		t.Errorf("got %+v, %v", cases, err)
	}
	cases, err = New(" 가나다").Find(signature.For[oneString, int]())
	if err != nil || cases[0].Pos != 1 || cases[0].End != 4 {
		t.Errorf("got %+v, %v", cases, err)
	}
}
