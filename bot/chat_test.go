package bot

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat/console"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

func chatWith(t *testing.T, lines ...string) string {
	t.Helper()
	var out bytes.Buffer
	config, err := LoadConfig(func(string) string { return "" })
	if err != nil {
		t.Fatal(err)
	}
	if err := Chat(t.Context(), config, Streams{In: strings.NewReader(strings.Join(lines, "\n")), Out: &out, Err: &out}); err != nil {
		t.Fatal(err)
	}
	has(t, out.String(), "!**", "!`", "!-# ", "!<t:", "!<@", "!||", "!\x1b", "!"+locale.Missing)
	return out.String()
}

func inEmptyFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", t.TempDir())
}

func TestChatCalculates(t *testing.T) {
	inEmptyFolder(t)
	text := chatWith(t, "/darts 1S*2T*3S answer:23", "/help cards", "lang ko", "/양궁 n: 1, info: [1,0,0,0,0,0,0,0,0,0,0] 그림:false",
		"lang en", "/nope", "/play", "/dart 1S2D3T private:maybe", "7", "what", strings.Repeat("1", 20_000), "quit", "/dart 9T9T9T")
	has(t, text, "Total: 23\n1S*2T*3S\n✅", "Hint", "이길 수 없어요", "do not know that", "dart, archery, cards", "true, false",
		"no control of that number", "as NAME", "too long", "!9T9T9T")
	if picture, err := os.ReadFile(regexp.MustCompile(`📎 (.*)`).FindStringSubmatch(text)[1]); err != nil || !bytes.HasPrefix(picture, []byte("\x89PNG")) {
		t.Errorf("the picture was not saved: %v", err)
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("the calculators left %v", left)
	}
}

func TestChatPlays(t *testing.T) {
	inEmptyFolder(t)
	text := chatWith(t, "as __Ann__", "/play archery opponent:Bo", "as Bo", "1", "as __Ann__", "start", "1", "type it", "10 9", "1", "10 9 8 7 6",
		"as Bo", "shoot", "10", "1", "0", "9", "11", "8", "8", "fire")
	has(t, text, "@Bo, you are invited", "[1] Join  [2] Start", "Private to __Ann__", "You had typed 10 9", "[10]  [9]", "10 1 0 8 8", "end 2 of 3")
	has(t, chatWith(t, "as Bo", "/board", "leave", "forfeit", "/leaderboard archery", "/daily dart", "1", "submit", "/forget", "delete"),
		"__Ann__ wins", "rating 1662?", "✓ Throw", "has been deleted")
	has(t, chatWith(t, "/play dart", "as Bo", "join", "as Player", "start", "as Bo", "leave", "forfeit"), "Player wins")
	if _, err := os.Stat("starshot.db"); err == nil {
		t.Error("the local chat opened the bot's database")
	}
}

func FuzzChatLine(f *testing.F) {
	r := newRoom(f)
	for _, seed := range []string{"/dart 1S2D*3T answer:1 picture:false", "/play dart opponent:@x\n2\n1", "as `a`\n/오늘 양궁\n1\n1 2", "/stats player:player:",
		"/settings timezone:new york round_seconds:90 pace:relaxed daily_post:true", "/night\nstart\nmy view\n1\nstandings", "/help\nsolve\n1S2D3T"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		var out bytes.Buffer
		screen := &console.Screen{Out: &out, Now: r.now, Folder: t.TempDir()}
		r.t, r.app.Painter.Editor = t, screen
		c := &console.Console{Router: r.app.Router, Screen: screen, Settle: r.app.Painter.Settle}
		for line := range strings.SplitSeq(typed, "\n") {
			c.Enter(context.Background(), line)
		}
		if text := out.String(); strings.ContainsAny(text, "\x1b\x00\r") || strings.Contains(text, locale.Missing) && !strings.Contains(typed, "⟦") {
			t.Errorf("printed %q", text)
		}
	})
}

func TestSolve(t *testing.T) {
	var out bytes.Buffer
	err := Solve("dart", strings.NewReader("1S2D*3T\t0\r\n\n1S2X\n"+strings.Repeat("1", 1<<20)+"\n1T2D3D#"), &out)
	want := "37\nerror: “X” is not a ring: use S, D or T.\nerror: That is too long: an input has at most 16384 bytes.\n-4\n"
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
		if err := Solve(c.game, strings.NewReader(c.file), &out); out.String() != c.want || (err != nil) != strings.Contains(c.want, "error") {
			t.Errorf("%q: got %q, %v", c.file, out.String(), err)
		}
	}
}

func TestChatSolvesAMessage(t *testing.T) {
	inEmptyFolder(t)
	has(t, chatWith(t, `/solve // 1S1S1S\nsolution("2S2S2S")`, "/문제 풀이 2 [1,6,2,5,3,4]", "/Solve puzzle hello"), "Total: 6", "!Total: 3", "Highest round: 3", "I found no dart")
}

func TestSolveAnswersBeforeItsInputEnds(t *testing.T) {
	in, typing := io.Pipe()
	reading, out := io.Pipe()
	done := make(chan error)
	go func() { done <- Solve("archery", in, out) }()
	answers := bufio.NewScanner(reading)
	for _, c := range [][2]string{{"[1,0,0,0,0,0,0,0,0,0,0]\r\n", "[-1]"}, {"5 [2,1,1,1,0,0,0,0,0,0,0]\n", "[0,2,2,0,1,0,0,0,0,0,0]"}} {
		if _, _ = io.WriteString(typing, c[0]); !answers.Scan() || answers.Text() != c[1] {
			t.Errorf("%q: got %q", c[0], answers.Text())
		}
	}
	if _ = typing.Close(); <-done != nil {
		t.Error("good input failed")
	}
}

func TestCasesAreValidAndStartWithTheTraps(t *testing.T) {
	for _, game := range puzzles.All() {
		var inputs, answers bytes.Buffer
		if err := Cases(game.Name, 500, &inputs); err != nil || !strings.HasPrefix(inputs.String(), game.Coach.Traps[0].String()+"\n") {
			t.Fatalf("%s: %v, starting %.80q", game.Name, err, inputs.String())
		}
		if err := Solve(game.Name, &inputs, &answers); err != nil || strings.Count(answers.String(), "\n") != 500 {
			t.Errorf("%s: %v", game.Name, err)
		}
	}
}
