package bot

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
)

func TestANightGivesEachGameItsOwnRoundLength(t *testing.T) {
	r := newRoom(t, withRound(20))
	r.startNight("ann", "bo")
	r.has(r.board().Text, "20 s a round")
	r.playNight("game 2 of 3", "ann", "bo")
	r.has(r.board().Text, "40 s a round")
}

func TestANightIsOutOfAnotherGroupsReach(t *testing.T) {
	r := newRoom(t)
	r.startNight("ann", "bo")
	board := r.board()
	r.group = "elsewhere"
	for _, label := range []string{"Join", "Standings", "My view", "Move here"} {
		r.has(r.press("cy", label), "has closed")
	}
	r.group = "server"
	r.has(r.press("ann", "Standings"), "!cy")
	r.has(board.Text, "game 1 of 3")
}

func TestAnOldMessageOfANightOnlyPointsToTheNew(t *testing.T) {
	r := newRoom(t)
	r.startNight("ann", "bo")
	steady := r.find("ann", "Steady")
	r.press("bo", "Move here")
	r.has(r.use("ann", steady), "moved", "!throw 1")
	r.has(r.board().Text, "✅ ann")

	r.pressPublic("ann", "table.button.view")
	first := r.ownBoard("ann")
	r.pressPublic("ann", "table.button.view")
	r.has(first.Text, "moved")
}

func TestAPauseGetsItsLengthAgainAfterAStop(t *testing.T) {
	r := newRoom(t, withRound(90))
	r.startNight("ann", "bo")
	r.playNight("after game 1", "ann", "bo")
	r.restart(5 * time.Minute)
	r.pass(25 * time.Second)
	r.has(r.board().Text, "after game 1")
	r.pass(10 * time.Second)
	r.has(r.board().Text, "game 2 of 3")
}

func TestForgetTakesANameOffAFinishedTablesPrivateBoards(t *testing.T) {
	r := newRoom(t)
	r.names["ann"] = "Annabelle"
	r.startNight("ann", "bo")
	r.pressPublic("bo", "table.button.view")
	r.playNight("after game 1", "ann", "bo")
	r.has(r.ownBoard("bo").Text, "Annabelle")
	r.command("ann", "forget")
	r.press("ann", "Delete")
	r.has(r.ownBoard("bo").Text, "!Annabelle")
}

func TestTheClockStandsWhilePlayGoesUnanswered(t *testing.T) {
	r, people := newRoom(t), guests(9)
	r.startNight(people...)
	r.expectLogs, r.failAnswers = true, errors.New("503")
	r.beforeEdit = func(chat.Address) error { return r.failAnswers }
	r.pressPublic("p0", "night.button.play")
	r.pass(3 * time.Minute)
	r.failAnswers = nil
	r.pass(10 * time.Second)
	if text := r.board().Text; strings.Count(text, "throw 1 of 3") != 2 {
		t.Errorf("a round has closed:\n%s", text)
	}
}
