package scan_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/starshot/starshot/games"
	"github.com/starshot/starshot/games/archery"
	"github.com/starshot/starshot/games/cards"
	"github.com/starshot/starshot/games/dart"
)

// describe writes what was found as "input=answer~judged", or "!kind" for a bad case, or "none: kind".
func describe[T fmt.Stringer](find func(string) ([]games.Case[T], error)) func(string) string {
	tidy := strings.NewReplacer(" ", "", "[", "", "]", "", "{", "", "}", "").Replace
	return func(text string) string {
		cases, err := find(text)
		if bad, ok := errors.AsType[*games.InputError](err); ok {
			return "none: " + string(bad.Kind)
		}
		var all []string
		for _, c := range cases {
			switch {
			case c.Pos < 0 || c.Pos > c.End || c.End > utf8.RuneCountInString(text),
				c.Err != nil && (c.Err.Pos < 0 || c.Err.Pos > utf8.RuneCountInString(text)):
				all = append(all, "outside the text")
			case c.Err != nil:
				all = append(all, "!"+string(c.Err.Kind))
			default:
				all = append(all,
					strings.TrimSuffix(strings.TrimSuffix(c.Input.String()+"="+tidy(c.Answer)+"~"+tidy(c.Judged), "~"), "="))
			}
		}
		return strings.Join(all, "; ")
	}
}

// In these tables %A and %B are dart games, %V and %W volleys, %R an answer to %V, and %D and %E decks.
func expand(text string) string {
	return strings.NewReplacer("%A", "6D*2T9S#", "%B", "10S3D8T*",
		"%V", "0,3,1,0,2,0,0,0,0,0,0", "%W", "0,0,2,0,0,0,0,0,0,0,1",
		"%R", "1,0,2,1,0,1,1,0,0,0,0", "%D", "5,2,6,3,1,4", "%E", "2,3,1,6,4,5").Replace(text)
}

type paste struct{ kind, text, want string }

// checkPastes reads each text as it is, and as a slash option brings it.
// A want of "a ⟂ b" gives the two where they differ.
func checkPastes(t *testing.T, find func(string) string, pastes []paste) {
	t.Helper()
	for _, p := range pastes {
		whole, flat, differs := strings.Cut(expand(p.want), " ⟂ ")
		if !differs {
			flat = whole
		}
		if got := find(expand(p.text)); got != whole {
			t.Errorf("%s: %q\n got %s\nwant %s", p.kind, p.text, got, whole)
		}
		if got := find(strings.ReplaceAll(expand(p.text), "\n", " ")); got != flat {
			t.Errorf("%s, on one line: %q\n got %s\nwant %s", p.kind, p.text, got, flat)
		}
	}
}

