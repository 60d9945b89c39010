package night

import (
	"slices"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/games"
)

// firstRound is a match of which only the round is asked.
type firstRound struct{ games.Match }

func (firstRound) Round() int { return 1 }

func TestInALargeNightASecretMoveChangesOnlyItsOwnBoard(t *testing.T) {
	for people, isLarge := range map[int]bool{24: false, 25: true} {
		n := signedUp(people)
		players := n.deal(luck())[0]
		before, version := slices.Clone(n.Players), n.Version
		n.follow(0, &rules.Table{Phase: rules.Playing, Match: firstRound{}, Seats: make([]rules.Seat, len(players))},
			n.Players[players[0]].ID, time.Time{})
		for i, p := range n.Players {
			if hasChanged := p.Version != before[i].Version; n.Version != version ||
				hasChanged != (i == players[0] || !isLarge && slices.Contains(players, i)) {
				t.Errorf("player %d's board changed: %v; the public one: %v", i, hasChanged, n.Version != version)
			}
		}
	}
}

func TestWhoeverDoesNotStayGetsNothingAndIsWithdrawn(t *testing.T) {
	n := signedUp(4)
	n.deal(luck())
	n.follow(0, &rules.Table{Phase: rules.Finished, Seats: []rules.Seat{
		{Place: 1, Played: 1}, {Place: 2, Played: 1, Dropped: 2},
		{Place: 3, Played: 1, Dropped: 1}, {Place: 4, Missed: 1}}}, "", time.Time{})
	for i, p := range n.Players[1:] {
		if p.IsIn() || p.Points() != 0 {
			t.Errorf("player %d is in: %v, with %d points", i+1, p.IsIn(), p.Points())
		}
	}
}
