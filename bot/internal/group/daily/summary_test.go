package daily_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func postSummary(r *bottest.Room, who string) *bottest.Post {
	r.Command(who, "daily")
	return r.Board()
}

func TestTheGroupsDayUpdatesAsPeopleSolve(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Group, r.Language = "other", "ko"
	other := postSummary(r, "ann")
	r.Group, r.Language = "server", locale.English
	first := postSummary(r, "bo")
	r.SolveAfter("ann", 1)
	r.SolveAfter("bo", 3)
	r.Has(first.Text, "ann · 🏹 2/3", "bo · 🏹 X/3", "Group streak: 1 day")
	r.Has(other.Text, "오늘의 퍼즐", "ann · 🏹 2/3", "!bo")

	r.Group = "other"
	r.Command("bo", "daily", "dart")
	r.Has(other.Text, "bo · 🏹 X/3")

	r.Group = "server"
	second := postSummary(r, "cy")
	r.SolveDaily("cy", "dart")
	r.Has(second.Text, "cy · 🎯 1/3")
	r.Has(first.Text, "newer message", "!ann")
	r.Has(r.Use("di", bottest.Usable{Control: first.Rows[0].Buttons[0].Control, Source: first}), "Try 1 of 3")
}

func TestTheGroupsDayIsInTheGroupsLanguage(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Set("ann", "language", "ko")
	summary := postSummary(r, "bo")
	r.Has(summary.Text, "오늘의 퍼즐")
	r.Has(r.Command("ann", "daily", "dart"), "Try 1 of 3")
	r.SolveAfter("ann", 1)
	r.Has(summary.Text, "오늘의 퍼즐", "ann · 🏹 2/3")
}

func TestOnlyNewsEditsTheGroupsDay(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	edits := 0
	r.BeforeEdit = func(chat.Address) error { edits++; return nil }
	postSummary(r, "bo")
	r.SolveDaily("ann", "cards") // a press for each round
	r.App.Repainter.Settle()
	r.Command("ann", "daily", "cards")
	r.Press("ann", "Practice")
	r.Command("ann", "daily", "dart")
	r.Pass(10 * time.Second)
	if edits != 1 {
		t.Errorf("%d edits for one result", edits)
	}
}

func TestTheGroupsDayOutlivesItsTokenAnOutageAndARestart(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer, r.ExpectLogs = true, true
	summary := postSummary(r, "bo")
	r.Restart(time.Hour)
	r.BeforeEdit = func(chat.Address) error { return errors.New("down") }
	r.SolveDaily("ann", "dart")
	r.Restart(time.Minute)
	r.BeforeEdit = nil
	r.Pass(5 * time.Second)
	r.Has(summary.Text, "ann · 🎯 1/3")

	r.Restart(2 * bottest.Day)
	r.Pass(5 * time.Second)
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!day_sheets:", "!messages:")
}

func TestForgettingTakesANameOffTheGroupsDays(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer = true
	monday := postSummary(r, "bo")
	r.SolveAfter("ann", 0)
	r.SolveAfter("bo", 1)
	r.Restart(bottest.Day)
	tuesday := postSummary(r, "bo")
	r.Has(tuesday.Text, "1/3 · ann")
	r.Command("ann", "forget")
	r.Press("ann", "Delete")
	r.Has(monday.Text, "!ann", "bo · 🏹 2/3", "!New puzzles")
	r.Has(tuesday.Text, "!ann", "2/3 · bo")
}
