package check

import (
	"errors"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/learn/check/runner"
)

func TestTheLanguageComesFromTheMarkAndThenTheDeclaration(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]runner.Language{
		"def solution(s):\n  return 1":                           runner.Python,
		"function solution(s) {}":                                runner.JavaScript,
		"const solution = (s) => 1":                              runner.JavaScript,
		"class Solution {\n  public int[] solution(String s) {}": runner.Java,
		"#include <vector>\nvector<int> solution(string s) {}":   runner.Cpp,
		"long long solution(int n) {}":                           runner.Cpp,
		"class Solution { fun solution(s: String): Int {} }":     otherLanguage,
		"help!\n```\nError\n```\n```JS\nsolution = f\n```":       runner.JavaScript,
		"```c++\nauto solution(int n) {}```":                     runner.Cpp,
		"```def solution(s): return 1```":                        runner.Python,
		"solution = lambda s: 1":                                 "",
		"using System;\npublic int solution(int n) {}":           "",
	} {
		if found, err := codeIn(t.Context(), text, nil); err != nil || found.language() != want {
			t.Errorf("%q is taken for %q, %v", text, found.language(), err)
		}
	}
}

func TestCodeIsTakenUpTo64KiB(t *testing.T) {
	t.Parallel()
	fenced := "'''\n```\nsolution(1)\n```\n'''"
	for _, c := range []struct{ name, text, refusal string }{
		{"a.py", strings.Repeat("#", 64<<10), ""}, {"a.py", strings.Repeat("#", 64<<10+1), "check.code.too_large"},
		{"a.py", fenced, ""}, {"a.py", " ", "check.code.not_text"}, {"a", "\x00ELF", "check.code.not_text"},
	} {
		files := chat.UploadsOf([]chat.File{{Name: c.name, Data: []byte(c.text)}})
		found, err := codeIn(t.Context(), "see the file", files)
		refusal, _ := errors.AsType[*chat.Refusal](err)
		if refusal == nil && (c.refusal != "" || found.text != c.text) || refusal != nil && refusal.Key != c.refusal {
			t.Errorf("%.20q gives %.20q, %v", c.text, found.text, err)
		}
	}
}

func TestAFileWithALanguagesExtensionComesFirst(t *testing.T) {
	t.Parallel()
	for _, names := range [][]string{{"notes.txt", "a.py"}, {"a.py", "notes.txt"}} {
		files := []chat.Upload{{Name: names[0], MayBeText: true}, {Name: names[1], MayBeText: true}}
		if file, _ := likeliestFile(files); file.Name != "a.py" {
			t.Errorf("of %v it takes %s", names, file.Name)
		}
	}
	if _, isFound := likeliestFile([]chat.Upload{{Name: "a.py"}}); !isFound {
		t.Error("the extension alone is not enough")
	}
}
