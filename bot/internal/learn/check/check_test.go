package check_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/effort"
	"github.com/starshot/starshot/bot/internal/learn/check"
	"github.com/starshot/starshot/bot/internal/learn/check/snippet"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/puzzle/coach"
	"github.com/starshot/starshot/bot/internal/puzzle/signature"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

// need skips a test whose toolchain is missing. Compilers are slow, and so run only in the exhaustive pass.
func need(t *testing.T, extension string) {
	t.Helper()
	if extension == ".java" || extension == ".cpp" {
		effort.OnlyExhaustive(t)
	}
	programs := map[string]string{".py": "python3", ".js": "node", ".java": "javac", ".cpp": "g++", ".sh": "sh"}
	effort.NeedProgram(t, programs[extension])
}

// solution returns a file of testdata with some text replaced.
func solution(t *testing.T, name string, replacements ...string) string {
	t.Helper()
	code, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(replacements...).Replace(string(code))
}

func saved(t *testing.T, name, code string) string {
	t.Helper()
	need(t, strings.ToLower(filepath.Ext(name)))
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(code), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func checked(t *testing.T, options check.Terminal) (result check.Result) {
	t.Helper()
	var out bytes.Buffer
	options.JSON, options.Budget = true, 200*time.Millisecond
	if options.Timeout == 0 {
		options.Timeout = time.Minute
	}
	options.Out, options.Progress = &out, io.Discard
	passed, err := options.Run(t.Context(), puzzles.All())
	if bad := json.Unmarshal(out.Bytes(), &result); bad != nil || passed != result.Passed ||
		(err != nil) != (result.Error != "") {
		t.Fatalf("printed %q, and returned %v, %v", &out, passed, err)
	}
	return result
}

// driver does only what the judge's Run button does: it loads the solution, and calls it once.
func driver(language string, p puzzle.Puzzle) (name, code string, steps [][]string) {
	example, _ := puzzle.InputOf(p, p.Examples[0].Input)
	call := func(write func(signature.Type, signature.Value) string) string {
		var arguments []string
		for i, argument := range example.Arguments() {
			arguments = append(arguments, write(p.Signature.Params[i].Type, argument))
		}
		return "solution(" + strings.Join(arguments, ", ") + ")"
	}
	inJSON := func(_ signature.Type, v signature.Value) string { return string(v) }
	switch language {
	case "python":
		return "driver.py", "import Solution\nSolution." + call(inJSON), [][]string{{"python3", "-B", "driver.py"}}
	case "javascript":
		return "driver.js", `const text = require("fs").readFileSync("Solution.js", "utf8");
			new Function(text + "\nreturn solution")()` + strings.TrimPrefix(call(inJSON), "solution"),
			[][]string{{"node", "driver.js"}}
	case "java":
		return "Driver.java", "class Driver { public static void main(String[] a) { new Solution()." +
				call(signature.Type.InJava) + "; } }",
			[][]string{{"javac", "-J-XX:TieredStopAtLevel=1", "Driver.java", "Solution.java"}, {"java", "Driver"}}
	}
	return "driver.cpp", "#include \"Solution.cpp\"\nint main() { " + call(signature.Type.InCpp) + "; return 3; }",
		[][]string{{"g++", "driver.cpp", "-o", "a.exe"}, {"./a.exe"}}
}

// runSnippet does as /check says, and returns all that was printed.
func runSnippet(r *bottest.Room, t *testing.T, game, language, code string) string {
	t.Helper()
	r.Command("ann", "check", game, "language", language)
	snippet, at := r.Posts[len(r.Posts)-1].Files[0], len(code)
	if language == "java" {
		at = strings.LastIndex(code, "}")
	}
	folder := filepath.Dir(saved(t, "Solution"+filepath.Ext(snippet.Name), code[:at]+string(snippet.Data)+code[at:]))
	p, _ := puzzles.All().Find(game)
	name, driving, steps := driver(language, p)
	if err := os.WriteFile(filepath.Join(folder, name), []byte(driving), 0o600); err != nil {
		t.Fatal(err)
	}
	var output []byte
	for i, step := range steps {
		command := exec.Command(step[0], step[1:]...)
		command.Dir = folder
		var err error
		if output, err = command.CombinedOutput(); err != nil && i < len(steps)-1 { // the call itself may crash
			t.Fatalf("%v: %v\n%s", step, err, output)
		}
	}
	return string(output[:min(len(output), 4000)])
}

func pasteResult(r *bottest.Room, text string) string {
	r.Press("ann", r.Say("check.paste"))
	return r.Fill("ann", text)
}

func TestEveryMistakeIsCaughtAndNamed(t *testing.T) {
	t.Parallel()
	effort.OnlyExhaustive(t)
	for _, game := range puzzles.All().WithCommands() {
		for _, mistake := range game.Coach.Mistakes {
			t.Run(mistake.Name, func(t *testing.T) {
				t.Parallel()
				code := solution(t, game.Name+".py", `MISTAKE = ""`,
					`MISTAKE = "`+strings.TrimPrefix(mistake.Name, game.Name+".")+`"`)
				options := check.Terminal{Puzzle: game.Name, File: saved(t, "a.py", code)}
				isSlow := mistake.Name == "cards.every_choice"
				if isSlow {
					options.Timeout = 3 * time.Second
				}
				result := checked(t, options)
				if !slices.Equal(result.Mistakes, []string{mistake.Name}) || result.Got == result.Expected ||
					strings.HasPrefix(result.Got, "timeout") != isSlow {
					t.Errorf("got %+v", result)
				}
				if !isSlow {
					r := bottest.NewRoom(t)
					r.Language = "ko"
					r.Has(pasteResult(r, runSnippet(r, t, game.Name, "python", code)), "❌", r.Say("mistake."+mistake.Name+".remedy"))
				}
			})
		}
	}
}

func TestASolutionThatKeepsStatePasses(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ game, language, file string }{
		{"cards", "python", "globals.py"}, {"dart", "javascript", "globals.js"},
		{"archery", "java", "globals.java"}, {"dart", "cpp", "globals.cpp"},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			file := saved(t, "내 풀이"+filepath.Ext(c.file), solution(t, c.file))
			if result := checked(t, check.Terminal{Puzzle: c.game, File: file}); !result.Passed || result.Toolchain == "" {
				t.Errorf("got %+v", result)
			}
			r := bottest.NewRoom(t)
			r.Has(pasteResult(r, runSnippet(r, t, c.game, c.language, solution(t, c.file))), "Right on", "small")
		})
	}
}

