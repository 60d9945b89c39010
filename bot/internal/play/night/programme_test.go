package night_test

import (
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
)

func TestTheHostPicksTheGames(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "night")
	r.Press("bo", "Join")
	r.Has(r.Press("bo", "Add Quiz"), "Only the host")
	r.Press("ann", "Take out Archery")
	r.Press("ann", "Take out Cards")
	r.Has(r.Press("ann", "Take out Darts"), "at least one game")
	r.Has(r.Press("ann", "Add Quiz"), "🎯 Darts → 🧠 Quiz\n")
	r.Press("ann", "Start")
	r.PlayNight("", "ann", "bo")
	r.Has(r.Log.String(), "game 2 of 2", "question 5 of 5", "Next question")
	r.Has(r.Press("bo", "Rematch"), "🎯 Darts → 🧠 Quiz\n")
}

func TestSomebodyWhoOpensNoBoardHoldsTheOthersUpForOneRound(t *testing.T) {
	t.Parallel()
	r, people := bottest.NewRoom(t), bottest.Guests(9)
	r.Command("p0", "night")
	for _, who := range people[1:] {
		r.PressPublic(who, "table.button.join")
	}
	r.PressPublic("p0", "table.button.start")
	present := people[:8]
	for _, who := range present {
		r.PressPublic(who, "night.button.play")
	}
	moveAll := func() {
		for _, who := range present {
			if move, hasMove := r.NightMove(who); hasMove {
				r.Use(who, move)
			}
		}
	}
	moveAll()
	r.Has(r.Board().Text, "throw 1 of 3", "throw 2 of 3\n-# ")
	r.Pass(time.Minute)
	moveAll()
	moveAll()
	r.Has(r.Board().Text, "after game 1", "Table 1 · finished\n-# ", " wins!")
}
