package bot

import (
	"fmt"
	"strings"
	"testing"

	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// concede plays a game that the loser leaves after one move.
func (r *room) concede(loser, winner string) {
	r.seat("dart", winner, loser)
	r.resign(loser)
}

func TestAHeadToHeadRecordAddsUpFromBothSides(t *testing.T) {
	r := newRoom(t)
	r.bare = true
	r.concede("bo", "ann")
	r.concede("bo", "ann")
	r.concede("ann", "bo")
	r.has(r.command("bo", "stats", "ann"), "Against bo: 2 won, 0 drawn, 1 lost")
	r.has(r.command("ann", "stats", "bo"), "Against ann: 1 won, 0 drawn, 2 lost")
}

func TestForgetReachesBothSidesOfARivalry(t *testing.T) {
	r := newRoom(t)
	r.bare = true
	// A pair is stored once, in the order of its ids, so bo is second in one and first in the other.
	r.concede("bo", "ann")
	r.concede("bo", "cy")
	r.concede("cy", "ann")
	r.command("bo", "forget")
	r.press("bo", "Delete")
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!id-of-bo")
	r.has(r.command("cy", "stats", "ann"), "Against cy: 1 won")
}

func TestARenamedPlayerShowsByTheNewName(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.names["ann"] = "Annabelle"
	r.has(r.press("ann", "Bold"), "✅ Annabelle")
	r.forfeit("ann")
	r.has(r.command("bo", "leaderboard", "dart"), "🥈 Annabelle")
}

func TestAPageThatHasGoneShowsTheLast(t *testing.T) {
	r := newRoom(t)
	r.bare = true
	for i := range 10 {
		r.concede(fmt.Sprint("p", i), "ann")
	}
	r.has(r.command("ann", "leaderboard", "dart"), "page 1 of 2")
	r.command("p0", "forget")
	r.press("p0", "Delete")
	r.has(r.press("ann", "Next"), "!page", "🥇 ann")
	if buttons := r.board().Rows[0].Buttons; len(buttons) != 1 {
		t.Errorf("a single page has the buttons %v", buttons)
	}
}
