package bot

import (
	"database/sql"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/pressly/goose/v3"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// upgradedRoom opens the released sample, whose games and dailies were all played at noon().
func upgradedRoom(t *testing.T) *bottest.Room {
	stored, err := os.ReadFile("testdata/format-1.db")
	if err != nil {
		t.Fatal(err)
	}
	file := storetest.File(t)
	if err := os.WriteFile(file, stored, 0o600); err != nil {
		t.Fatal(err)
	}
	r := bottest.NewRoom(t, bottest.WithDatabase(file))
	r.Serial.Store(1000)
	return r
}

func TestOldRatingsTakeTheirDateFromTheStoredGames(t *testing.T) {
	t.Parallel()
	r := upgradedRoom(t)
	r.Restart(30*bottest.Day - time.Second)
	r.Has(r.Command("bo", "leaderboard"), "rating 1662?", "!No rated game")
	r.Restart(time.Second)
	r.Has(r.Command("bo", "leaderboard"), "!rating 1662?", "No rated game in 30 days")
}

var writeFormat = flag.String("write-format", "",
	"write a new sample database, and its messages, to this path without an extension")

// The samples under testdata never change: every later version must open each database whole, and answer its buttons.
func TestFormat1OpensWhole(t *testing.T) {
	t.Parallel()
	r := roomOfSample(t, "testdata/format-1", 24*time.Hour)
	r.Has(r.Command("bo", "stats", "ann"), "Darts", "Archery", "Cards", "Against bo", "1 day (best 1)")
	r.Has(r.Command("bo", "daily"), "Yesterday's winners",
		"🎯 1/3 · ann", "🏹 1/3 · ann", "🃏 1/3 · ann", "Group streak: 1 day")
	r.Has(r.Command("bo", "leaderboard"), "rating 1662?", "rating 1338?")
	reviews := 0
	for _, u := range r.Controls("ann") {
		if u.Label == "Review" {
			r.Has(r.Use("ann", u), "**")
			reviews++
		}
	}
	if reviews != 3 {
		t.Errorf("%d of 3 finished tables have a review", reviews)
	}
	hand := r.Find("ann", "My hand")
	r.Has(r.Press("bo", "Both"), "🃏", "round 3 of 9")
	r.Has(r.Press("bo", "Random volley"), "end 3 of 3")
	r.Has(r.Press("bo", "Bold"), "throw 3 of 3", "🤖 hard")
	r.Has(r.Use("ann", hand), "round 3 of 9", "hand")
	r.Has(r.Press("di", "Join"), "2 of 8", "cy (host)")
	r.Has(r.Press("cy", "Submit"), "Try 2 of 3")
	r.Has(r.Press("ann", "Share"), "** 🟩 1/3")
	r.Has(r.Press("ann", "Rematch"), "game 2")
}

func TestFormat2OpensWhole(t *testing.T) {
	t.Parallel()
	r := roomOfSample(t, "testdata/format-2", time.Minute)
	r.Has(r.Command("ann", "settings"), "Asia/Seoul", "90")
	r.Has(r.Command("bo", "stats", "ann"), "Darts", "Archery", "Cards", "Against bo", "This week: 9")
	r.Has(r.Command("ed", "stats")+r.Command("flo", "stats"), "Nights won here: 1")
	r.Has(r.Command("bo", "leaderboard"), "This week", "ann")
	r.Has(r.Press("bo", "Neither"), "round 3 of 8")
	r.Has(r.Press("di", "Join"), "2 of 8", "cy (host)")

	backTo(r, "p8", "Refresh")
	r.Has(r.Press("p8", "Random volley"), "game 2 of 4", "Your move") // the last was its final
	r.Has(r.Press("p8", "Standings"), "p8", "**100**")
	r.Has(r.Press("di", "Join"), "from the next game on")
	r.Has(r.Press("gus", "Pings"), r.Say("relaxed.pings.on"))
	r.Has(r.Press("hal", "Bold"), "throw 3 of 3", "24 h")
}

func TestFormat3OpensWhole(t *testing.T) {
	t.Parallel()
	r := roomOfSample(t, "testdata/format-3", time.Minute)
	r.Has(r.Command("bo", "stats"), r.Say("mistake.cache.no_refresh.name"))
	r.Has(r.Command("bo", "stats", "ann"), "passed: 2 of", "Darts", "Archery", "Cards")
	r.Has(r.Press("bo", "Neither"), "round 3 of 8")
	backTo(r, "p8", "Refresh")
	r.Has(r.Press("p8", "Random volley"), "game 2 of 3")

	backTo(r, "kay", "Keep 4")
	upToQuiz := slices.Clone(r.Posts[:len(r.Posts)-1])
	r.Has(r.Press("lu", "Neither"), "round 2 of 4")
	r.Posts = upToQuiz
	r.Has(r.Pick("jo", 0), "question 3 of 5")
	backTo(r, "bo", "Begin")
	r.Has(r.Press("bo", "Join"), "✅⬜ ann", "⬜⬜ bo", "!not begun")
	backTo(r, "bo", "Next set")
	r.Has(r.Press("bo", "My line"), "🟨")
	r.Posts, r.Group = r.Posts[:1], "another"
	r.Has(r.Press("ned", "Join"), "2 of 64", "Starts")
}

func TestFormat3sQuizNightDailyAndSetGoOnToTheirEnd(t *testing.T) {
	t.Parallel()
	r := roomOfSample(t, "testdata/format-3", time.Minute)
	posted := slices.Clone(r.Posts)
	backTo(r, "kay", "Keep 4")
	r.Posts = r.Posts[:len(r.Posts)-1]
	for r.Pick("jo", 0); r.IsPlaying(); r.Pick("jo", 1) {
		r.Pass(10 * time.Second)
		r.Pick("ivy", 0)
	}
	r.Has(r.Press("jo", "Review"), "**5.**")

	r.Posts = slices.Clone(posted)
	r.Has(r.Press("cy", "Submit"), "Try 2 of 3")
	backTo(r, "p8", "Play")
	r.Posts = r.Posts[len(r.Posts)-1:]
	for _, who := range bottest.Guests(9) {
		r.PressPublic(who, "night.button.play")
	}
	r.PlayNight("", bottest.Guests(9)...)
	r.Has(r.Board().Text, "🏆")

	r.Posts = slices.Clone(posted)
	backTo(r, "bo", "Begin")
	r.Idle(9 * bottest.Day)
	r.Has(r.Press("ann", "My line"), "**results**", "✅⬜ ann", "!week")
	r.Has(r.Command("bo", "study", "cache"), "<@id-of-ann>, you were in the last set", "week 1", "Nobody has joined")
	r.Idle(9 * bottest.Day)
	r.Has(r.Command("bo", "study", "crane"), "week 2", "!<@")
}

func TestFormat4OpensWhole(t *testing.T) {
	t.Parallel()
	r := roomOfSample(t, "testdata/format-4", time.Minute)
	r.Has(r.Command("ann", "daily", "quiz"), "4 of 5 right")
	r.Has(r.Press("max", "Answer"), "Question 2 of 5")
	r.Has(r.Press("jo", "Resume"), "question 2 of 5")
	r.Has(r.Press("bo", "Tally"), "ann · ✅ 1 · 🕓 0 · ❌ 1 · **1,000**", "❌ 2 · **2,000** · has left", "Week 1")
	r.Idle(9 * bottest.Day)
	r.Has(r.Command("ann", "study"), "week 2 · **results**")
	r.Has(r.Command("ann", "study"), "week 3", "BOJ 1260")
}

func TestFormat2sGamesPlayToTheirEnd(t *testing.T) {
	t.Parallel()
	r := roomOfSample(t, "testdata/format-2", time.Minute)
	posted := r.Posts
	for game, board := range map[string]int{"dart": 22, "archery": 23, "cards": 26} {
		r.Posts = []*bottest.Post{posted[board]}
		for r.MoveAtLength(game, "ann"); ; {
			r.Press("bo", map[string]string{"dart": "Bold", "archery": "Random", "cards": "Neither"}[game])
			if r.MoveAtLength(game, "ann"); !r.IsPlaying() {
				break
			}
		}
		r.Find("bo", "Rematch")
	}
	const nightsBoard = 11
	r.Posts = []*bottest.Post{posted[nightsBoard]}
	for _, who := range bottest.Guests(9) {
		r.PressPublic(who, "night.button.play")
	}
	r.PlayNight("game 4 of 4", bottest.Guests(9)...)
	r.Has(r.Board().Text, "game 4 of 4") // which was its final
	r.PlayNight("", bottest.Guests(9)...)
	r.Has(r.Board().Text, "🏆")
}

// backTo leaves out the messages that came after somebody's last control of a name.
func backTo(r *bottest.Room, who, label string) {
	r.Posts = r.Posts[:slices.Index(r.Posts, r.Find(who, label).Source)+1]
}

func TestWriteFormatSample(t *testing.T) {
	if *writeFormat == "" {
		t.Skip("run with -write-format when the format changes")
	}
	r := bottest.NewRoom(t)
	usual := r.Group
	r.Group = "another"
	r.Command("mo", "night", "21:00")
	r.Group = usual
	r.Command("ann", "study", "cache, crane", "days", "1")
	r.Press("ann", "Join")
	r.Press("bo", "Join")
	r.Check("ann", "cache", "")
	r.Check("bo", "cache", "no_refresh")
	r.Press("ann", "Manage")
	r.Press("ann", "Amount per miss")
	r.Fill("ann", "1000")
	r.Idle(time.Second)
	r.Press("ann", "End now")
	r.Press("ann", "End it")
	r.Command("ann", "study", "tuple, keypad", "minutes", "90")
	r.Command("ann", "study", "lock, https://www.acmicpc.net/problem/1260")
	for _, label := range []string{"Join", "Begin"} {
		r.Press("ann", label)
		r.Press("bo", label)
	}
	r.Check("ann", "tuple", "")
	r.Press("bo", "Leave")
	r.Seat("quiz", "ivy", "jo")
	for _, who := range strings.Fields("ivy jo ivy") {
		r.Pick(who, 0)
		r.Pass(10 * time.Second)
	}
	r.PressUnderMore("ivy", "Pause")
	r.AnswerDailyQuiz("ann", 4)
	r.Command("max", "play", "quiz", "opponent", "nia", "pace", "relaxed")
	r.Press("max", "Answer")
	r.Use("max", r.Controls("max")[0])
	r.Command("kay", "play", "cards", "opponent", "lu", "pace", "relaxed")
	r.Press("kay", "Neither")
	for _, game := range puzzles.All().AtTables().Names() {
		r.SolveDaily("ann", game)
		for r.Seat(game, "ann", "bo"); r.IsPlaying(); {
			r.MoveAtLength(game, "ann")
			if r.IsPlaying() {
				r.Press("bo", map[string]string{"dart": "Bold", "archery": "Random", "cards": "Neither"}[game])
			}
		}
	}
	r.Command("ann", "settings", "Seoul", "round_seconds", "90")
	r.StartNight("ed", "flo")
	r.PlayNight("", "ed", "flo")
	r.Command("gus", "play", "dart", "opponent", "hal", "pace", "relaxed")
	for _, who := range strings.Fields("gus hal gus") {
		r.Press(who, "Steady")
	}
	r.PressUnderMore("gus", "Pings")
	r.StartNight(bottest.Guests(9)...)
	r.PlayNight("game 2 of 3", bottest.Guests(9)...)
	r.Command("cy", "daily", "dart")
	r.Press("cy", "ring S")
	for _, game := range puzzles.All().AtTables().Names() {
		r.Command("ann", "play", game)
		r.Press("bo", "Join")
		r.Press("ann", "Add hard")
		r.Press("ann", "Start")
		for _, who := range strings.Fields("ann bo ann") {
			r.MoveAtLength(game, who)
		}
	}
	r.Command("cy", "play", "cards", "opponent", "di")

	var rows [][]chat.Row
	for _, p := range r.Posts {
		if len(p.Rows) > 0 {
			rows = append(rows, p.Rows)
		}
	}
	controls, _ := json.Marshal(rows)
	if err := Backup(t.Context(), Config{database: r.Options.Database}, *writeFormat+".db"); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(*writeFormat+".json", controls, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestOldDailiesCountForTheirWeeks(t *testing.T) {
	t.Parallel()
	r := upgradedRoom(t)
	r.Has(r.Command("bo", "leaderboard"), "🥇 ann · 9 points", "!cy ·")
	r.Restart(7 * bottest.Day)
	r.Has(r.Command("ann", "stats"), "Weeks won here: 1", "9 - - - - - - -`")
}

// roomOfSample starts the bot on a sample database as it was stored, in the engine under test,
// with its controls in the chat.
func roomOfSample(t *testing.T, sample string, after time.Duration) *bottest.Room {
	stored, err := os.ReadFile(sample + ".db")
	file, location := storetest.File(t), storetest.Location(t)
	if err != nil || os.WriteFile(file, stored, 0o600) != nil {
		t.Fatalf("the sample does not load: %v", err)
	}
	if store.IsPostgres(location) {
		restoreUnmigrated(t, storetest.Open(t, file), storetest.Open(t, location))
	} else if err := os.WriteFile(location, stored, 0o600); err != nil {
		t.Fatal(err)
	}
	db, err := store.New(location)
	if err != nil || db.Open(t.Context()) != nil || db.Close() != nil {
		t.Fatalf("the sample does not open: %v", err)
	}

	copied := storetest.Location(t)
	if _, err := CopyDB(t.Context(), file, copied); err != nil {
		t.Fatalf("the sample is not copied: %v", err)
	}
	if diff := cmp.Diff(storetest.Dump(t, copied), storetest.Dump(t, location)); diff != "" {
		t.Fatalf("upgrading in place and copying an upgraded file differ:\n%s", diff)
	}

	r := bottest.NewRoom(t, bottest.WithDatabase(location))
	r.Serial.Store(10_000)
	r.Restart(after)

	var rows [][]chat.Row
	stored, err = os.ReadFile(sample + ".json")
	if err != nil || json.Unmarshal(stored, &rows) != nil {
		t.Fatalf("the sample's controls do not load: %v", err)
	}
	for _, controls := range rows {
		r.Posts = append(r.Posts, &bottest.Post{Message: chat.Message{Rows: controls}})
	}
	return r
}

// restoreUnmigrated gives PostgreSQL the format and the rows of a SQLite file, so that the later migrations run there.
func restoreUnmigrated(t *testing.T, file, postgres *sql.DB) {
	format, _ := strconv.ParseInt(storetest.Rows(t, file, `SELECT MAX(version_id) FROM goose_db_version`)[0], 10, 64)
	provider, err := goose.NewProvider(goose.DialectPostgres, postgres,
		os.DirFS("internal/store/migrations"), goose.WithDisableGlobalRegistry(true))
	if err == nil {
		_, err = provider.UpTo(t.Context(), format)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range storetest.Rows(t, file, `SELECT name FROM sqlite_master
		WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'goose%' ORDER BY rowid`) {
		literals := storetest.Rows(t, file, `SELECT 'quote(' || name || ')' FROM pragma_table_info('`+table+`')`)
		for _, values := range storetest.Rows(t, file, `SELECT `+strings.Join(literals, ` || ',' || `)+` FROM `+table) {
			storetest.Exec(t, postgres, `INSERT INTO `+table+` VALUES (`+values+`)`)
		}
	}
}