func TestDartPastes(t *testing.T) {
	checkPastes(t, describe(dart.Find), []paste{
		{"expected value first", `assertEquals(71, game.solution("%A"));`, "%A=71"},
		{"expected value first", "assert_equal 71, solution('%A')\nassert_equal -3, solution('%B')", "%A=71; %B=-3"},
		{"expected value first", "want = 71\ntext = '%A'\nwant = 5\ntext = '%B'", "%A=71; %B=5"},
		{"matchers", `expect(points("%A")).toEqual(71)`, "%A=71"},
		{"matchers", `expect(points("%A")).not.toBe(71)`, "%A"},
		{"matchers",
			`assert_eq!(solution("%A".to_string()), 71); assert_eq!(2, solution(String::from("%B")));`, "%A=71; %B=2"},
		{"a result kept in a variable", "int got = s.solution(\"%A\");\nassertEquals(71, got);", "%A=71"},
		{"a number that is no answer", `print(1, solution("%A"))`, "%A"},
		{"a number that is no answer", "1 %A\n2 %B", "%A; %B"},
		{"a number that is no answer", "// 1\nsolution('%A')\n// 2\nsolution('%B')", "%A; %B"},
		{"a number that is no answer", "answer = 1\nanswer += x\nprint(solution('%A'))", "%A"},
		{"a number that is no answer", "예) %A\n점수는 0에서 10 사이", "%A"},
		{"a value in a comment", "solution('%A') # 71\nsolution('%B') # => expected: 5", "%A=71; %B=5"},
		{"a value in a comment", "// 71\nsolution('%A')\n// 5\nsolution('%B')", "%A=71; %B=5"},
		{"a comment that is no value", `solution("%A") // 2 prizes`, "%A"},
		{"a comment that is no value", `solution("%A") // 3번 예제`, "%A"},
		{"commented out", `// s = "%A"`, "%A"},
		{"commented out", "// s = \"%A\"\ns = \"%B\"", "%B ⟂ %A; %B"},
		{"commented out", "# 1S2D3T\n# 4S5D6T", "1S2D3T; 4S5D6T"},
		{"an oops or a comment", "1S2D3T # 32", "!dart.oops_or_comment"},
		{"an oops or a comment", "1S2D3T # -22", "1S2D3T#=-22"},
		{"the judge's report", "입력값 〉\t\"%A\"\n기댓값 〉\t79\n실행 결과 〉\t실행한 결괏값 7이 기댓값 79와 다릅니다.\n출력 〉\t1S1S1S", "%A=7~79"},
		{"the judge's report", "// 입력값 〉 \"%A\"\n// 기댓값 〉 79", "%A=~79"},
		{"pages", "<tr>\n<td>1</td>\n<td><code>&quot;%A&quot;</code></td>\n<td>71</td>\n</tr>", "%A=71"},
		{"pages", "1S<em>2T</em>3S, **%B**", "1S*2T*3S; %B"},
		{"prose", "%A의 답은 71입니다", "%A=71"},
		{"tables", "예제 dartResult answer 설명\n1 %A 71 62 * 2 + 23\n2 %B -4 101 + 32 * 2", "%A=71; %B=-4"},
		{"lists", "1. %A\n2. %B", "%A; %B"},
		{"lists", `games = ["%A", "%B"]; expected = [71, 5]`, "%A=71; %B=5"},
		{"nearly a case", `["%A", "1S2D", "3S12D2T", "%B"]`, "%A; !dart.throw_count; !dart.bad_number; %B"},
		{"nearly a case", `check("1S2D3T4S", 36)`, "!dart.throw_count"},
		{"nearly a case", "1S2D 3T4S5S", "!dart.throw_count"},
		{"nearly a case", `solution("%A"); solution("5D")`, "%A; !dart.throw_count"},
		{"output below several cases", "print(solution('%A'))\nprint(solution('%B'))\n# 71\n# 5", "%A; %B"},
		{"output below several cases", "print(solution('%A'))\nprint(solution('%B'))\n# 출력\n# 71\n# 5", "%A; %B"},
		{"output below several cases", "Println(solution(`%A`))\nPrintln(solution(`%B`))\n// Output:\n// 71\n// 5", "%A; %B"},
		{"output below several cases", "solution('%A')\nsolution('%B')\n71\n5", "%A; %B ⟂ %A; !unexpected"},
		{"a comment between two cases", "print(solution('%A'))\n# 2\nprint(solution('%B'))", "%A; %B"},
		{"a comment below each case", "print(solution('%A'))\n# 71\nprint(solution('%B'))\n# 5", "%A=71; %B=5"},
		{"thousands", "%A → 5,000점", "%A=5,000"},
		{"thousands", "%A = 1,234", "%A=1,234"},
		{"thousands", "| %A | 3,000 |", "%A=3,000"},
		{"thousands", "assertEquals(3_000, solution('%A'))", "%A=3_000"},
		{"no thousands", `games = ["%A", "%B"]; expected = [9,100]`, "%A=9; %B=100"},
		{"expected and actual", "input: %A expected: 71 got: 35", "%A=35~71"},
		{"expected and actual", "입력: %A\n정답: 71\n내 출력: 35", "%A=35~71"},
		{"expected and actual", "%A 정답 71 출력 35", "%A=35~71"},
		{"expected and actual", "%A got 35, want 71\n%B got 4, want 5", "%A=35~71; %B=4~5"},
		{"expected and actual", "%A\nYour output: 35\nExpected output: 71", "%A=35~71"},
		{"expected and actual", "%A expected: <71> but was: <35>", "%A=35~71"},
		{"expected and actual", "expected 71, got 35 for %A\nexpected 5, got 4 for %B", "%A=35~71; %B=4~5"},
		{"expected and actual", "%A 넣으면 71이 나와야 하는데 35가 나옵니다", "%A=35~71"},
		{"a comment behind a long call", "log(\n  solution('%A')\n);\nlog(\n  solution('%B')\n); // 5", "%A; %B=5"},
		{"expected and actual", "%A → 71 (got 35)", "%A=35~71"},
		{"expected and actual", "%A expected 71 but my code gives 35", "%A=35~71"},
		{"expected and actual",
			`{input: "%A", expected: 71, actual: 35}, {expected: 5, actual: 4, input: "%B"}`, "%A=35~71; %B=4~5"},
		{"an actual value without its case", "inputs = ['%A', '%B']\nexpected = [71, 5]\nactual = [35, 5]", "%A=~71; %B=~5"},
		{"two runs of answers", "inputs = ['%A', '%B']\nexpected = [71, 5]\noutput = [35, 5]", "%A; %B"},
		{"no case", `color: #1d2d3d; printf("%2d%2d"); https://a.example/1s2d3t`, "none: no_input"},
		{"no case", "assertEquals(71, solution(text))", "none: only_answer"},
	})
}

