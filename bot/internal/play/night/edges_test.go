package night_test

import (
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
)

func TestANightGivesEachGameItsOwnRoundLength(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, bottest.WithRound(20))
	r.StartNight("ann", "bo")
	r.Has(r.Board().Text, "20 s a round")
	r.PlayNight("game 2 of 3", "ann", "bo")
	r.Has(r.Board().Text, "40 s a round")
}

func TestANightIsOutOfAnotherGroupsReach(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.StartNight("ann", "bo")
	board := r.Board()
	r.Group = "elsewhere"
	for _, label := range []string{"Join", "Standings", "My view"} {
		r.Has(r.Press("cy", label), "has closed")
	}
	r.Group = "server"
	r.Has(r.Press("ann", "Standings"), "!cy")
	r.Has(board.Text, "game 1 of 3")
}

func TestAnOldMessageOfANightOnlyPointsToTheNew(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.StartNight("ann", "bo")
	steady := r.Find("ann", "Steady")
	r.PressUnderMore("bo", "Move here")
	r.Has(r.Use("ann", steady), "moved", "!throw 1")
	r.Has(r.Board().Text, "✅ ann")

	r.PressPublic("ann", "table.button.view")
	first := r.OwnBoard("ann")
	r.PressPublic("ann", "table.button.view")
	r.Has(first.Text, "moved")
}

func TestAPauseGetsItsLengthAgainAfterAStop(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, bottest.WithRound(90))
	r.StartNight("ann", "bo")
	r.PlayNight("after game 1", "ann", "bo")
	r.Restart(5 * time.Minute)
	r.Pass(25 * time.Second)
	r.Has(r.Board().Text, "after game 1")
	r.Pass(10 * time.Second)
	r.Has(r.Board().Text, "game 2 of 3")
}

func TestForgetTakesANameOffAFinishedTablesPrivateBoards(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Names["ann"] = "Annabelle"
	r.StartNight("ann", "bo")
	r.PressPublic("bo", "table.button.view")
	r.PlayNight("after game 1", "ann", "bo")
	r.Has(r.OwnBoard("bo").Text, "Annabelle")
	r.Command("ann", "forget")
	r.Press("ann", "Delete")
	r.Has(r.OwnBoard("bo").Text, "!Annabelle")
}

func TestTheClockStandsWhilePlayGoesUnanswered(t *testing.T) {
	t.Parallel()
	r, people := bottest.NewRoom(t), bottest.Guests(9)
	r.StartNight(people...)
	r.ExpectLogs, r.FailAnswers = true, bottest.ErrOutage
	r.BeforeEdit = func(chat.Address) error { return r.FailAnswers }
	r.PressPublic("p0", "night.button.play")
	r.Pass(10 * time.Minute)
	r.FailAnswers = nil
	r.Pass(10 * time.Second)
	r.Has(r.OwnBoard("p0").Text, "throw 1 of 3")
	// The other table had seen its first round, and let it go by. It has yet to see the second.
	r.Has(r.Board().Text, "throw 1 of 3", "throw 2 of 3")
}