func TestTroubleGetsAPlainReport(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ file, code, want string }{
		{"a.py", "def solution(s:", "does not compile"}, {"a.js", "function (", "does not compile"},
		{"a.java", "class Solution { int }", "a.java:1"}, {"a.cpp", "int solution(", "does not compile"},
		{"a.py", "def answer(s): pass", "no solution(dartResult)"}, {"a.js", "", "no solution(dartResult)"},
		{"a.py", "def solution(s):\n  return [][0]",
			"every input, so no input is to blame.\nIndexError: list index out of range (a.py:2)"},
		{"a.py", "import os\ndef solution(s): os._exit(3)", "exit status 3"},
		{"a.js", "const solution = (s) =>\n null.x", "(a.js:2)"},
		{"a.java", "package a.b;\npublic class Other { int solution(String s) { return 1 / 0; } }", "/ by zero (a.java:2)"},
		{"a.cpp", "#include <string>\nint solution(std::string) { return *(volatile int *)0; }\nint main() {}",
			"Segmentation fault"},
		{"a.py", "def solution(s): return '12'", `"12"`}, {"A.PY", "def solution(s): return 123456", "123456"},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			if result := checked(t, check.Terminal{Puzzle: "dart", File: saved(t, c.file, c.code)}); !strings.Contains(
				result.Error+result.Got, c.want) {
				t.Errorf("%q: got %+v", c.code, result)
			}
		})
	}
}

func TestAMissingToolchainIsNamedInTheTerminalsLanguage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.java")
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", "")
	bottest.Has(t, checked(t, check.Terminal{Puzzle: "dart", File: path, Locale: "ko_KR.UTF-8"}).Error, "javac", "설치해")
}

func TestACommandIsALineInAndALineOut(t *testing.T) {
	t.Parallel()
	script := saved(t, "a.sh", "read n counts; echo thinking; [ $n = 1 ] && echo -1 || echo 0 0 0 0 0 0 0 0 0 0 $n")
	var out bytes.Buffer
	terminal := check.Terminal{Puzzle: "archery", Command: []string{"sh", script}, Timeout: time.Minute, Out: &out}
	if passed, err := terminal.Run(t.Context(), puzzles.All()); passed || err != nil {
		t.Fatal(passed, err)
	}
	bottest.Has(t, out.String(), "n: 1\n", "info: [0, ",
		"Expected: [1,0,0,0,0,0,0,0,0,0,0]", "Yours: [-1]. Ryan can win", "That may be chance", "Ryan wins 10–")
}