func TestParseAnswerWithThousands(t *testing.T) {
	for text, want := range map[string]int{"5,000": 5000, "3_000": 3000, "-1,024": -1024} {
		if got, err := dart.ParseAnswer(text); got != want || err != nil {
			t.Errorf("%s: got %d, %v", text, got, err)
		}
	}
}

func TestArcheryPastes(t *testing.T) {
	checkPastes(t, describe(archery.Find), []paste{
		{"expected value first", "assertArrayEquals(new int[]{%R}, a.solution(6, new int[]{%V}));", "[%V]=%R"},
		{"expected value first", "assertArrayEquals(new int[]{%R}, solution(n, new int[]{%V}));", "[%V]=%R"},
		{"expected value first", "int[] a = {%R};\nint[] b = {%V};\nassertArrayEquals(a, solution(6, b));", "[%V]=%R"},
		{"expected value first",
			"// [%R]\n// print(solution(6, [%V]))\n// [-1]\n// print(solution(3, [%W]))", "[%V]=%R; [%W]=-1"},
		{"expected value first", "result\tn\tinfo\n[%R]\t6\t[%V]\n[-1]\t3\t[%W]", "[%V]=%R; [%W]=-1"},
		{"an expected value alone", "assertArrayEquals(new int[]{%R}, solution(n, info));", "none: only_answer"},
		{"an expected value alone", "solution(n, info) == [%R]", "none: only_answer"},
		{"an expected value alone", "실행한 결괏값 [%R]이 기댓값 [%V]과 다릅니다.", "none: only_answer"},
		{"matchers", "solution(6, intArrayOf(%V)) shouldBe intArrayOf(%R)", "[%V]=%R"},
		{"matchers", "[%V] == [%R]", "[%V]=%R"},
		{"matchers", "assertThat(solution(6, new int[]{%V})).containsExactly(%R);", "[%V]=%R"},
		{
			"variables",
			"let info: Vec<i32> = vec![%V];\nlet n = 6;\nlet want = vec![%R];\nassert_eq!(solution(n, &info), want);", "[%V]=%R",
		},
		{"variables", "n, info = 6, [%V]\nsolution(n, info)\nn, info = 3, [%W]\nsolution(n, info)", "[%V]; [%W]"},
		{"variables", "int[] n = {6, 3};\nint[][] info = {{%V}, {%W}};\nint[][] result = {{%R}, {-1}};", "[%V]=%R; [%W]=-1"},
		{"a length, as C passes it", "int info[] = {%V};\nsolution(6, info, 11);", "[%V]"},
		{
			"records",
			"{name: \"1\", args: args{n: 6, info: []int{%V}}, want: []int{%R}},\n{\"2\", args{3, []int{%W}}, []int{-1}},",
			"[%V]=%R; [%W]=-1",
		},
		{"records", "[{n: 6, info: [%V]},\n[%R]],", "[%V]=%R"},
		{"tables", "n info result\n6 [%V] [%R]\n3 [%W] [-1]\n6 [%V] [%R]", "[%V]=%R; [%W]=-1; [%V]=%R"},
		{"tables", "info,n,result\n\"[%V]\",6,\"[%R]\"\n\"[%W]\",3,[-1]", "[%V]=%R; [%W]=-1"},
		{"tables",
			"<th>n</th>\n<th>info</th>\n<th>result</th>\n</tr><tr>\n<td>6</td>\n<td>[%V]</td>\n<td>[%R]</td>", "[%V]=%R"},
		{"lists", "[[%V], [%W]]", "[%V]; [%W]"},
		{"lists", "[%V]\n[%R]\n[%W]", "[%V]; [%R]; [%W]"},
		{"commented out", "n = 3\n# info = [%V]\ninfo = [%W]", "[%W] ⟂ !archery.wrong_n; [%W]"},
		{
			"a solution's own lists",
			"answer = [-1]\nryan = [0,0,0,0,0,0,0,0,0,0,0]\nworth = [10,9,8,7,6,5,4,3,2,1,0]\nreturn answer\nsolution(6, [%V])",
			"[%V]",
		},
		{"prose", "어피치가 [%V]을 쏘면 라이언은 [%R]", "[%V]=%R"},
		{"nearly a case", "# solution(2, [%V])", "!archery.wrong_n"},
		{"nearly a case", "6 [2,1,1]\n6 [%V]", "!archery.count_count; [%V]"},
		{"output below several cases", "print(solution(6, [%V]))\nprint(solution(6, [%V]))\n# [%R]\n# [%R]", "[%V]; [%V]"},
		{"expected and actual", "입력: 6, [%V] 정답: [%R] 내 출력: [%W]", "[%V]=%W~%R"},
		{"expected and actual",
			"Test 1\nInput 〉 6, [%V]\nExpected 〉 [%R]\nResult 〉 Result [%W] differs from expected [%R].", "[%V]=%W~%R"},
		{"expected and actual", "6, [%V] 넣으면 [%R]이 나와야 하는데 [%W]이 나와요", "[%V]=%W~%R"},
		{"expected and actual", "6, [%V] should be [%R] but I get [%W]", "[%V]=%W~%R"},
		{
			"expected and actual",
			"| n | info | expected | actual |\n|-|-|-|-|\n| 6 | [%V] | [%R] | [-1] |\n| 3 | [%W] | [-1] | [%R] |",
			"[%V]=-1~%R; [%W]=%R~-1",
		},
		{"an expected value alone", "[%R]이 나와야 해요", "none: only_answer"},
		{"matchers", "Solution.solution(6, Vector(%V)) should contain theSameElementsInOrderAs Vector(%R)", "[%V]=%R"},
		{"an unknown matcher", "solution(6, Vector(%V)) should look like Vector(%R)", "[%V]"},
		{"tuples",
			"Arguments.of(new int[]{%R}, 6, new int[]{%V}),\nArguments.of(new int[]{-1}, 3, new int[]{%W})", "[%V]=%R; [%W]=-1"},
		{"tuples", "[([%V], 6, [%R]), ([%W], 3, [-1])]", "[%V]=%R; [%W]=-1"},
		{"tuples", "Arguments.of(new int[]{%R}, 6, new int[]{%V})", "!two_lists"},
		{"tuples", "([%V], 6, [%R])", "!two_lists"},
		{"calculated", "print(solution(6, [%V])) # [%R]\nprint(solution(1, [1] + [0]*10)) # [-1]", "[%V]=%R; !computed"},
		{"a solution's own lists",
			"vector<int> info{%V};\nvector<int> ryan(11, 0);\nfor (int x : solution(6, info))", "[%V]"},
		{"cut short", "1,1,0,0,0,0,0,0,0,0]", "!unexpected"},
		{"cut short", "solution(5, [2,1,1,1,0,0,0,0,0,0", "!unclosed"},
		{"calculated", "[0] + [1,1,0,0,0,0,0,0,0,0]", "!computed"},
	})
}

