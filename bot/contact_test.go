package bot

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func TestARefusedReplyStillGetsAnAnswer(t *testing.T) {
	t.Parallel()
	fake := discordtest.New(t, 1)
	out, _ := serving(t, fake, nil)
	fake.Moderate("Rude", true)
	bottest.Has(t, fake.Ask(discordtest.Command("1", "dart", "input=1S2D*3T")).Raw,
		"Total: 37", `"attachments":[]`, "!★", "!would not take")
	bottest.Has(t, fake.Ask(discordtest.Command("1", "cards", "input="+bottest.LongDeck(96))).Raw,
		"round: 33", "would not take the file")
	// Before there is a table, whose edit could take the failure.
	fake.Fail(discordtest.Invalid)
	bottest.Has(t, fake.Ask(discordtest.Command("1", "leaderboard")).Raw, "Sorry", `"flags":64`)
	lobby := fake.Ask(discordtest.Command("1", "play", "game=dart")).Data
	bottest.Has(t, fake.Ask(lobby.Press("Rude", 0, 0)).Raw, "Player 1 (host)", "Player 2", "2 of 8")
	bottest.Has(t, fake.Ask(discordtest.Command("Rude", "stats")).Raw, "This player")
	fake.Await("the log", func() bool {
		return strings.Contains(out.String(),
			"POST /interactions/…/callback: Discord answered 400: Invalid Form Body (code 50035); 0.name: Too long.")
	})
}

func TestAModeratedNameFreezesNoGame(t *testing.T) {
	t.Parallel()
	fake := discordtest.New(t, 1)
	serving(t, fake, map[string]string{"ROUND_SECONDS": "1"})
	fake.Moderate("Rude", true)
	fake.Ask(fake.Ask(discordtest.Command("Rude", "play", "game=dart")).Data.Press("Rude", 0, 1))
	fake.Await("the last board", func() bool { return strings.Contains(fake.Webhooks(), "wins") })
	bottest.Has(t, fake.Webhooks(), "Player 1", "!Rude")
}

func TestALockedServerIsToldSo(t *testing.T) {
	t.Parallel()
	fake := discordtest.New(t, 1)
	serving(t, fake, nil)
	play := discordtest.Command("1", "play", "game=dart")
	bottest.Has(t, fake.Ask(play).Raw, "!Nobody else")
	play.Locked = true
	lobby := fake.Ask(play).Data
	bottest.Has(t, lobby.Content, "Nobody else can see", "client_id=77&scope=bot")
	bottest.Has(t, fake.Ask(lobby.Press("1", 0, 1)).Raw, "throw 1 of 3")
}

func TestABanIsNamed(t *testing.T) {
	t.Parallel()
	fake := discordtest.New(t, 1)
	out, page := serving(t, fake, nil)
	fake.Fail(discordtest.Ban)
	go fake.Send(t.Context(), discordtest.Command("1", "help"))
	fake.Await("the log", func() bool { return strings.Contains(out.String(), "has banned this address") })
	bottest.Has(t, page("/healthz"), "503 this address is banned")

	var report bytes.Buffer
	fake.Fail(discordtest.Ban)
	settings := settingsFor(t, fake, nil)
	bottest.Has(t, fmt.Sprint(Doctor(t.Context(), func(name string) string { return settings[name] }, &report), &report),
		"banned by Discord for another 1h0m0s", "wait for the ban")
}

func TestStartUpWarnsOfDoubles(t *testing.T) {
	t.Parallel()
	fake := discordtest.New(t, 1)
	fake.SetCommands("5", `[{"type":1}]`)
	out, _ := serving(t, fake, nil)
	bottest.Has(t, out.String(), "shows every command twice", "bot unregister 5")
}

func TestHealthNeedsAWrite(t *testing.T) {
	t.Parallel()
	fake, file := discordtest.New(t, 1), storetest.File(t)
	_, page := serving(t, fake, map[string]string{"DATABASE_URL": file})
	bottest.Has(t, page("/healthz"), "200")
	storetest.Exec(t, storetest.Open(t, file),
		`CREATE TRIGGER refuse BEFORE INSERT ON interactions BEGIN SELECT RAISE(FAIL, 'no'); END`)
	bottest.Has(t, page("/healthz"), "503")
}

func TestABlankNameFallsBackToTheUsername(t *testing.T) {
	t.Parallel()
	fake := discordtest.New(t, 1)
	serving(t, fake, nil)
	stats := discordtest.Command("1", "stats")
	stats.Data = `{"name":"stats","options":[{"name":"player","type":6,"value":"2"}],` +
		`"resolved":{"users":{"2":{"id":"2","username":"bo","global_name":"\u3164"}},"members":{"2":{"nick":"\u2800"}}}}`
	bottest.Has(t, fake.Ask(stats).Data.Content, "📊 bo")
}