func TestNothingIsLeftBehind(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("reads /proc")
	}
	for _, interrupt := range []bool{false, true} {
		mark := filepath.Join(t.TempDir(), "pid")
		file := saved(t, "a.py",
			"import os, subprocess, tempfile\ndef solution(s):\n  tempfile.mkstemp()\n"+
				"  child = subprocess.Popen(['sleep', '600'], start_new_session=True)\n"+
				"  open('draft', 'w').write(str(child.pid))\n  os.rename('draft', '"+mark+"')\n  child.wait()")
		temporary := t.TempDir()
		t.Setenv("TMPDIR", temporary)
		ctx, cancel := context.WithCancel(t.Context())
		options := check.Terminal{Puzzle: "dart", File: file, Timeout: time.Second}
		if interrupt {
			options.Timeout = time.Hour
			go func() {
				defer cancel()
				for _, err := os.Stat(mark); err != nil && ctx.Err() == nil; _, err = os.Stat(mark) {
					time.Sleep(5 * time.Millisecond)
				}
			}()
		}
		var out bytes.Buffer
		options.Out = &out
		passed, err := options.Run(ctx, puzzles.All())
		cancel()
		if passed || err == nil || strings.Contains(err.Error(), "does not end") == interrupt {
			t.Errorf("got %q, %v", &out, err)
		}
		pid, err := os.ReadFile(mark)
		if err != nil {
			t.Fatal(err)
		}
		bottest.Eventually(t, "the child's end", func() bool {
			state, err := os.ReadFile("/proc/" + string(pid) + "/stat")
			return err != nil || strings.Contains(string(state), ") Z")
		})
		if left, _ := os.ReadDir(temporary); len(left) > 0 {
			t.Errorf("left %v", left)
		}
	}
}

// resultLine is what a solution with one variant of a mistake would print, if it were quick and the line had no room.
func resultLine(r *bottest.Room, p puzzle.Puzzle, solve coach.Variant) string {
	r.Command("ann", "check", p.Name, "language", "python")
	_, head, _ := strings.Cut(string(r.Posts[len(r.Posts)-1].Files[0].Data), `print("\n`)
	var answers []string
	for _, next := range snippet.New(p).Cases {
		got, hash := solve(next), 0
		for _, b := range []byte(got.Answer) {
			hash = (hash*257 + int(b)) % 999_999_937
		}
		answer := "#" + strconv.Itoa(hash)
		if got.Outcome == coach.Crashed {
			answer = "!"
		} else if got.Outcome != coach.Answered || got.Answer == next.Answer() {
			answer = "."
		}
		answers = append(answers, answer)
	}
	head, _, _ = strings.Cut(head, `"`)
	return head + "same/" + strings.Join(answers, ";") + "/end"
}

func rightAnswer(c coach.Case) coach.Result { return coach.Result{Answer: c.Answer()} }

func TestABadResultLineIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		game := puzzles.All()[0]
		line := resultLine(r, game, rightAnswer)
		version := strings.Split(line, "/")[2]
		for text, key := range map[string]string{
			"37": "missing", line[:len(line)-9]: "cut", line[30:]: "cut", strings.Replace(line, ";", "", 1): "cut",
			strings.Replace(line, version, "0", 1): "stale", strings.Replace(line, "dart", "cards", 1): "other_puzzle",
		} {
			r.Has(pasteResult(r, text), r.Say("check.line."+key))
		}
		r.Has(pasteResult(r, "debug\n"+line[:50]+"\n"+line[50:]+"\n$"), "✅")
	})
}

func TestEveryDiagnosisAndHintFits(t *testing.T) {
	t.Parallel()
	bottest.InBothLanguages(t, func(_ *testing.T, r *bottest.Room) {
		for _, game := range puzzles.All() {
			for _, mistake := range game.Coach.Mistakes {
				if mistake.Kind != "" || mistake.NeedsScale {
					continue
				}
				if line := resultLine(r, game, mistake.Variants[0]); strings.ContainsAny(line, "#!") {
					r.Has(pasteResult(r, line), "❌")
				}
			}
			r.Command("ann", "help", game.Name)
			r.Press("ann", r.Say("help.traps"))
			r.Has(r.Press("ann", r.Say("hint.button")), r.Say(game.Name+".hint.notice"), "!"+r.Say(game.Name+".hint.algorithm"))
			r.Has(r.Press("ann", r.Say("hint.next")), r.Say(game.Name+".hint.algorithm"), "!def solution")
			r.Has(r.Press("ann", r.Say("hint.next")), "def solution("+game.Signature.Names()+")")
		}
	})
}

func FuzzResultLine(f *testing.F) {
	r := bottest.NewRoom(f)
	game := puzzles.All()[1]
	f.Add(resultLine(r, game, game.Coach.Mistakes[0].Variants[0]))
	f.Fuzz(func(t *testing.T, text string) {
		r.T, r.Posts = t, r.Posts[:1]
		r.Log.Reset()
		pasteResult(r, strings.ToValidUTF8(strings.ReplaceAll(text, "⟦", ""), ""))
	})
}

func TestAllIsOnlyForAPuzzleWithFewInputs(t *testing.T) {
	t.Parallel()
	bottest.Has(t, checked(t, check.Terminal{Puzzle: "cache", File: "a.py", All: true}).Error, "too many inputs")
}
