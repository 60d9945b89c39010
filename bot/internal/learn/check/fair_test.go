package check_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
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
		result := checked(t, check.Terminal{Puzzle: "dart", File: saved(t, c.file, c.code)})
		if result.Input != "" || !strings.Contains(result.Error+strings.Join(result.Mistakes, ""), c.want) {
			t.Errorf("%q: got %+v", c.code, result)
		}
	}
	file := filepath.Join(t.TempDir(), "a.c")
	if err := os.WriteFile(file, []byte("int solution(const char* s) { return 0; }"), 0o600); err != nil {
		t.Fatal(err)
	}
	bottest.Has(t, checked(t, check.Terminal{Puzzle: "dart", File: file}).Error, "bot check GAME -- COMMAND")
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
	terminal := check.Terminal{Puzzle: "cache", File: saved(t, "a.py", code), Timeout: 3 * time.Second, Out: &out}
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
