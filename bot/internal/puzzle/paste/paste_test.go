package paste

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/games"
)

type (
	cache struct {
		Size   int      `json:"cacheSize"`
		Cities []string `json:"cities"`
	}
	grid struct {
		Board [][]int `json:"board"`
		Hand  string  `json:"hand"`
	}
	numbers struct {
		N int `json:"n"`
		K int `json:"k"`
	}
	oneString struct {
		S string `json:"s"`
	}
)

// found writes each case as its arguments, "=" and the claim, and "?" and the judge's answer.
func found(text string, s signature.Signature) string {
	cases, err := New(text).Find(s)
	if bad, isBad := errors.AsType[*games.InputError](err); isBad {
		return fmt.Sprint(bad.Kind, "@", bad.Pos)
	}
	var written []string
	for _, c := range cases {
		line := signature.Join(c.Input, " ")
		if c.Err != nil {
			line = string(c.Err.Kind)
		}
		if c.Answer != "" {
			line += "=" + c.Answer
		}
		if c.Judged != "" {
			line += "?" + c.Judged
		}
		written = append(written, line)
	}
	return strings.Join(written, "; ")
}

func check(t *testing.T, s signature.Signature, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if got := found(text, s); got != want {
			t.Errorf("%.200q: got %.200s, want %s", text, got, want)
		}
	}
}

func TestLiteralsOfTheCommonLanguages(t *testing.T) {
	check(t, signature.For[cache, int](), `2 ["a","b"]`,
		`2 ["a","b"]`, `2, ['a', 'b',]`, "2\n[\n  \"a\", // first\n  \"b\"\n]", "`2 [“a”, ‘b’]`", `2 \["a" "b"\]`,
		`solution(2, new String[] {"a", "b"});`, `solution(2L, vector<string>{"a", "b"})`, `solution(2, {"a", "b"})`,
		`solution(2, []string{"a", "b"})`, `solution(2, arrayOf("a", "b"))`, `solution(2, vec!["a", "\u0062"])`,
		`solution(cities=["a", "b"], cacheSize=2)`, `solution(_ : 2, cities: ["a", "b"])`,
		`int size = 2; String[] names = {"a", "b"}; s.solution(size, names);`,
		"val cities: Array<String> = arrayOf(\"a\", \"b\")\nval cache_size = 2", `{"cities": ["a", "b"], "cacheSize": 2}`,
		`2,"[""a"",""b""]"`, `it's wrong on 2 ["a","b"], why?`, `[2, ["a", "b"]]`, "cities\tcacheSize\n[\"a\",\"b\"]\t2")
	check(t, signature.For[grid, int](), `[[1,-2],[]] "left"`,
		`[[1,-2],[]] left`, `new int[][]{{1, -2}, {}}, "left"`, `[(1, -2.0), ()] 'left'`,
		`int board[2][2] = {{1,-2},{}}; string hand = "left";`, `listOf(intArrayOf(1, -2), intArrayOf()) "left"`)
}

func TestAClaimComesOnlyFromAnAssertionARowOrAReport(t *testing.T) {
	s := signature.For[cache, int]()
	check(t, s, `2 ["a"]=5`,
		`assert solution(2, ["a"]) == 5`, `5 == solution(2, ["a"])`, `assertEquals(5, new Solution().solution(2, {"a"}));`,
		`self.assertEqual(solution(2, ["a"]), 5)`, `expect(solution(2, ["a"])).toBe(5)`, `EXPECT_EQ(5, s.solution(2, {"a"}))`,
		"2\t[\"a\"]\t5", "| no | cacheSize | cities | result |\n|---|---|\n| 1 | 2 | [\"a\"] | 5 |", `(2, ["a"], 5),`,
		`result cacheSize cities 5 2 ["a"]`)
	check(t, s, `2 ["a"]`,
		`assert solution(2, ["a"]) != 5`, `assert not solution(2, ["a"]) == 5`, `assertNotEquals(5, solution(2, {"a"}))`,
		`expect(solution(2, ["a"])).not.toBe(5)`, `solution(2, ["a"]) == 5 + 1`, `solution(2, ["a"]) // 5`,
		`print(solution(2, ["a"]), 5)`, `check(2, ["a"], 5)`, `2 ["a"] # 5`, "cacheSize = 2\ncities = [\"a\"]\nanswer = 0",
		`assertFalse(solution(2, {"a"}) == 5)`, `expect(solution(2, ["a"])).toBeGreaterThan(5)`)
	check(t, s, `2 ["a"]=6?5; 0 []?0`,
		"테스트 1\n입력값 〉\t2, [\"a\"]\n기댓값 〉\t5\n실행 결과 〉\t실행한 결괏값 6이 기댓값 5과 다릅니다.\n"+
			"테스트 2\n입력값 〉\t0, []\n기댓값 〉\t0\n실행 결과 〉\t테스트를 통과하였습니다.")
	check(t, s, `2 ["a"]=6?5`, "cacheSize: 2\ncities: [\"a\"]\nExpected: 5\nYours: 6. It is 1 too high.",
		"cacheSize: 2 cities: [\"a\"] 정답: 5 내 코드: 6.")
	check(t, s, `2 ["a"]=5; 1 ["b"]=6`, `2 ["a"] 5 1 ["b"] 6`, "2|[\"a\"]|5\n1|[\"b\"]|6")
	check(t, signature.For[oneString, string](), `"a"; "b"`, `"a", "b"`, "\"a\"\n\"b\"")
	check(t, signature.For[oneString, string](), `"a"="b"`, "\"a\"\t\"b\"", "no\ts\tresult\n예1\t\"a\"\t\"b\"")
}

