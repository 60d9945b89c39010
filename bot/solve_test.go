package bot

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/effort"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/games"
)

func TestSolve(t *testing.T) {
	var out bytes.Buffer
	err := Solve("dart", strings.NewReader("1S2D*3T\t0\r\n\n1S2X\n"+strings.Repeat("1", 1<<20)+"\n1T2D3D#"), &out)
	want := "37\nerror: “X” is not a ring: use S, D or T.\n" +
		"error: That is too long: an input has at most 16384 bytes.\n-4\n"
	if out.String() != want || err == nil || !strings.Contains(err.Error(), "line 3, column 4") {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestSolveReadsSavedTables(t *testing.T) {
	for _, c := range []struct{ game, file, want string }{
		{"cards", "My cases\n\nid,cards,coin\n1,\"[1,6,2,5,3,4]\",2\n,,\n2,\"[1,6,2,5,3,4]\",0\n", "3\n2\n"},
		{"archery", "## 입출력 예\n| n | info | result |\n|---|:--|---|\n| 1 | [1,0,0,0,0,0,0,0,0,0,0] | [-1] |\n", "[-1]\n"},
		{"dart", "# 2 hard ones\n// 1S2D*3T\n1S1S1S // 2S2S2S\nnonsense\n1S1S1S, 2S2S2S\n",
			"37\n3\nerror: I found no input in that.\nerror: There are 2 cases here; give each a line of its own.\n"},
		{"dart", "a title\nName | Score\n--- | ---\n1S1S1S | 3\nthe end", "3\nerror: I found no input in that.\n"},
	} {
		var out bytes.Buffer
		if err := Solve(c.game, strings.NewReader(c.file), &out); out.String() != c.want ||
			(err != nil) != strings.Contains(c.want, "error") {
			t.Errorf("%q: got %q, %v", c.file, out.String(), err)
		}
	}
}

func TestSolveAnswersBeforeItsInputEnds(t *testing.T) {
	in, typing := io.Pipe()
	reading, out := io.Pipe()
	done := make(chan error)
	go func() { done <- Solve("archery", in, out) }()
	answers := bufio.NewScanner(reading)
	for _, c := range [][2]string{{"[1,0,0,0,0,0,0,0,0,0,0]\r\n", "[-1]"},
		{"5 [2,1,1,1,0,0,0,0,0,0,0]\n", "[0,2,2,0,1,0,0,0,0,0,0]"}} {
		if _, _ = io.WriteString(typing, c[0]); !answers.Scan() || answers.Text() != c[1] {
			t.Errorf("%q: got %q", c[0], answers.Text())
		}
	}
	if _ = typing.Close(); <-done != nil {
		t.Error("good input failed")
	}
}

func TestCasesAreValidAndStartWithTheTraps(t *testing.T) {
	const count = 500
	for _, game := range effort.Pick(puzzles.All()[:5], puzzles.All()) {
		var inputs, answers bytes.Buffer
		if err := Cases(game.Name, count, &inputs); err != nil ||
			!strings.HasPrefix(inputs.String(), game.Coach.Traps()[0].String()+"\n") {
			t.Fatalf("%s: %v, starting %.80q", game.Name, err, inputs.String())
		}
		if err := Solve(game.Name, &inputs, &answers); err != nil || strings.Count(answers.String(), "\n") != count {
			t.Errorf("%s: %v", game.Name, err)
		}
	}
}

func TestSolveTakesALineUpToTheLimit(t *testing.T) {
	for extra, want := range []string{"3\n", "error: That is too long: an input has at most 16384 bytes.\n"} {
		var out bytes.Buffer
		_ = Solve("dart", strings.NewReader(fmt.Sprintf("%*s\n", games.MaxInput+extra, "1S1S1S")), &out)
		if out.String() != want {
			t.Errorf("%d bytes past the limit: got %q", extra, &out)
		}
	}
}

func TestSolveTakesSoManyLinesForTitles(t *testing.T) {
	for extra, errors := range []int{0, mostTitles + 1} {
		var out bytes.Buffer
		_ = Solve("dart", strings.NewReader(strings.Repeat("a title\n", mostTitles+extra)+"---\n1S1S1S"), &out)
		if strings.Count(out.String(), "error") != errors {
			t.Errorf("%d titles: got %q", mostTitles+extra, &out)
		}
	}
}

func TestARowThatStartsWithAnErrorCellKeepsItsPlace(t *testing.T) {
	var out strings.Builder
	err := Solve("cache",
		strings.NewReader("cacheSize\tcities\n#DIV/0!\t[\"a\"]\n#N/A\t#N/A\n# a note\n1\t[\"a\"]\n"), &out)
	if lines := strings.Split(out.String(), "\n"); err == nil || len(lines) != 4 || lines[2] != "5" {
		t.Errorf("got %q, %v", &out, err)
	}
}
