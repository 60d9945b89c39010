package console_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot"
	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat/console"
	"github.com/starshot/starshot/bot/internal/chat/locale"
)

func chatWith(t *testing.T, lines ...string) string {
	t.Helper()
	var out bytes.Buffer
	if err := bot.Chat(t.Context(), defaults(t),
		bot.Streams{In: strings.NewReader(strings.Join(lines, "\n")), Out: &out, Err: &out}); err != nil {
		t.Fatal(err)
	}
	bottest.Has(t, out.String(), "!**", "!`", "!-# ", "!<t:", "!<@", "!||", "!\x1b", "!"+locale.Missing)
	return out.String()
}

func inEmptyFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", t.TempDir())
}

func TestChatCalculates(t *testing.T) {
	inEmptyFolder(t)
	text := chatWith(t, "/darts 1S*2T*3S answer:23", "/help cards",
		"lang ko", "/양궁 n: 1, info: [1,0,0,0,0,0,0,0,0,0,0] 그림:false",
		"lang en", "/nope", "/play", "/dart 1S2D3T private:maybe", "7",
		"what", strings.Repeat("1", 20_000), "quit", "/dart 9T9T9T")
	bottest.Has(t, text, "Total: 23\n1S*2T*3S\n✅", "Hint", "이길 수 없어요",
		"do not know that", "dart, archery, cards", "true, false",
		"no control of that number", "as NAME", "too long", "!9T9T9T")
	if picture, err := os.ReadFile(regexp.MustCompile(`📎 (.*)`).FindStringSubmatch(text)[1]); err != nil ||
		!bytes.HasPrefix(picture, []byte("\x89PNG")) {
		t.Errorf("the picture was not saved: %v", err)
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("the calculators left %v", left)
	}
}

func TestChatPlays(t *testing.T) {
	inEmptyFolder(t)
	text := chatWith(t, "as __Ann__", "/play archery opponent:Bo", "as Bo",
		"1", "as __Ann__", "start", "1", "type it", "10 9", "1", "10 9 8 7 6",
		"as Bo", "shoot", "10", "1", "2", "9", "12", "8", "8", "fire")
	bottest.Has(t, text, "@Bo, you are invited", "[1] Join  [2] Start",
		"Private to __Ann__", "You had typed 10 9", "[10]  [9]", "10 1 2 8 8", "end 2 of 3")
	bottest.Has(t, chatWith(t, "as Bo", "/board", "more", "leave", "forfeit",
		"/leaderboard archery", "/daily dart", "1", "submit", "/forget", "delete"),
		"__Ann__ wins", "rating 1662?", "✓ Throw", "has been deleted")
	bottest.Has(t, chatWith(t, "/play dart", "as Bo", "join",
		"as Player", "start", "as Bo", "more", "leave", "forfeit"), "Player wins")
	if _, err := os.Stat("starshot.db"); err == nil {
		t.Error("the local chat opened the bot's database")
	}
}

func FuzzChatLine(f *testing.F) {
	r := bottest.NewRoom(f)
	for _, seed := range []string{"/dart 1S2D*3T answer:1 picture:false",
		"/play dart opponent:@x\n2\n1", "as `a`\n/오늘 양궁\n1\n1 2", "/stats player:player:",
		"/settings timezone:new york round_seconds:90 pace:relaxed daily_post:true",
		"/night\nstart\nmy view\n1\nstandings", "/help\nsolve\n1S2D3T"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		var out bytes.Buffer
		screen := &console.Screen{Out: &out, Now: r.Now, Folder: t.TempDir()}
		r.T, r.App.Repainter.Editor = t, screen
		c := &console.Console{Router: r.App.Router, Screen: screen, Settle: r.App.Repainter.Settle}
		for line := range strings.SplitSeq(typed, "\n") {
			c.Enter(context.Background(), line)
		}
		if text := out.String(); strings.ContainsAny(text, "\x1b\x00\r") ||
			strings.Contains(text, locale.Missing) && !strings.Contains(typed, "⟦") {
			t.Errorf("printed %q", text)
		}
	})
}

func TestChatSolvesAMessage(t *testing.T) {
	inEmptyFolder(t)
	bottest.Has(t, chatWith(t, `/solve // 1S1S1S\nsolution("2S2S2S")`, "/문제 풀이 2 [1,6,2,5,3,4]",
		"/Solve puzzle hello there"),
		"Total: 6", "!Total: 3", "Highest round: 3", "I found no puzzle")
}

type brokenPipe struct{}

func (brokenPipe) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestChatFailsIfItCannotPrint(t *testing.T) {
	inEmptyFolder(t)
	streams := bot.Streams{In: strings.NewReader("help\n"), Out: brokenPipe{}, Err: &bytes.Buffer{}}
	bottest.Has(t, fmt.Sprint(bot.Chat(t.Context(), defaults(t), streams)), "no space left")
	bottest.Has(t, fmt.Sprint(bot.ChatOnce(t.Context(), defaults(t), streams, "/help")), "no space left")
}

func defaults(t *testing.T) bot.Config {
	config, err := bot.LoadConfig(func(string) string { return "" })
	if err != nil {
		t.Fatal(err)
	}
	return config
}

func TestAFormTakesItsLengthAndNoMore(t *testing.T) {
	inEmptyFolder(t)
	volley := func(length int) string { return fmt.Sprintf("10%*s", length-2, "9 8 7 6") }
	bottest.Has(t, chatWith(t, "/play archery", "start", "shoot", "type it", volley(51)), "50", "!end 2 of 3")
	bottest.Has(t, chatWith(t, "/board", "shoot", "type it", volley(50)), "end 2 of 3")
}
