package check_test

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/effort"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func TestWhatIsNoFaultOfTheAlgorithmPasses(t *testing.T) {
	t.Parallel()
	python, script := solution(t, "languages/dart.py"), solution(t, "languages/dart.js")
	for kind, c := range map[string]struct{ file, code, leftOut string }{
		"a test call":     {"a.py", python + "assert solution('1S1S1S') == 4\n", "8"},
		"input":           {"a.py", python + "print(solution(input()))\n", "8"},
		"a test call, js": {"a.js", script + "console.log(solution(null));\n", "9"},
		"a dataclass": {"a.py",
			"from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass A:\n  x: int\n" + python, ""},
		"a file beside it": {"a.py", "assert open('beside.txt').read() == 'data'\n" + python, ""},
		"an inner class":   {"a.java", "public class Main { static " + solution(t, "languages/dart.java") + "}", ""},
		"a missing include": {"a.cpp",
			solution(t, "languages/dart.cpp", "int points[5] = {},", "vector<int> points(5); int"), ""},
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			file := saved(t, c.file, c.code)
			if err := os.WriteFile(filepath.Join(filepath.Dir(file), "beside.txt"), []byte("data"), 0o600); err != nil {
				t.Fatal(err)
			}
			if result := checked(t, check.Terminal{Puzzle: "다트", File: file}); !result.Passed || result.LeftOut != c.leftOut {
				t.Errorf("got %+v", result)
			}
		})
	}
}

func TestJavaRunsFromAKoreanFolderWithoutALocale(t *testing.T) {
	need(t, ".java")
	folder := filepath.Join(t.TempDir(), "다트 게임")
	t.Setenv("LC_ALL", "C")
	if err := os.CopyFS(folder, os.DirFS("testdata/languages")); err != nil {
		t.Fatal(err)
	}
	if result := checked(t, check.Terminal{Puzzle: "dart", File: filepath.Join(folder, "dart.java")}); !result.Passed {
		t.Errorf("got %+v", result)
	}
}

func TestWhatCannotRunGetsNoCounterExample(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, code, want string }{
		{"a.py", "import no_such_helper\ndef solution(s): return no_such_helper.score(s)", "no_such_helper"},
		{"a.cpp", "#include <string>\nint solution(std::string s) { s += s; }", "no_return"},
	} {
		t.Run(c.file, func(t *testing.T) {
			result := checked(t, check.Terminal{Puzzle: "dart", File: saved(t, c.file, c.code)})
			if result.Input != "" || !strings.Contains(result.Error+strings.Join(result.Mistakes, ""), c.want) {
				t.Errorf("%q: got %+v", c.code, result)
			}
		})
	}
	file := filepath.Join(t.TempDir(), "a.c")
	if err := os.WriteFile(file, []byte("int solution(const char* s) { return 0; }"), 0o600); err != nil {
		t.Fatal(err)
	}
	bottest.Has(t, checked(t, check.Terminal{Puzzle: "dart", File: file}).Error, "bot check PUZZLE -- COMMAND")
}

func TestAFailureThatComesOnceIsCalledFlaky(t *testing.T) {
	t.Parallel()
	code := solution(t, "languages/dart.py", "import re", "import os, re", "    return sum",
		"    if not os.path.exists('mark'):\n        open('mark', 'w').close()\n        return 12345\n    return sum")
	result := checked(t, check.Terminal{Puzzle: "dart", File: saved(t, "a.py", code)})
	if !result.Flaky || result.Mistakes != nil {
		t.Errorf("got %+v", result)
	}
}

func TestATimeoutOnLargeInputsAloneIsTooSlow(t *testing.T) {
	t.Parallel()
	code := solution(t, "languages/cache.py", "    return total",
		"    while len(cities) > 1000:\n        pass\n    return total")
	var out strings.Builder
	terminal := check.Terminal{Puzzle: "cache", File: saved(t, "a.py", code), Timeout: time.Second, Out: &out}
	if passed, err := terminal.Run(t.Context(), puzzles.All()); passed || err != nil {
		t.Fatal(passed, err)
	}
	bottest.Has(t, out.String(), "Too slow", "Out of time from: cacheSize = ", "cities of length")
}

func TestACommandsByteOrderMarkIsNoPartOfItsAnswer(t *testing.T) {
	t.Parallel()
	script := saved(t, "a.sh", `printf '\357\273\27712345\r\n'`)
	if result := checked(t, check.Terminal{Puzzle: "dart", Command: []string{"sh", script}}); result.Got != "12345" {
		t.Errorf("got %+v", result)
	}
}

func TestAFileIsLoadedWholeButForItsTests(t *testing.T) {
	t.Parallel()
	python := solution(t, "languages/dart.py", "return sum", "return END.hour - 23 + sum")
	script := solution(t, "languages/dart.js", "  return ", "  return END.getTime() + ")
	for kind, c := range map[string]struct{ file, code, leftOut, trouble string }{
		"a time": {"a.py", "import datetime\nEND = datetime.time(23, 59)\n" + python, "", ""},
		"a date": {"a.js", "const END = new Date(process.pid * 0);\n" + script, "", ""},
		"a name alone": {"a.py",
			"import datetime, sys\ninput = sys.stdin.readline\nEND = datetime.time(23)\n" + python, "", ""},
		"a lost name": {"a.py", "END = input()\nprint(END)\n" + python, "1, 2", "it uses END"},
		"a lost name, js": {
			"a.js", "const END = require('fs').readFileSync('/dev/stdin');\n" + script, "1", "it uses END",
		},
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			result := checked(t, check.Terminal{Puzzle: "dart", File: saved(t, c.file, c.code)})
			if result.Passed != (c.trouble == "") || result.Input != "" || result.LeftOut != c.leftOut ||
				!strings.Contains(result.Error, c.trouble) {
				t.Errorf("got %+v", result)
			}
		})
	}
}

