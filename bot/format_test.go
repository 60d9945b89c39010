package bot

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzles"
)

var writeFormat = flag.String("write-format", "", "write a new sample database, and its messages, to this path without an extension")

// The samples under testdata never change: every later version must open each database whole, and answer its buttons.
func TestFormat1OpensWhole(t *testing.T) {
	r := roomOfSample(t, "testdata/format-1", 24*time.Hour)
	r.has(r.command("bo", "stats", "ann"), "Darts", "Archery", "Cards", "Against bo", "1 day (best 1)")
	r.has(r.command("bo", "daily"), "Yesterday's winners", "🎯 1/3 · ann", "🏹 1/3 · ann", "🃏 1/3 · ann", "Group streak: 1 day")
	r.has(r.command("bo", "leaderboard"), "rating 1662?", "rating 1338?")
	reviews := 0
	for _, u := range r.controls("ann") {
		if u.label == "Review" {
			r.has(r.use("ann", u), "**")
			reviews++
		}
	}
	if reviews != 3 {
		t.Errorf("%d of 3 finished tables have a review", reviews)
	}
	hand := r.find("ann", "My hand")
	r.has(r.press("bo", "Both"), "🃏", "round 3 of 9")
	r.has(r.press("bo", "Random volley"), "end 3 of 3")
	r.has(r.press("bo", "Bold"), "throw 3 of 3", "🤖 hard")
	r.has(r.use("ann", hand), "round 3 of 9", "hand")
	r.has(r.press("di", "Join"), "2 of 8", "cy (host)")
	r.has(r.press("cy", "Submit"), "Try 2 of 3")
	r.has(r.press("ann", "Share"), "ann 🟩 1/3")
	r.has(r.press("ann", "Rematch"), "game 2")
}

func TestFormat2OpensWhole(t *testing.T) {
	r := roomOfSample(t, "testdata/format-2", time.Minute)
	r.has(r.command("ann", "settings"), "Asia/Seoul", "90")
	r.has(r.command("bo", "stats", "ann"), "Darts", "Archery", "Cards", "Against bo", "This week: 9")
	r.has(r.command("ed", "stats")+r.command("flo", "stats"), "Nights won here: 1")
	r.has(r.command("bo", "leaderboard"), "This week", "ann")
	r.has(r.press("bo", "Neither"), "round 3 of 8")
	r.has(r.press("di", "Join"), "2 of 8", "cy (host)")

	r.posts = r.posts[:slices.Index(r.posts, r.find("p8", "Refresh").source)+1] // up to the last private board of the night
	r.has(r.press("p8", "Random volley"), "game 2 of 3", "Your move")
	r.has(r.press("p8", "Standings"), "p8", "**100**")
	r.has(r.press("di", "Join"), "from the next game on")
	r.has(r.press("gus", "Pings"), r.say("relaxed.pings.on"))
	r.has(r.press("hal", "Bold"), "throw 3 of 3", "24 h")
}

func TestWriteFormatSample(t *testing.T) {
	if *writeFormat == "" {
		t.Skip("run with -write-format when the format changes")
	}
	r := newRoom(t)
	for _, game := range puzzles.All().Names() {
		r.solveDaily("ann", game)
		for r.seat(game, "ann", "bo"); r.isPlaying(); {
			r.moveAtLength(game, "ann")
			if r.isPlaying() {
				r.press("bo", map[string]string{"dart": "Bold", "archery": "Random", "cards": "Neither"}[game])
			}
		}
	}
	r.command("ann", "settings", "Seoul", "round_seconds", "90")
	r.startNight("ed", "flo")
	r.playNight("", "ed", "flo")
	r.command("gus", "play", "dart", "opponent", "hal", "pace", "relaxed")
	for _, who := range strings.Fields("gus hal gus") {
		r.press(who, "Steady")
	}
	r.press("gus", "Pings")
	r.startNight(guests(9)...)
	r.playNight("game 2 of 3", guests(9)...)
	r.command("cy", "daily", "dart")
	r.press("cy", "ring S")
	for _, game := range puzzles.All().Names() {
		r.command("ann", "play", game)
		r.press("bo", "Join")
		r.press("ann", "Add hard")
		r.press("ann", "Start")
		for _, who := range strings.Fields("ann bo ann") {
			r.moveAtLength(game, who)
		}
	}
	r.command("cy", "play", "cards", "opponent", "di")

	var rows [][]chat.Row
	for _, p := range r.posts {
		if len(p.Rows) > 0 {
			rows = append(rows, p.Rows)
		}
	}
	controls, _ := json.Marshal(rows)
	if err := Backup(t.Context(), Config{database: r.options.Database}, *writeFormat+".db"); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(*writeFormat+".json", controls, 0o644); err != nil {
		t.Fatal(err)
	}
}
