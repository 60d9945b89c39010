package board_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func pinged(r *bottest.Room) string {
	var names []string
	for _, person := range r.Board().Pings {
		r.Has(r.Board().Text, chat.Mention(person))
		names = append(names, person.Name)
	}
	return "[" + strings.Join(names, " ") + "]"
}

func TestLeaveAsksFirst(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Has(r.Use("cy", r.FindUnderMore("ann", "Leave")), "not in this game")
	r.Press("ann", "Bold")
	r.Has(r.PressUnderMore("ann", "Leave"), "counts as a loss")
	r.Has(r.Press("ann", "Stay"), "keep your seat")
	r.Has(r.Board().Text, "throw 1 of 3", "✅ ann")
	r.Has(r.Forfeit("ann"), "bo wins", "(+162)", "(-162)")
}

func TestWhoeverNeverMovedIsNotRated(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Press("bo", "Bold")
	r.Has(r.PressUnderMore("ann", "Leave"), "not rated")
	r.Press("ann", "Forfeit")
	r.Has(r.Board().Text, "bo wins", "!rating")
	r.Has(r.Command("ann", "stats"), "Nothing here yet")

	r.Seat("dart", "ann", "bo", "cy")
	r.Forfeit("cy")
	r.Press("bo", "Bold")
	r.Has(r.Forfeit("bo"), "ann wins", "(+162)", "(-162)")
	r.Has(r.Command("cy", "stats"), "Nothing here yet")
}

func TestStartSaysWhoIsMissing(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "dart", "opponent", "bo")
	r.Has(r.Press("ann", "Start"), "waiting for bo")
	r.Has(r.Board().Text, "seats taken")
	r.Press("ann", "Start without them")
	r.Has(r.Board().Text, "throw 1 of 3", "!bo")
}

func TestAnybodyGoesOnWithAnotherGame(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Resign("ann")
	r.Has(r.Press("cy", "Archery"), "🏹", "game 2", "cy 🏆0 (host)")
	r.Has(pinged(r), "[ann bo]")
	r.Press("ann", "Join")
	r.Has(r.Press("bo", "Join"), "end 1 of 3", "bo 🏆1")
}

func TestImNextKeepsASeat(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Bare = true
	players := strings.Fields("a b c d e f g h")
	r.Seat("dart", players...)
	r.Has(r.Use("a", r.FindUnderMore("next", "I'm next")), "already have a seat")
	for _, who := range []string{"keen", "fickle", "gone"} {
		r.Has(r.PressUnderMore(who, "I'm next"), "is kept for you")
	}
	r.Has(r.PressUnderMore("fickle", "I'm next (3)"), "given up")
	r.Command("gone", "forget")
	r.Press("gone", "Delete")
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!id-of-gone", "id-of-keen")
	r.Restart(0)
	for range 3 {
		r.Together([]*app.App{r.App}, "Bold", players...)
	}
	r.Has(r.Board().Text, "Next: keen", "!fickle", "!former")
	r.Press("a", "Rematch")
	r.Has(pinged(r), "[b c d e f g h keen]")
	for _, who := range players[1:7] {
		r.Press(who, "Join")
	}
	r.Has(r.Press("h", "Join"), "All 8 seats")
	r.Has(r.Press("keen", "Join"), "throw 1 of 3", "keen")
}

func TestARematchThatNeverArrivedIsPostedAgain(t *testing.T) {
	t.Parallel()
	for _, who := range []string{"ann", "bo"} {
		r := bottest.NewRoom(t)
		r.Seat("dart", "ann", "bo")
		r.Resign("ann")
		r.ExpectLogs, r.FailAnswers = true, bottest.ErrOutage
		r.Press("ann", "Rematch")
		r.FailAnswers = nil
		r.Pass(5 * time.Second)
		r.Press(who, "Rematch")
		r.Has(r.Board().Text, "game 2")
	}
}

func TestATableOfEightMovesARatingAsFarAsADuel(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Bare = true
	players := strings.Fields("a b c d e f g h")
	r.Seat("dart", players...)
	for _, who := range slices.Backward(players[1:]) {
		r.Resign(who)
	}
	r.Has(r.Board().Text, "a wins", "(+162)")
	r.Has(fmt.Sprint(strings.Count(r.Board().Text, "(-162)")), "7")
}
