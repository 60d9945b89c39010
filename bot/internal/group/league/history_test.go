package league_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func TestALeaderboardHasTheNewestNames(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Resign("ann")
	r.Names["ann"] = "Anna"
	r.Command("ann", "dart", "1S1S1S")
	r.Has(r.Command("bo", "leaderboard"), "🥈 Anna")
	r.Pass(5 * time.Second)
	r.Restart(0)
	r.Has(r.Command("bo", "leaderboard"), "🥈 Anna")
}

func TestSomebodyElseGetsTheirOwnLeaderboard(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for _, game := range []string{"dart", "archery"} {
		r.Seat(game, "ann", "bo")
		r.Resign("ann")
	}
	r.Posts = nil
	r.Command("ann", "leaderboard")
	mine := r.Board()
	r.Press("bo", "Darts")
	r.Has(mine.Text, "Archery")
	if len(r.Posts) != 2 || r.Posts[1].Only != r.Person("bo").ID {
		t.Fatalf("there are %d messages", len(r.Posts))
	}
	r.Press("bo", r.Say("league.all"))
	r.Press("ann", "Darts")
	r.Has(mine.Text, "!Archery")
	if len(r.Posts) != 2 {
		t.Errorf("there are %d messages", len(r.Posts))
	}
}

// concede plays a game that the loser leaves after one move.
func concede(r *bottest.Room, loser, winner string) {
	r.Seat("dart", winner, loser)
	r.Resign(loser)
}

func TestAHeadToHeadRecordAddsUpFromBothSides(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Bare = true
	concede(r, "bo", "ann")
	concede(r, "bo", "ann")
	concede(r, "ann", "bo")
	r.Has(r.Command("bo", "stats", "ann"), "Against bo: 2 won, 0 drawn, 1 lost")
	r.Has(r.Command("ann", "stats", "bo"), "Against ann: 1 won, 0 drawn, 2 lost")
}

func TestForgetReachesBothSidesOfARivalry(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Bare = true
	// A pair is stored once, in the order of its ids, so bo is second in one and first in the other.
	concede(r, "bo", "ann")
	concede(r, "bo", "cy")
	concede(r, "cy", "ann")
	r.Command("bo", "forget")
	r.Press("bo", "Delete")
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!id-of-bo")
	r.Has(r.Command("cy", "stats", "ann"), "Against cy: 1 won")
}

func TestARenamedPlayerShowsByTheNewName(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Names["ann"] = "Annabelle"
	r.Has(r.Press("ann", "Bold"), "✅ Annabelle")
	r.Forfeit("ann")
	r.Has(r.Command("bo", "leaderboard", "dart"), "🥈 Annabelle")
}

func TestAPageThatHasGoneShowsTheLast(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Bare = true
	for i := range 10 {
		concede(r, fmt.Sprint("p", i), "ann")
	}
	r.Has(r.Command("ann", "leaderboard", "dart"), "page 1 of 2")
	r.Command("p0", "forget")
	r.Press("p0", "Delete")
	r.Has(r.Press("ann", "Next"), "!page", "🥇 ann")
	if buttons := r.Board().Rows[0].Buttons; len(buttons) != 1 {
		t.Errorf("a single page has the buttons %v", buttons)
	}
}

func TestAFullPageIsOnePage(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	for i := range 9 {
		concede(r, fmt.Sprint("p", i), "ann")
	}
	r.Has(r.Command("ann", "leaderboard", "dart"), "!page", "`#10`")
	concede(r, "p9", "ann")
	r.Has(r.Command("ann", "leaderboard", "dart"), "page 1 of 2", "!`#11`")
	r.Has(r.Press("ann", "Next"), "page 2 of 2", "`#11`")
	r.Has(r.Press("ann", "Previous"), "page 1 of 2")
}

func TestEqualsShareAPlaceOnTheLeaderboard(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	concede(r, "bo", "ann")
	concede(r, "di", "cy")
	r.Has(r.Command("di", "leaderboard", "dart"), "🥇 ann", "🥇 cy", "🥉 bo", "🥉 di", "di is #3", "!🥈")
	storetest.Exec(t, storetest.Open(t, r.Options.Database), `UPDATE standings SET wins = 2 WHERE user_id = 'id-of-cy'`)
	r.Has(r.Command("ann", "leaderboard", "dart"), "🥇 cy", "🥈 ann", "ann is #2")
}
