package bot

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/discord/discordtest"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func TestARefusedReplyStillGetsAnAnswer(t *testing.T) {
	fake := discordtest.New(t, 1)
	out, _ := serving(t, fake, nil)
	fake.Moderate("Rude", true)
	has(t, fake.Ask(discordtest.Command("1", "dart", "input=1S2D*3T")).Raw, "Total: 37", `"attachments":[]`, "!★", "!would not take")
	has(t, fake.Ask(discordtest.Command("1", "cards", "input="+longDeck(96))).Raw, "round: 33", "would not take the file")
	// Before there is a table, whose edit could take the failure.
	fake.Fail(discordtest.Invalid)
	has(t, fake.Ask(discordtest.Command("1", "leaderboard")).Raw, "Sorry", `"flags":64`)
	lobby := fake.Ask(discordtest.Command("1", "play", "game=dart")).Data
	has(t, fake.Ask(lobby.Press("Rude", 0, 0)).Raw, "Player 1 (host)", "Player 2", "2 of 8")
	has(t, fake.Ask(discordtest.Command("Rude", "stats")).Raw, "This player")
	fake.Await("the log", func() bool {
		return strings.Contains(out.String(), "POST /interactions/…/callback: Discord answered 400: Invalid Form Body (code 50035); 0.name: Too long.")
	})
}

func TestAModeratedNameFreezesNoGame(t *testing.T) {
	fake := discordtest.New(t, 1)
	serving(t, fake, map[string]string{"ROUND_SECONDS": "1"})
	fake.Moderate("Rude", true)
	fake.Ask(fake.Ask(discordtest.Command("Rude", "play", "game=dart")).Data.Press("Rude", 0, 1))
	fake.Await("the last board", func() bool { return strings.Contains(fake.Webhooks(), "wins") })
	has(t, fake.Webhooks(), "Player 1", "!Rude")
}

func TestALockedServerIsToldSo(t *testing.T) {
	fake := discordtest.New(t, 1)
	serving(t, fake, nil)
	play := discordtest.Command("1", "play", "game=dart")
	has(t, fake.Ask(play).Raw, "!Nobody else")
	play.Locked = true
	lobby := fake.Ask(play).Data
	has(t, lobby.Content, "Nobody else can see", "client_id=77&scope=bot")
	has(t, fake.Ask(lobby.Press("1", 0, 1)).Raw, "throw 1 of 3")
}

func TestABanIsNamed(t *testing.T) {
	fake := discordtest.New(t, 1)
	out, page := serving(t, fake, nil)
	fake.Fail(discordtest.Ban)
	go fake.Send(t.Context(), discordtest.Command("1", "help"))
	fake.Await("the log", func() bool { return strings.Contains(out.String(), "has banned this address") })
	has(t, page("/healthz"), "503 this address is banned")

	var report bytes.Buffer
	fake.Fail(discordtest.Ban)
	settings := settingsFor(t, fake, nil)
	has(t, fmt.Sprint(Doctor(t.Context(), func(name string) string { return settings[name] }, &report), &report), "banned by Discord for another 1h0m0s", "wait for the ban")
}

func TestStartUpWarnsOfDoubles(t *testing.T) {
	fake := discordtest.New(t, 1)
	fake.SetCommands("5", `[{"type":1}]`)
	out, _ := serving(t, fake, nil)
	has(t, out.String(), "shows every command twice", "bot unregister 5")
}

func TestHealthNeedsAWrite(t *testing.T) {
	fake, file := discordtest.New(t, 1), storetest.File(t)
	_, page := serving(t, fake, map[string]string{"DATABASE_URL": file})
	has(t, page("/healthz"), "200")
	storetest.Exec(t, storetest.Open(t, file), `CREATE TRIGGER refuse BEFORE INSERT ON interactions BEGIN SELECT RAISE(FAIL, 'no'); END`)
	has(t, page("/healthz"), "503")
}

type brokenPipe struct{}

func (brokenPipe) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestChatFailsIfItCannotPrint(t *testing.T) {
	inEmptyFolder(t)
	streams := Streams{strings.NewReader("help\n"), brokenPipe{}, &bytes.Buffer{}}
	has(t, fmt.Sprint(Chat(t.Context(), configOf(t, nil), streams)), "no space left")
	has(t, fmt.Sprint(ChatOnce(t.Context(), configOf(t, nil), streams, "/help")), "no space left")
}

func TestABlankNameFallsBackToTheUsername(t *testing.T) {
	fake := discordtest.New(t, 1)
	serving(t, fake, nil)
	stats := discordtest.Command("1", "stats")
	stats.Data = `{"name":"stats","options":[{"name":"player","type":6,"value":"2"}],"resolved":{"users":{"2":{"id":"2","username":"bo","global_name":"\u3164"}},"members":{"2":{"nick":"\u2800"}}}}`
	has(t, fake.Ask(stats).Data.Content, "📊 bo")
}

func TestALeaderboardHasTheNewestNames(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.resign("ann")
	r.names["ann"] = "Anna"
	r.command("ann", "dart", "1S1S1S")
	r.has(r.command("bo", "leaderboard"), "🥈 Anna")
	r.pass(5 * time.Second)
	r.restart(0)
	r.has(r.command("bo", "leaderboard"), "🥈 Anna")
}

func TestSomebodyElseGetsTheirOwnLeaderboard(t *testing.T) {
	r := newRoom(t)
	r.command("ann", "leaderboard")
	mine := r.board()
	r.press("bo", "Darts")
	if r.has(mine.Text, "Archery"); len(r.posts) != 2 || r.posts[1].only != r.person("bo").ID {
		t.Fatalf("there are %d messages", len(r.posts))
	}
	r.press("bo", r.say("league.all"))
	r.press("ann", "Darts")
	if r.has(mine.Text, "!Archery"); len(r.posts) != 2 {
		t.Errorf("there are %d messages", len(r.posts))
	}
}

func TestAGroupsStreakCountsALateSolve(t *testing.T) {
	r := newRoom(t)
	r.solveDaily("ann", "archery")
	r.restart(24 * time.Hour)
	r.command("bo", "daily", "archery")
	r.restart(24 * time.Hour)
	r.solveDaily("ann", "dart")
	r.has(r.command("ann", "daily"), "Group streak: 1 day")
	r.shootBest("bo")
	r.has(r.command("ann", "daily"), "Group streak: 3 days")
	r.restart(48 * time.Hour)
	r.has(r.command("ann", "daily"), "!Group streak")
}
