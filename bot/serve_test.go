package bot

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

func settingsFor(t *testing.T, fake *discordtest.Server, more map[string]string) map[string]string {
	settings := map[string]string{"DISCORD_TOKEN": "Bot " + discordtest.Token, "DISCORD_API_URL": fake.URL,
		"DATABASE_URL": storetest.Location(t), "METRICS_ADDR": "127.0.0.1:0", "LOG_LEVEL": "debug"}
	maps.Copy(settings, more)
	return settings
}

// serving runs the real wiring until the test ends, and returns its output and a way to get its pages.
func serving(t *testing.T, fake *discordtest.Server, more map[string]string) (*output, func(path string) string) {
	config, out := configOf(t, settingsFor(t, fake, more)), &output{}
	done := make(chan error)
	go func() { done <- Serve(t.Context(), config, Streams{Out: out, Err: out}) }()
	t.Cleanup(func() {
		if err := <-done; err != nil {
			t.Error(err)
		}
		bottest.Has(t, out.String(), "!"+discordtest.Token, "!secret-", "!hunter2")
	})
	fake.Await("the connection", func() bool { return strings.Contains(out.String(), "connected to the gateway") })
	fake.Await("the check for doubles", func() bool { return strings.Contains(out.String(), "doubles") })
	return out, func(path string) string {
		response, err := http.Get(
			"http://" + regexp.MustCompile(`address\W+([\d.:]+)`).FindStringSubmatch(out.String())[1] + path)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body)
		return fmt.Sprintf("%d %s", response.StatusCode, body)
	}
}

func TestEndToEnd(t *testing.T) {
	t.Parallel()
	fake := discordtest.New(t, 1)
	fake.Fail(discordtest.Reset, 503)
	out, page := serving(t, fake, map[string]string{"LOG_FORMAT": "json"})
	bottest.Has(t, out.String(), "client_id=77", "integration_type=0", "integration_type=1", `"msg":"commands registered"`)
	bottest.Has(t, fake.Commands(""), `"name":"dart"`, `"ko":"다트"`, `"autocomplete":true`)

	bottest.Has(t, fake.Ask(discordtest.Command("1", "dart", "input=1S2D*3T")).Raw,
		"Total: 37", `"filename":"dart.png","description":"A dartboard`, `"parse":[]`, "!flags")
	korean := discordtest.Command("1", "dart", "input=1S2D*3T", "private=true", "picture=false")
	korean.Locale = "ko"
	bottest.Has(t, fake.Ask(korean).Raw, "총점: 37", `"flags":64`, `"attachments":[]`)
	typing := discordtest.Command("1", "dart", "input="+strings.Repeat("1", 101))
	typing.Type = 4
	bottest.Has(t, fake.Ask(typing).Raw, `{"type":8,"data":{"choices":[]}}`)

	lobby := fake.Ask(discordtest.Command("1", "play", "game=archery")).Data
	board := fake.Ask(lobby.Press("1", 0, 1)).Data
	bottest.Has(t, page("/metrics"), `starshot_requests_total{command="/dart",outcome="ok"}`,
		"starshot_open_tables 1", "starshot_answer_seconds_count")
	board = fake.Ask(board.Press("1", 0, 0)).Data // the pad
	for _, arrows := range []int{5, 7, 10} {
		form := fake.Ask(board.Press("1", 3, 0)).Data
		board = fake.Ask(discordtest.Interaction{Type: 5, User: "1", Data: fmt.Sprintf(
			`{"custom_id":%q,"components":[{"type":18,"component":{"type":4,"value":%q}}]}`,
			form.CustomID, strings.Repeat("0 ", arrows))}).Data
	}
	bottest.Has(t, board.Content, "Computer (normal) wins")

	bottest.Has(t, page("/healthz"), "200 ok")
	fake.Upset("4009", "")
	fake.Await("health to fail", func() bool { return strings.HasPrefix(page("/healthz"), "503 not connected") })
	fake.Await("the count", func() bool {
		return strings.Contains(page("/metrics"), "starshot_gateway_reconnects_total 1")
	})
}

func TestWithoutItsDatabaseTheBotStillCalculates(t *testing.T) {
	t.Parallel()
	// This stands where PostgreSQL should be, and hangs up on everyone.
	down, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = down.Close() })
	go func() {
		for conn, err := down.Accept(); err == nil; conn, err = down.Accept() {
			_ = conn.Close()
		}
	}()
	fake := discordtest.New(t, 1)
	_, page := serving(t, fake, map[string]string{"DATABASE_URL": "postgres://u:hunter2@" + down.Addr().String() + "/db"})
	bottest.Has(t, fake.Ask(discordtest.Command("1", "play", "game=dart")).Raw, "try again", `"flags":64`)
	bottest.Has(t, fake.Ask(discordtest.Command("1", "dart", "input=1S2D*3T")).Raw, "Total: 37")
	bottest.Has(t, page("/healthz"), "503 the database is down")
}