func TestNothingIsReadAsAnotherValue(t *testing.T) {
	for text, want := range map[string]string{
		`2 ["a", 3]`: "unexpected@8", `한글 2 ["a"`: "not_closed@5", `2 ["a]`: "not_closed@3", `2.5 ["a"]`: "not_whole@0",
		`1e1 ["a"]`: "unexpected@0", `1 + 1 ["a"]`: "arguments@0", `2 ["a"] * 3`: "arguments@0", `["a"]`: "arguments@0",
		`1-2 ["a"]`: "unexpected@0", `solution(["a"], 2)`: "arguments", " ": "empty@0", "cacheSize, cities": "only_header@0",
		`99999999999999999999 ["a"]`: "unexpected@0", `n = 2; n = f(); solution(n, ["a"])`: "arguments@0",
	} {
		check(t, signature.For[cache, int](), want, text)
	}
	check(t, signature.For[numbers, int](), "arguments@0", "k = 3; n = 437,674,000,000", "1 2 3 4")
	check(t, signature.For[oneString, int](), `"{{2},{2,1}}"`, "{{2},{2,1}}", `s = "{{2},{2,1}}"`, `"""{{2},{2,1}}"""`)
}

func TestEvidence(t *testing.T) {
	two, one := signature.For[numbers, int](), signature.For[oneString, int]()
	for _, c := range []struct {
		text string
		s    signature.Signature
		want Evidence
	}{
		{"k = 3, n = 5", two, Named}, {"solution(5, 3)", two, Shaped}, {"5 3", two, Shaped},
		{"rooms 5, 3 are free", two, Stray},
		{"solution(n=5, k=3)", two, Named}, {"solution(n=5, 3)", two, Shaped}, {"s\n\"a\"", one, Named}, {"[1]", one, Stray},
		{"solution(5)", two, Stray}, {"hello", one, Loose}, {`she said "hello"`, one, Stray}, {`s = "a"`, one, Named},
	} {
		if cases, err := New(c.text).Find(c.s); err != nil || cases[0].Evidence != c.want {
			t.Errorf("%q: got %+v, %v", c.text, cases, err)
		}
	}
}

func TestLimits(t *testing.T) {
	s := signature.For[numbers, int]()
	check(t, s, strings.Repeat("; 1 2", MostCases)[2:], strings.Repeat("1 2\n", MostCases))
	check(t, s, "too_many_cases@0", strings.Repeat("1 2\n", MostCases+1))
	check(t, s, "1 2", "1 2"+strings.Repeat(" ", MaxText-3), "1 2"+strings.Repeat(";", mostTokens-2))
	check(t, s, "too_long@0", "1 2"+strings.Repeat(" ", MaxText-2))
	check(t, s, fmt.Sprint("too_scattered@", mostTokens+1), "1 2"+strings.Repeat(";", mostTokens-1))
	for depth, isRead := range map[int]bool{deepest: true, deepest + 1: false} {
		nested := strings.Repeat("[", depth) + "1" + strings.Repeat("]", depth)
		_, err := ReadAnswer(nested, signature.Type{Base: signature.Int, Depth: depth})
		if (err == nil) != isRead {
			t.Errorf("a depth of %d: %v", depth, err)
		}
	}
}

func TestReadAnswer(t *testing.T) {
	for _, c := range []struct {
		text string
		of   signature.Type
		want signature.Value
	}{
		{" 37 ", signature.One(signature.Long), "37"}, {`"37"`, signature.One(signature.Int), ""},
		{"0111", signature.One(signature.Text), `"0111"`}, {"' a'", signature.One(signature.Text), `" a"`},
		{"3, 1 2", signature.List(signature.Int), "[3,1,2]"}, {"{3}", signature.List(signature.Int), "[3]"},
		{"3 7", signature.One(signature.Int), ""}, {`["3"]`, signature.List(signature.Int), ""},
	} {
		if got, err := ReadAnswer(c.text, c.of); got != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%q: got %s, %v", c.text, got, err)
		}
	}
}

func FuzzFind(f *testing.F) {
	f.Add("cities = ['a'] assertEquals(5, new S().solution(2, cities)) 입력값 〉 2, {\"a\"} 기댓값 5")
	f.Fuzz(func(t *testing.T, text string) {
		for _, s := range []signature.Signature{signature.For[cache, int](), signature.For[oneString, string]()} {
			cases, _ := New(text).Find(s)
			for _, c := range cases {
				if c.Pos > c.End || c.End > len([]rune(text)) || c.Err == nil && len(c.Input) != len(s.Params) {
					t.Errorf("got %+v", c)
				}
			}
		}
	})
}
