package board_test

import (
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
)

func TestInvitingYourselfInvitesNobody(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Has(r.Command("ann", "play", "dart", "opponent", "ann"), "1 of 8", "ann (host)", "!invited")
	if ping := r.Board().Pings; len(ping) > 0 {
		t.Errorf("pings %v", ping)
	}
}

func TestOnlyTheMenusLevelsAreSeated(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "dart")
	entry := r.Find("ann", "Add hard")
	for _, entry.Value = range []string{"0", "4", "-4", "hard"} {
		r.Use("ann", entry)
	}
	r.Has(r.Command("ann", "board"), "1 of 8")
}

func TestASpectatorMovesTheBoardHere(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	board := r.Board()
	r.Has(r.PressUnderMore("cy", "Move here"), "throw 1 of 3")
	r.Has(board.Text, "has moved")
}

func TestBoardPrefersAnOpenTableToANewerResult(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("archery", "ann", "bo")
	r.Pass(time.Second)
	r.Seat("dart", "ann", "cy")
	r.Resign("cy")
	r.Has(r.Command("ann", "board"), "end 1 of 3")
	r.Has(r.Command("ann", "board", "dart"), "ann wins")
}

func TestARematchThatClosedCanBeOpenedAgain(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Resign("ann")
	r.Press("ann", "Rematch")
	r.Has(r.Press("ann", "Leave"), "closed without a game")
	r.Has(r.Press("bo", "Rematch"), "game 2", "bo 🏆1 (host)", "<@id-of-ann> 🏆0 (not back yet)")
}
