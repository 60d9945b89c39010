// Package league keeps ratings, leaderboards and statistics, for each group and game.
package league

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/store"
)

func ratingOf(s groupdb.Standing) rating {
	if !s.Rated() {
		return rating{startRating, startDeviation, startVolatility}
	}
	return rating{s.Rating, s.Deviation, s.Volatility}
}

func (r rating) shown() int        { return int(math.Round(r.value)) }
func (r rating) provisional() bool { return r.deviation > provisionalAbove }

// Result is how a game ended.
type Result struct {
	Group, Game string
	IsRated     bool
	People      []Finisher
	EndedAt     time.Time
}

// Finisher is one person's part in a Result.
type Finisher struct {
	ID, Name            string
	Place               int
	Won, Quit, Complete bool
	Points              int
}

// RatingChange is what a game did to a rating.
type RatingChange struct {
	Before, After int
	Provisional   bool
}

// Record counts a finished game, and rates it if it IsRated and two or more people played it.
func Record(tx groupdb.Tx, result Result) (map[string]RatingChange, error) {
	league := groupdb.League{Group: result.Group, Game: result.Game}
	// Locking in one order keeps games that end together from deadlocking.
	people := slices.SortedFunc(slices.Values(result.People), func(a, b Finisher) int { return cmp.Compare(a.ID, b.ID) })
	before := make([]groupdb.Standing, len(people))
	for i, person := range people {
		var err error
		before[i], err = tx.LockStanding(league, store.Person{UserID: person.ID, Name: person.Name})
		if err != nil {
			return nil, err
		}
	}
	changes := map[string]RatingChange{}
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
			result := [...]groupdb.Rivalry{{Losses: 1}, {Draws: 1}, {Wins: 1}}[ahead+1]
			if err := tx.AddRivalry(league, person.ID, rival.ID, result); err != nil {
				return nil, err
			}
		}
		standing := counted(before[i], person)
		isRated := len(encounters) > 0 && result.IsRated
		if isRated || !standing.Rated() { // beating computers keeps no rating on show
			standing.ActiveAt = result.EndedAt
		}
		if isRated {
			old := ratingOf(standing)
			next := old.after(encounters, 1) // a table of any size is one game
			standing.Rating = next.value
			standing.Deviation = next.deviation
			standing.Volatility = next.volatility
			changes[person.ID] = RatingChange{Before: old.shown(), After: next.shown(), Provisional: next.provisional()}
		}
		if err := tx.SaveStanding(league, standing); err != nil {
			return nil, err
		}
	}
	return changes, nil
}

func counted(s groupdb.Standing, person Finisher) groupdb.Standing {
	s.Games++
	if person.Won {
		s.Wins++
	}
	if person.Complete && (!s.Best.Valid || person.Points > s.Best.V) {
		s.Best.V, s.Best.Valid = person.Points, true
	}
	return s
}
