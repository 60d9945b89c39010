// Package league keeps ratings, leaderboards and statistics, for each group and game.
package league

import (
	"cmp"
	"math"
	"slices"

	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/table"
)

func ratingOf(s store.Standing) rating {
	if !s.Rated() {
		return rating{startRating, startDeviation, startVolatility}
	}
	return rating{s.Rating, s.Deviation, s.Volatility}
}

func (r rating) shown() int        { return int(math.Round(r.value)) }
func (r rating) provisional() bool { return r.deviation > provisionalAbove }

// Record counts a finished game. It rates a game only if two or more people played it.
func Record(tx *store.Tx, league store.League, people []table.Finisher) (map[string]table.RatingChange, error) {
	// Locking in one order keeps games that end together from deadlocking.
	people = slices.SortedFunc(slices.Values(people), func(a, b table.Finisher) int { return cmp.Compare(a.UserID, b.UserID) })
	before := make([]store.Standing, len(people))
	for i, person := range people {
		var err error
		if before[i], err = tx.LockStanding(league, person.Seat); err != nil {
			return nil, err
		}
	}
	changes := map[string]table.RatingChange{}
	for i, person := range people {
		var encounters []encounter
		for k, rival := range people {
			ahead := cmp.Compare(rival.Place, person.Place)
			if k != i && person.Quit { // even against one who quit sooner
				encounters = append(encounters, encounter{ratingOf(before[k]), 0})
			} else if k != i {
				encounters = append(encounters, encounter{ratingOf(before[k]), float64(ahead+1) / 2})
			}
			if k <= i || person.Quit && rival.Quit {
				continue
			}
			result := [...]store.Rivalry{{Losses: 1}, {Draws: 1}, {Wins: 1}}[ahead+1]
			if err := tx.AddRivalry(league, person.UserID, rival.UserID, result); err != nil {
				return nil, err
			}
		}
		standing := counted(before[i], person)
		if len(encounters) > 0 {
			old := ratingOf(standing)
			next := old.after(encounters)
			standing.Rating, standing.Deviation, standing.Volatility = next.value, next.deviation, next.volatility
			changes[person.UserID] = table.RatingChange{Before: old.shown(), After: next.shown(), Provisional: next.provisional()}
		}
		if err := tx.SaveStanding(league, standing); err != nil {
			return nil, err
		}
	}
	return changes, nil
}

func counted(s store.Standing, person table.Finisher) store.Standing {
	s.Games++
	if person.Won {
		s.Wins++
	}
	if person.Complete && (!s.Best.Valid || person.Points > s.Best.V) {
		s.Best.V, s.Best.Valid = person.Points, true
	}
	return s
}
