package bot

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func (r *room) postSheet(who string) *post {
	r.command(who, "daily")
	return r.board()
}

func TestTheGroupsDayUpdatesAsPeopleSolve(t *testing.T) {
	r := newRoom(t)
	r.group, r.language = "other", "ko"
	other := r.postSheet("ann")
	r.group, r.language = "server", locale.English
	first := r.postSheet("bo")
	r.solveAfter("ann", 1)
	r.solveAfter("bo", 3)
	r.has(first.Text, "ann · 🏹 2/3", "bo · 🏹 X/3", "Group streak: 1 day")
	r.has(other.Text, "오늘의 퍼즐", "ann · 🏹 2/3", "!bo")

	r.group = "other"
	r.command("bo", "daily", "dart")
	r.has(other.Text, "bo · 🏹 X/3")

	r.group = "server"
	second := r.postSheet("cy")
	r.solveDaily("cy", "dart")
	r.has(second.Text, "cy · 🎯 1/3")
	r.has(first.Text, "newer message", "!ann")
	r.has(r.use("di", usable{control: first.Rows[0].Buttons[0].Control, source: first}), "Try 1 of 3")
}

func TestTheGroupsDayIsInTheGroupsLanguage(t *testing.T) {
	r := newRoom(t)
	r.set("ann", "language", "ko")
	sheet := r.postSheet("bo")
	r.has(sheet.Text, "오늘의 퍼즐")
	r.has(r.command("ann", "daily", "dart"), "Try 1 of 3")
	r.solveAfter("ann", 1)
	r.has(sheet.Text, "오늘의 퍼즐", "ann · 🏹 2/3")
}

func TestOnlyNewsEditsTheGroupsDay(t *testing.T) {
	r := newRoom(t)
	edits := 0
	r.beforeEdit = func(chat.Address) error { edits++; return nil }
	r.postSheet("bo")
	r.solveDaily("ann", "cards") // a press for each round
	r.app.Painter.Settle()
	r.command("ann", "daily", "cards")
	r.press("ann", "Practice")
	r.command("ann", "daily", "dart")
	if r.pass(10 * time.Second); edits != 1 {
		t.Errorf("%d edits for one result", edits)
	}
}

func TestTheGroupsDayOutlivesItsTokenAnOutageAndARestart(t *testing.T) {
	r := newRoom(t)
	r.isInServer, r.expectLogs = true, true
	sheet := r.postSheet("bo")
	r.restart(time.Hour)
	r.beforeEdit = func(chat.Address) error { return errors.New("down") }
	r.solveDaily("ann", "dart")
	r.restart(time.Minute)
	r.beforeEdit = nil
	r.pass(5 * time.Second)
	r.has(sheet.Text, "ann · 🎯 1/3")

	r.restart(2 * wholeDay)
	r.pass(5 * time.Second)
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!day_sheets:", "!messages:")
}

func TestForgettingTakesANameOffTheGroupsDays(t *testing.T) {
	r := newRoom(t)
	r.isInServer = true
	monday := r.postSheet("bo")
	r.solveAfter("ann", 0)
	r.solveAfter("bo", 1)
	r.restart(wholeDay)
	tuesday := r.postSheet("bo")
	r.has(tuesday.Text, "1/3 · ann")
	r.command("ann", "forget")
	r.press("ann", "Delete")
	r.has(monday.Text, "!ann", "bo · 🏹 2/3", "!New puzzles")
	r.has(tuesday.Text, "!ann", "2/3 · bo")
}
