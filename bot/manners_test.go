package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func (r *room) pinged() string {
	var names []string
	for _, person := range r.board().Pings {
		r.has(r.board().Text, chat.Mention(person))
		names = append(names, person.Name)
	}
	return "[" + strings.Join(names, " ") + "]"
}

func TestLeaveAsksFirst(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.has(r.press("cy", "Leave"), "not in this game")
	r.press("ann", "Bold")
	r.has(r.press("ann", "Leave"), "counts as a loss")
	r.has(r.press("ann", "Stay"), "keep your seat")
	r.has(r.board().Text, "throw 1 of 3", "✅ ann")
	r.has(r.forfeit("ann"), "bo wins", "(+162)", "(-162)")
}

func TestWhoeverNeverMovedIsNotRated(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.press("bo", "Bold")
	r.has(r.press("ann", "Leave"), "not rated")
	r.press("ann", "Forfeit")
	r.has(r.board().Text, "bo wins", "!rating")
	r.has(r.command("ann", "stats"), "No games here yet")

	r.seat("dart", "ann", "bo", "cy")
	r.forfeit("cy")
	r.press("bo", "Bold")
	r.has(r.forfeit("bo"), "ann wins", "(+162)", "(-162)")
	r.has(r.command("cy", "stats"), "No games here yet")
}

func TestStartSaysWhoIsMissing(t *testing.T) {
	r := newRoom(t)
	r.command("ann", "play", "dart", "opponent", "bo")
	r.has(r.press("ann", "Start"), "waiting for bo")
	r.has(r.board().Text, "seats taken")
	r.press("ann", "Start without them")
	r.has(r.board().Text, "throw 1 of 3", "!bo")
}

func TestAnybodyGoesOnWithAnotherGame(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.resign("ann")
	r.has(r.press("cy", "Archery"), "🏹", "game 2", "cy 🏆0 (host)")
	r.has(r.pinged(), "[ann bo]")
	r.press("ann", "Join")
	r.has(r.press("bo", "Join"), "end 1 of 3", "bo 🏆1")
}

func TestImNextKeepsASeat(t *testing.T) {
	r := newRoom(t)
	r.bare = true
	players := strings.Fields("a b c d e f g h")
	r.seat("dart", players...)
	r.has(r.press("a", "I'm next"), "already have a seat")
	for _, who := range []string{"keen", "fickle", "gone"} {
		r.has(r.press(who, "I'm next"), "is kept for you")
	}
	r.has(r.press("fickle", "I'm next (3)"), "given up")
	r.command("gone", "forget")
	r.press("gone", "Delete")
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!id-of-gone", "id-of-keen")
	r.restart(0)
	for range 3 {
		r.together([]*app.App{r.app}, "Bold", players...)
	}
	r.has(r.board().Text, "Next: keen", "!fickle", "!former")
	r.press("a", "Rematch")
	r.has(r.pinged(), "[b c d e f g h keen]")
	for _, who := range players[1:7] {
		r.press(who, "Join")
	}
	r.has(r.press("h", "Join"), "All 8 seats")
	r.has(r.press("keen", "Join"), "throw 1 of 3", "keen")
}

func TestARematchThatNeverArrivedIsPostedAgain(t *testing.T) {
	for _, who := range []string{"ann", "bo"} {
		r := newRoom(t)
		r.seat("dart", "ann", "bo")
		r.resign("ann")
		r.expectLogs, r.failAnswers = true, errOutage
		r.press("ann", "Rematch")
		r.failAnswers = nil
		r.pass(5 * time.Second)
		r.press(who, "Rematch")
		r.has(r.board().Text, "game 2")
	}
}

func TestATableOfEightMovesARatingAsFarAsADuel(t *testing.T) {
	r := newRoom(t)
	r.bare = true
	players := strings.Fields("a b c d e f g h")
	r.seat("dart", players...)
	for _, who := range slices.Backward(players[1:]) {
		r.resign(who)
	}
	r.has(r.board().Text, "a wins", "(+162)")
	r.has(fmt.Sprint(strings.Count(r.board().Text, "(-162)")), "7")
}