func TestFindGivesACalculatedListToTheGameBesideIt(t *testing.T) {
	text := expand("solution(6, [%V]); solution(1, [1] + [0]*10)")
	if own, _ := archery.Find(text); len(own) != 2 || own[1].Foreign {
		t.Errorf("archery: got %+v", own)
	}
	if other, _ := cards.Find(text); len(other) != 2 || !other[1].Foreign {
		t.Errorf("cards: got %+v", other)
	}
}

func TestCardPastes(t *testing.T) {
	checkPastes(t, describe(cards.Find), []paste{
		{"expected value first", "Assert.AreEqual(3, game.solution(2, new[] { %D }));", "2 [%D]=3"},
		{"expected value first", "assertEquals(3, solution(coin, new int[]{%D}));", "!cards.no_coins"},
		{"calls", `std::cout << solution(2, {%D}) << '\n';`, "2 [%D]"},
		{"calls", "solution(coin: 2, cards: [%D])", "2 [%D]"},
		{"a length, as C passes it", "int cards[] = {%D}; int coin = 2;\nsolution(coin, cards, 6);", "2 [%D]"},
		{"variables",
			"val order = intArrayOf(%D)\nprintln(solution(2, order))\nprintln(solution(1, order))", "2 [%D]; 1 [%D]"},
		{"variables", "cards = [%D]\ncoin = 2\ncards = [%E]\ncoin = 1", "2 [%D]; 1 [%E]"},
		{"variables", "coin = 2\ncards = [%D]\nresult = 3\ncoin = 1\ncards = [%E]\nresult = 1", "2 [%D]=3; 1 [%E]=1"},
		{"variables", "int[] coins = {2, 1};\nint[][] cards = {\n{%D}, // 3\n{%E}, // 1\n};", "2 [%D]=3; 1 [%E]=1"},
		{"records", "{cards: [%D], coin: 2}, {coin: 1, cards: [%E], result: 1}", "2 [%D]; 1 [%E]=1"},
		{"records", "tests = [(2, [%D], 3), (1, [%E], 2)]", "2 [%D]=3; 1 [%E]=2"},
		{"commented out", "// int coin = 2;\nint coin = 1;\n// int[] cards = {%D};\nint[] cards = {%E};",
			"1 [%E] ⟂ 2 [%D]; 1 [%E]"},
		{"two readings", "// coin = 2\ncoin = 1\ncards = [%D]", "1 [%D] ⟂ !two_readings"},
		{"tables", "2 [%D] 3\n1 [%E] 1", "2 [%D]=3; 1 [%E]=1"},
		{"tables", "2 [%D]\n1 [%E]", "2 [%D]; 1 [%E]"},
		{"tables",
			"| 예제 | coin | cards | result |\n|-|:-|-|-|\n| 1 | 2 | [%D] | 3 |\n| 2 | 1 | [%E] | 1 |", "2 [%D]=3; 1 [%E]=1"},
		{"tables", "| coin | cards | result |", "none: only_header"},
		{"bare numbers", "2\n%D\n1\n%E", "2 [%D]; 1 [%E] ⟂ !cards.deck_size"},
		{"prose", "동전이 2개이고 카드 뭉치가 [%D]이면 정답은 3", "2 [%D]=3"},
		{"labels", "풀이: 2 6 [%D]", "2 [%D]"},
		{"labels", "- 2\n6\n[%D]", "2 [%D]"},
		{"units", "2 coins %D", "2 [%D]"},
		{"prose", "n + 1 카드게임 [%D]", "!cards.no_coins"},
		{"the judge's report", "입력값 〉\t2, [%D]\n기댓값 〉\t3\n실행 결과 〉\t테스트를 통과하였습니다.\n출력 〉\t[%E]", "2 [%D]=~3"},
		{"a name beats a bare number", "int coin = 4; // 3\nint[] cards = {%D};", "4 [%D]"},
		{"a name beats a bare number", "coin = 4 # 3\ncards = [%D]", "4 [%D]"},
		{"a name beats a bare number", "동전 2개, 카드 수 6 [%D]", "2 [%D]"},
		{"a name beats a bare number", "With 4 coins and a deck of 6 [%D] I get 5", "4 [%D]"},
		{"a name beats a bare number", "6 cards [%D] and 2 coins", "2 [%D]"},
		{"a length is no amount", "카드 수 6 [%D]", "!cards.no_coins"},
		{"two readings", "coin = 4, 3 [%D]", "!two_readings"},
		{"a call beats a name", "coin = 4\nsolution(3, [%D])", "3 [%D]"},
		{"expected and actual",
			"| coin | cards | expected | actual |\n|---|---|---|---|\n| 4 | [%D] | 5 | 4 |", "4 [%D]=4~5"},
		{
			"expected and actual",
			"| # | coin | cards | 기대 | 실제 |\n|---|---|---|---|---|\n| 1 | 4 | [%D] | 5 | 4 |\n| 2 | 1 | [%E] | 2 | 3 |",
			"4 [%D]=4~5; 1 [%E]=3~2",
		},
		{"expected and actual", "2, [%D] expected 3 got 4\n1, [%E] expected 2 got 1", "2 [%D]=4~3; 1 [%E]=1~2"},
		{"calculated", "print(solution(10, list(range(1, 19)))) # 1\nprint(solution(4, [%D])) # 5", "!computed; 4 [%D]=5"},
		{"calls", "solution(4, new List<int>() {%D})", "4 [%D]"},
		{"records", "(4 to intArrayOf(%D)) to 5", "4 [%D]=5"},
		{"prose", "동전 1개를 소모합니다. 4 [%D]", "4 [%D]"},
		{"calculated", "solution(1+1, [%D])", "!computed"},
		{"nearly a case", "solution(2, [%D]); solution(2, [1,2,3,4,5,5]); solution(9, [%E])",
			"2 [%D]; !cards.repeated; !cards.too_many_coins"},
	})
}