func TestARefusedTokenIsOneSentence(t *testing.T) {
	t.Parallel()
	out := &output{}
	config := configOf(t, settingsFor(t, discordtest.New(t, 1), map[string]string{"DISCORD_TOKEN": "wrong-token"}))
	bottest.Has(t, fmt.Sprint(Serve(t.Context(), config, Streams{Out: out, Err: out}), out.String()),
		"the token was refused", "!wrong-token")
}

func TestDoctor(t *testing.T) {
	t.Parallel()
	fake := discordtest.New(t, 1)
	doctor := func(more map[string]string) string {
		var out bytes.Buffer
		settings := settingsFor(t, fake, more)
		err := Doctor(context.Background(), func(name string) string { return settings[name] }, &out)
		if failures := strings.Count(out.String(), "FAIL"); (err != nil) != (failures > 0) ||
			failures != strings.Count(out.String(), "fix: ") {
			t.Errorf("%v after:\n%s", err, &out)
		}
		return out.String()
	}
	bottest.Has(t, doctor(nil), "!FAIL", "will be set up")
	bottest.Has(t, doctor(map[string]string{"ROUND_SECONDS": "301", "DAILY_TIMEZONE": "Seoul"}),
		"ROUND_SECONDS must be", "DAILY_TIMEZONE must be")
	bottest.Has(t, doctor(map[string]string{"DISCORD_TOKEN": ""}), "FAIL  DISCORD_TOKEN is not set")
	bottest.Has(t, doctor(map[string]string{"DISCORD_TOKEN": "wrong", "DATABASE_URL": "serve_test.go"}),
		"token was refused", "is damaged")
	bottest.Has(t, doctor(map[string]string{"DATABASE_URL": "no/such/folder.db"}), "folder must exist")
	bottest.Has(t, doctor(map[string]string{"HTTP_ADDR": ":1", "DISCORD_PUBLIC_KEY": strings.Repeat("ab", 32)}),
		"not this application's")

	for link, want := range map[string]string{
		`{"scopes":["applications.commands"],"permissions":"0"}`:                  "FAIL  the Portal's install link",
		`{"scopes":["applications.commands"],"permissions":"274877942784"}`:       "FAIL  the Portal's install link",
		`{"scopes":["applications.commands","bot"],"permissions":"35840"}`:        "Send Messages in Threads",
		`{"scopes":["applications.commands","bot"],"permissions":"274877942784"}`: "!the Portal's install link",
		`{"scopes":["applications.commands","bot"],"permissions":"8"}`:            "!the Portal's install link",
	} {
		fake.SetApplication(`{"id":"77","integration_types_config":{"0":{"oauth2_install_params":` + link + `}}}`)
		bottest.Has(t, doctor(nil), want)
	}
	fake.SetCommands("", `[{"type":1}]`)
	fake.Fail(0, 0, 0, http.StatusForbidden) // the fourth call lists the commands of a server that the bot has just left
	bottest.Has(t, doctor(nil), "no command is registered twice")
	fake.Fail(0, http.StatusForbidden)
	bottest.Has(t, doctor(nil), "the commands cannot be listed", "403")
	fake.SetApplication(
		`{"id":"77","interactions_endpoint_url":"https://old.example","integration_types_config":{"0":{}}}`)
	fake.SetCommands("", `[{"type":1}]`)
	fake.SetCommands("5", `[{"type":1}]`)
	bottest.Has(t, doctor(nil), "tick User Install", "leftover", "no privacy policy", "bot unregister 5")
	if err := Unregister(t.Context(), configOf(t, settingsFor(t, fake, nil)), "5"); err != nil {
		t.Fatal(err)
	}
	bottest.Has(t, doctor(nil), "no command is registered twice")
}

func TestBadSettingsAreNamedAndNotQuoted(t *testing.T) {
	t.Parallel()
	for name, value := range map[string]string{
		"DISCORD_TOKEN": "hunter2 x y", "DISCORD_GUILD_ID": "hunter2", "DISCORD_API_URL": "hunter2",
		"HTTP_ADDR": "hunter2", "METRICS_ADDR": "hunter2",
		"ROUND_SECONDS": "0", "RATE_LIMIT": "-1", "DAILY_TIMEZONE": "hunter2",
		"LOG_LEVEL": "hunter2", "LOG_FORMAT": "hunter2", "DATABASE_URL": "./starshot-chat.db",
	} {
		_, err := LoadConfig(func(key string) string { return map[string]string{name: value}[key] })
		bottest.Has(t, fmt.Sprint(err), name+" must be", "!hunter2")
	}
}

func TestLogsHoldNoSecret(t *testing.T) {
	t.Parallel()
	var out bytes.Buffer
	config := configOf(t, map[string]string{"DISCORD_TOKEN": "the-token", "DATABASE_URL": "postgres://u:hunter2@h/db"})
	config.logger(&out).Info("the-token", "error", fmt.Errorf("hunter2 and %v", config), "typed", "a\nb")
	bottest.Has(t, out.String(), "!the-token", "!hunter2", "[redacted]", `"a\nb"`)
}

func configOf(t testing.TB, settings map[string]string) Config {
	t.Helper()
	config, err := LoadConfig(func(name string) string { return settings[name] })
	if err != nil {
		t.Fatalf("%v", err)
	}
	return config
}
