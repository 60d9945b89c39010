package board_test

import (
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
)

func TestEachPlayerPausesOnceForUpTo30Minutes(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer = true
	r.Seat("dart", "ann", "bo")
	board, steady := r.Board(), r.Find("bo", "Steady")
	r.Pass(20 * time.Second)
	pause := r.FindUnderMore("ann", "Pause")
	r.Use("ann", pause)
	r.Has(r.Use("bo", steady), "is paused")
	r.Idle(10 * time.Minute)
	r.Has(r.Press("cy", "Resume"), "not in this game")
	r.Has(r.Press("bo", "Resume"), "throw 1 of 3", chat.Countdown(r.Now().Add(40*time.Second)))
	r.Has(r.Use("ann", pause), "had your pause")
	r.PressUnderMore("bo", "Pause")
	r.Idle(30*time.Minute - time.Millisecond)
	r.Has(board.Text, "Paused", "!Pick your aim")
	r.Idle(time.Millisecond)
	r.Has(board.Text, "Pick your aim", chat.Countdown(r.Now().Add(40*time.Second)))
}

func TestANightsTableCanNeitherPauseNorBeCalledOff(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.StartNight("ann", "bo")
	move := r.Find("ann", "Steady")
	for verb, want := range map[string]string{"pause": "no part of a night", "want_off": r.Say("night.no_seat")} {
		arguments := bottest.ArgumentsOf(move.Control)
		arguments[0] = verb
		arguments[4] = "true"
		r.Has(r.Use("ann", bottest.Usable{Control: chat.NewControl("table", arguments...), Source: move.Source}), want)
	}
}

func TestAGameIsCalledOffOnceAllWhoAreLeftAgree(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo", "cy")
	for _, who := range []string{"ann", "bo", "cy"} {
		r.Press(who, "Bold")
	}
	r.PressUnderMore("ann", "Call it off")
	r.Has(r.Board().Text, "ann would call")
	r.PressUnderMore("ann", "Play on")
	r.PressUnderMore("bo", "Call it off")
	r.Has(r.Press("di", "Call it off"), "not in this game")
	r.Has(r.Press("cy", "Call it off"), "bo, cy would call", "throw 2 of 3")
	r.Has(r.Forfeit("ann"), "called this game off")
	r.Has(r.Command("ann", "stats"), "Nothing here yet")
}

func TestALobbyCanMakeItsGameUnrated(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "dart")
	r.Press("bo", "Join")
	r.Has(r.Press("bo", "Rated"), "Only the host")
	r.Has(r.Press("ann", "Rated"), "· unrated")
	r.Press("ann", "Start")
	r.Press("bo", "Bold")
	r.Has(r.Resign("ann"), "bo wins", "!rating")
	r.Has(r.Press("ann", "Rematch"), "· unrated")
}
