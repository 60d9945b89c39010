package groupdb

import (
	"database/sql"
	"time"

	"github.com/starshot/starshot/bot/internal/store"
)

// League is one game in one group.
type League struct{ Group, Game string }

// Standing is a person's record in a league.
type Standing struct {
	UserID, Name                  string
	Rating, Deviation, Volatility float64 // all 0 until a rated game
	Games, Wins                   int
	Best                          sql.Null[int]
	// ActiveAt is when the last rated game ended, or the last of any kind until there is a rated one.
	ActiveAt time.Time
}

// Rated reports whether the person has finished a game against another.
func (s Standing) Rated() bool { return s.Deviation > 0 }

const standingColumns = `user_id, name, rating, deviation, volatility, games, wins, best, active_at`

func (s *Standing) fields() []any {
	return []any{&s.UserID, &s.Name, &s.Rating, &s.Deviation, &s.Volatility,
		&s.Games, &s.Wins, &s.Best, store.Instant{Time: &s.ActiveAt}}
}

// LockStanding returns a person's standing, new if need be, and locks it. Lock several in the order of their ids.
func (t Tx) LockStanding(league League, person store.Person) (s Standing, err error) {
	err = t.One(`INSERT INTO standings (group_id, game, `+standingColumns+`)
		VALUES ($1, $2, $3, $4, 0, 0, 0, 0, 0, NULL, 0)
		ON CONFLICT (group_id, game, user_id) DO UPDATE SET name = standings.name RETURNING `+standingColumns,
		[]any{league.Group, league.Game, person.UserID, person.Name}, s.fields()...)
	return s, err
}

// SaveStanding stores a standing that LockStanding returned.
func (t Tx) SaveStanding(league League, s Standing) error {
	return t.Exec(`UPDATE standings
		SET rating = $4, deviation = $5, volatility = $6, games = $7, wins = $8, best = $9, active_at = $10
		WHERE group_id = $1 AND game = $2 AND user_id = $3`, league.Group, league.Game, s.UserID,
		s.Rating, s.Deviation, s.Volatility, s.Games, s.Wins,
		sql.NullInt64{Int64: int64(s.Best.V), Valid: s.Best.Valid}, max(s.ActiveAt.UnixMilli(), 0))
}

// ofMember keeps SQLite from preferring the index that starts with the group, which may be large.
const ofMember = `user_id = $1 AND group_id || '' = $2 AND name <> $3`

// HasOtherName reports whether a person stands in a group's leagues or races under another name.
func (t Tx) HasOtherName(group string, person store.Person) (differs bool, err error) {
	err = t.One(`SELECT EXISTS (SELECT 1 FROM standings WHERE `+ofMember+`)
		OR EXISTS (SELECT 1 FROM week_points WHERE `+ofMember+`)`,
		[]any{person.UserID, group, person.Name}, &differs)
	return differs, err
}

// Rename changes a person's name in a group's leagues and races.
func (t Tx) Rename(group string, person store.Person) error {
	if err := t.Exec(`UPDATE standings SET name = $3 WHERE `+ofMember, person.UserID, group, person.Name); err != nil {
		return err
	}
	return t.Exec(`UPDATE week_points SET name = $3 WHERE `+ofMember, person.UserID, group, person.Name)
}

// Standing returns a person's standing, or ErrNotFound.
func (t Tx) Standing(league League, person string) (s Standing, err error) {
	err = t.One(`SELECT `+standingColumns+` FROM standings WHERE group_id = $1 AND game = $2 AND user_id = $3`,
		[]any{league.Group, league.Game, person}, s.fields()...)
	return s, err
}

// Ladder is the part of a league that a leaderboard shows: those who have been active after some time.
type Ladder struct {
	League
	Since time.Time
}

// Holds reports whether a standing of the league is on the ladder.
func (l Ladder) Holds(s Standing) bool { return s.ActiveAt.UnixMilli() > l.Since.UnixMilli() }

const onLadder = `group_id = $1 AND game = $2 AND active_at > $3`

// Standings returns a stretch of a ladder, by rating and then wins.
func (t Tx) Standings(ladder Ladder, offset, limit int) ([]Standing, error) {
	return store.All(t.Tx, (*Standing).fields, `SELECT `+standingColumns+` FROM standings WHERE `+onLadder+`
		ORDER BY rating DESC, wins DESC, user_id LIMIT $4 OFFSET $5`,
		ladder.Group, ladder.Game, ladder.Since.UnixMilli(), limit, offset)
}

// LadderSize counts a ladder's people.
func (t Tx) LadderSize(ladder Ladder) (count int, err error) {
	err = t.One(`SELECT COUNT(*) FROM standings WHERE `+onLadder,
		[]any{ladder.Group, ladder.Game, ladder.Since.UnixMilli()}, &count)
	return count, err
}

// HasStandings reports whether anybody has ever played in a league.
func (t Tx) HasStandings(league League) (has bool, err error) {
	err = t.One(`SELECT EXISTS (SELECT 1 FROM standings WHERE group_id = $1 AND game = $2)`,
		[]any{league.Group, league.Game}, &has)
	return has, err
}

// Place returns a standing's place on a ladder. Equals share one.
func (t Tx) Place(ladder Ladder, s Standing) (place int, err error) {
	err = t.One(`SELECT COUNT(*) + 1 FROM standings WHERE `+onLadder+` AND rating >= $4 AND (rating > $4 OR wins > $5)`,
		[]any{ladder.Group, ladder.Game, ladder.Since.UnixMilli(), s.Rating, s.Wins}, &place)
	return place, err
}

// Rivalry is one person's record against another.
type Rivalry struct{ Wins, Draws, Losses int }

func (r Rivalry) reversed() Rivalry { return Rivalry{r.Losses, r.Draws, r.Wins} }

// AddRivalry adds results to a person's record against a rival.
func (t Tx) AddRivalry(league League, person, rival string, add Rivalry) error {
	if person > rival {
		return t.AddRivalry(league, rival, person, add.reversed())
	}
	return t.Exec(`INSERT INTO rivalries (user_id, rival_id, group_id, game, wins, draws, losses)
		VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (user_id, rival_id, group_id, game) DO UPDATE
		SET wins = rivalries.wins + $5, draws = rivalries.draws + $6, losses = rivalries.losses + $7`,
		person, rival, league.Group, league.Game, add.Wins, add.Draws, add.Losses)
}

// Rivalry returns a person's record against a rival, all zero if they never met.
func (t Tx) Rivalry(league League, person, rival string) (r Rivalry, err error) {
	if person > rival {
		r, err = t.Rivalry(league, rival, person)
		return r.reversed(), err
	}
	err = t.One(`SELECT wins, draws, losses FROM rivalries
		WHERE user_id = $1 AND rival_id = $2 AND group_id = $3 AND game = $4`,
		[]any{person, rival, league.Group, league.Game}, &r.Wins, &r.Draws, &r.Losses)
	return r, store.UnlessMissing(err)
}