// Each statement holds a case: $N is its number, $L its list or text, and $A its answer.
func TestCasesComeBackOutOfAnyCode(t *testing.T) {
	statements := rapid.SampledFrom([]string{
		"assertEquals($A, solution($N$L));",
		"assertThat(new Solution().solution($N$L)).isEqualTo($A);", "print(solution($N$L))  # $A",
		"expect(solution($N$L)).toEqual($A);", "assert solution($N$L) == $A",
		"cout << solution($N$L) << endl; // expected: $A",
		"check($N$L, $A)", "XCTAssertEqual(solution($N$L), $A)", "assert_eq!(solution($N$L), $A);", "cases.add(($N$L, $A))",
		"got = solution($N$L)\nassertEquals($A, got)", "puts solution($N$L) #=> $A",
	})
	noise := rapid.SampledFrom([]string{
		"", "import java.util.*;", "for (int i = 0; i < 11; i++) { sum += i * 2; }",
		"if (x > 3 && y != 10) { return 0; }", "int[] seen = new int[11];",
		"dx = [0, 1, 0, -1]", "print('다음 입력을 확인합니다')", "<p>풀이를 정리한 글</p>",
		"@Test public void example3() {", "}", "let total2 = 0.5 * width;",
		"# include <vector>", "dfs(0, [0] * 11)", "time.sleep(1)",
	})
	brackets := rapid.SampledFrom(
		[]string{"[%s]", "{%s}", "new int[]{%s}", "vec![%s]", "intArrayOf(%s)", "[]int{%s}", "List.of(%s)"})
	finders := []func(string) string{describe(dart.Find), describe(archery.Find), describe(cards.Find)}
	rapid.Check(t, func(t *rapid.T) {
		random, game := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1)), rapid.IntRange(0, 2).Draw(t, "game")
		list := func(plain string) string {
			spaced := strings.ReplaceAll(strings.Trim(plain, "[]"), ",", rapid.SampledFrom([]string{",", ", "}).Draw(t, "comma"))
			return fmt.Sprintf(brackets.Draw(t, "brackets"), spaced)
		}
		var lines, want []string
		for range rapid.IntRange(1, 5).Draw(t, "cases") {
			plainAnswer := strconv.Itoa(random.IntN(50) - 1)
			var number, value, read string
			answer := plainAnswer
			switch game {
			case 0:
				read = dart.Random(random).String()
				value = strconv.Quote(read)
			case 1:
				apeach := archery.Random(1+random.IntN(archery.MaxArrows), random)
				plainAnswer = strings.Trim(archery.Random(apeach.Arrows(), random).String(), "[]")
				number, value, read, answer = fmt.Sprint(apeach.Arrows(),
					", "), list(apeach.String()), apeach.String(), list(plainAnswer)
			default:
				deal := cards.Random(6*(1+random.IntN(4)), random.IntN(12), random)
				number, value, read = fmt.Sprint(deal.Coins(), ", "), list(strings.Fields(deal.String())[1]), deal.String()
			}
			lines = append(lines, noise.Draw(t, "noise"),
				strings.NewReplacer("$N", number, "$L", value, "$A", answer).Replace(statements.Draw(t, "statement")))
			want = append(want, read+"="+plainAnswer)
		}
		text := strings.Join(append(lines, noise.Draw(t, "noise")), "\n")
		if got := finders[game](text); got != strings.Join(want, "; ") {
			t.Fatalf("%s\n got %s\nwant %s", text, got, strings.Join(want, "; "))
		}
		// Without line breaks a comment's value may go unchecked, but none may be misread.
		flat := strings.Split(finders[game](strings.ReplaceAll(text, "\n", " ")), "; ")
		for i, whole := range want {
			if input, _, _ := strings.Cut(whole, "="); len(flat) != len(want) || flat[i] != whole && flat[i] != input {
				t.Fatalf("on one line: %s\n got %s\nwant %s", text, flat, want)
			}
		}
	})
}

