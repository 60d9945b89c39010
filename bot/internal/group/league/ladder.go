package league

import (
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/puzzle"
	"github.com/starshot/starshot/bot/internal/store"
)

// activeDays is how long a rated game keeps somebody on the leaderboard, so that nobody holds a place by staying away.
const activeDays = 30

func (s *Service) ladder(group string, game puzzle.Puzzle) groupdb.Ladder {
	return groupdb.Ladder{
		League: groupdb.League{Group: group, Game: game.Name}, Since: s.Now().Add(-activeDays * 24 * time.Hour),
	}
}

// placed returns a person's standing, with no games if they have not played, and their place,
// which is 0 unless they are rated and active.
func placed(tx groupdb.Tx, ladder groupdb.Ladder, person string) (groupdb.Standing, int, error) {
	standing, err := tx.Standing(ladder.League, person)
	if errors.Is(err, store.ErrNotFound) {
		return standing, 0, nil
	} else if err != nil || !standing.Rated() || !ladder.Holds(standing) {
		return standing, 0, err
	}
	place, err := tx.Place(ladder, standing)
	return standing, place, err
}

// emptyText tells a league where everybody is away from one that is new, since the first would look like lost ratings.
func emptyText(tx groupdb.Tx, v *locale.Voice, league groupdb.League, game puzzle.Puzzle) (string, error) {
	wasPlayed, err := tx.HasStandings(league)
	if wasPlayed {
		return v.Say("league.quiet", "days", activeDays, "game", puzzle.Title(v, game.Name)), err
	}
	return v.Say("league.empty", "game", puzzle.Title(v, game.Name)), err
}