func TestTimeInWhichASolutionDoesNotRunIsNotItsOwn(t *testing.T) {
	t.Parallel()
	effort.OnlyExhaustive(t)
	for kind, delay := range map[string]string{
		"a wait past the limit, each time": "if len(cities) == 100000: time.sleep(1.5)",
		"one timeout": "while not os.path.exists('mark') and not open('mark', 'w').close(): " +
			"[0 for _ in iter(int, 1) if 0]",
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			code := "import os, time\n" +
				solution(t, "languages/cache.py", "    return total", "    "+delay+"\n    return total")
			result := checked(t, check.Terminal{Puzzle: "cache", File: saved(t, "a.py", code), Timeout: time.Second})
			if !result.Passed {
				t.Errorf("got %.200v", result)
			}
		})
	}
}

// told returns what bot check prints about a solution that fails.
func told(t *testing.T, puzzle, file, code string) string {
	t.Helper()
	var out strings.Builder
	terminal := check.Terminal{Puzzle: puzzle, File: saved(t, file, code), Timeout: time.Minute, Out: &out}
	if passed, err := terminal.Run(t.Context(), puzzles.All()); passed || err != nil {
		t.Fatal(passed, err)
	}
	return out.String()
}

func TestADeepRecursionGetsItsDepthAndItsLanguagesRemedy(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, before, call, want string }{
		{"cache.py", "def dive(n): return n and dive(n - 1)\n", "dive(len(cities)) + total", "setrecursionlimit"},
		{"cache.js", "const dive = (n) => n && dive(n - 1);\n", "dive(cities.length) + total", "Node.js stopped it"},
		{
			"cache.java", "", "Deep.dive(cities.length > 1000 ? 1 << 30 : 0) + total; }}\n" +
				"class Deep { static int dive(int n) { return n == 0 ? 0 : dive(n - 1)", "Java stopped it",
		},
		{
			"cache.cpp", "int dive(int n) { volatile char a[9999]; a[0] = 0; return n ? dive(n - 1) + a[0] : 0; }\n",
			"dive(cities.size()) + total", "about 8 MB",
		},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			code := c.before + solution(t, "languages/"+c.file, "return total", "return "+c.call)
			bottest.Has(t, told(t, "cache", c.file, code), "too deep", "cities of length", c.want, "! 0 calls", "!Expected")
		})
	}
}

func TestMemoryIsLimited(t *testing.T) {
	t.Parallel()
	effort.OnlyExhaustive(t)
	if runtime.GOOS != "linux" {
		t.Skip("only Linux tells")
	}
	code := "import time\n" + solution(t, "languages/cache.py", "    return total",
		"    if len(cities) > 1000:\n        held = b'x' * (2100 << 20)\n        time.sleep(5)\n    return total")
	bottest.Has(t, told(t, "cache", "a.py", code), "Out of memory", "2 GiB", "cities of length 5000")
}

func TestALongFailingInputComesAsAFile(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	code := solution(t, "languages/cache.py", "return total", "return total + len(cities) // 4000")
	out := told(t, "cache", "a.py", code)
	saved, err := os.ReadFile(regexp.MustCompile(`\S+-input-\d+\.txt`).FindString(out))
	if err != nil || strings.Count(string(saved), `", "`) < 3999 {
		t.Errorf("%v, with %d bytes, after:\n%s", err, len(saved), out)
	}
}

func TestWhatIsAmissBesidesTheAlgorithmIsNamed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ puzzle, file, code, want string }{
		{"chatroom", "a.py", "def solution(record): return ['\xb4\xd4']", "Save it as UTF-8"},
		{"dart", "a.cpp", "int answer(int s) { return s; }", "has no int solution(string dartResult) to call."},
		{"dart", "a.cpp", "int answer(int s) { return t; }", "a.cpp:1"},
	} {
		t.Run(c.file, func(t *testing.T) {
			result := checked(t, check.Terminal{Puzzle: c.puzzle, File: saved(t, c.file, c.code)})
			if result.Input != "" || !strings.Contains(result.Error, c.want) || strings.Contains(result.Error, "starshot") {
				t.Errorf("%q: got %+v", c.code, result)
			}
		})
	}
}

func TestCppIsOfTheJudgesStandard(t *testing.T) {
	t.Parallel()
	modern := solution(t, "languages/dart.cpp") + "bool isTen(string s) { return s.starts_with(\"10\"); }"
	if result := checked(t, check.Terminal{Puzzle: "dart", File: saved(t, "a.cpp", modern)}); !result.Passed {
		t.Errorf("C++20 gets %+v", result)
	}
}

func TestAnAnswerThatIsNoListIsNamed(t *testing.T) {
	t.Parallel()
	odd := solution(t, "languages/archery.py") +
		"\nimport collections\nplain = solution\ndef solution(n, info): return collections.deque(plain(n, info))"
	if result := checked(t, check.Terminal{Puzzle: "archery", File: saved(t, "a.py", odd)}); result.OddType != "deque" {
		t.Errorf("a deque gets %+v", result)
	}
	r := bottest.NewRoom(t)
	r.Has(pasteResult(r, runSnippet(r, t, "archery", "python", odd)), "`deque`", "cannot serialise")
}