func FuzzFind(f *testing.F) {
	for _, seed := range []string{"assertEquals(7, solution(\"%A\")) // 3\n# %B",
		"n\tinfo\tresult\n6\t[%V]\t[%R]\n3 %W", "coin, cards = 2, [%D]\nf(coin, cards) == 3",
		"<td>&#42;%A</td> 입력값 〉 2, {%E} 기댓값 〉 1 실행 결과 〉 출력",
		"coins = [1, 2]; r = solution(1, vec![%D]); assert(r, [[%V], 1.5"} {
		f.Add(expand(seed))
	}
	finders := []func(string) string{describe(dart.Find), describe(archery.Find), describe(cards.Find)}
	f.Fuzz(func(t *testing.T, text string) {
		for _, find := range finders {
			if got := find(text); got == "" || strings.Contains(got, "outside the text") {
				t.Fatalf("%q: got %q", text, got)
			}
		}
	})
}

// The time for each byte should be the same at both sizes.
func BenchmarkFind(b *testing.B) {
	for _, piece := range []string{"(", "[1,", "1.", "1S ", "1\n", "// 1 ", "<td ",
		"a=", "coin ", "x[", "2 [%D] ", "%D\n", "a=[%V];f(a);", " ", "1S*", "info\n"} {
		for _, size := range []int{games.MaxInput / 8, games.MaxInput} {
			text := strings.Repeat(expand(piece), size/len(expand(piece)))
			b.Run(fmt.Sprintf("%q/%d", piece, size), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					_, _ = dart.Find(text)
					_, _ = archery.Find(text)
					_, _ = cards.Find(text)
				}
			})
		}
	}
}
