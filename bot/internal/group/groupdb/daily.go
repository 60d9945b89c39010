package groupdb

import (
	"database/sql"

	"github.com/starshot/starshot/bot/internal/store"
)

// Day is a calendar date, counted from 1970-01-01.
type Day int

// Practice is the day under which a person's practice puzzle is kept.
const Practice Day = 0

// Puzzle returns a day's puzzle, or ErrNotFound.
func (t Tx) Puzzle(day Day, game string) (puzzle string, err error) {
	err = t.One(`SELECT puzzle FROM puzzles WHERE day = $1 AND game = $2`, []any{int(day), game}, &puzzle)
	return puzzle, err
}

// OfferPuzzle stores a day's puzzle, unless the day has one.
func (t Tx) OfferPuzzle(day Day, game, puzzle string) error {
	return t.Exec(`INSERT INTO puzzles (day, game, puzzle)
		VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, int(day), game, puzzle)
}

// Outcome is how far somebody has come with a puzzle.
type Outcome struct {
	Tries  int
	Solved bool
	// Scored is set once a puzzle that gets points in one try is finished.
	Scored sql.Null[int]
}

// Points is what attemptPoints gives.
func (o Outcome) Points() int {
	if o.Scored.Valid || !o.Solved {
		return o.Scored.V
	}
	return 4 - o.Tries
}

// Attempt is one person's work on one puzzle.
type Attempt struct {
	UserID string
	Day    Day
	Game   string
	Outcome
	State string // JSON
}

// Attempt returns an attempt, or ErrNotFound.
func (t Tx) Attempt(person string, day Day, game string) (Attempt, error) {
	a := Attempt{UserID: person, Day: day, Game: game}
	err := t.One(`SELECT tries, solved, points, state FROM attempts WHERE user_id = $1 AND day = $2 AND game = $3`,
		[]any{person, int(day), game}, &a.Tries, &a.Solved, &a.Scored, &a.State)
	return a, err
}

// SaveAttempt stores an attempt.
func (t Tx) SaveAttempt(a Attempt) error {
	return t.Exec(`INSERT INTO attempts (user_id, day, game, tries, solved, state, points)
		VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (user_id, day, game) DO UPDATE SET tries = $4, solved = $5, state = $6, points = $7`,
		a.UserID, int(a.Day), a.Game, a.Tries, store.Bit(a.Solved), a.State,
		sql.NullInt64{Int64: int64(a.Scored.V), Valid: a.Scored.Valid})
}

// Visit notes that a person's puzzles of a day show in a group.
func (t Tx) Visit(group string, day Day, person store.Person) error {
	return t.Exec(`INSERT INTO visits (group_id, day, user_id, name) VALUES ($1, $2, $3, $4)
		ON CONFLICT (group_id, day, user_id) DO UPDATE SET name = $4`, group, int(day), person.UserID, person.Name)
}

// HasVisited reports whether a visit is noted already, under the same name.
func (t Tx) HasVisited(group string, day Day, person store.Person) (has bool, err error) {
	err = t.One(`SELECT COUNT(*) > 0 FROM visits WHERE group_id = $1 AND day = $2 AND user_id = $3 AND name = $4`,
		[]any{group, int(day), person.UserID, person.Name}, &has)
	return has, err
}

// GroupsVisited lists those in which a person's puzzles of either of two days show.
func (t Tx) GroupsVisited(person string, one, other Day) ([]string, error) {
	return store.All(t.Tx, store.Itself[string],
		`SELECT DISTINCT group_id FROM visits WHERE user_id = $1 AND day IN ($2, $3)`, person, int(one), int(other))
}

// DayResult is an attempt as a group sees it.
type DayResult struct {
	UserID, Name, Game string
	Outcome
}

// DayResults lists the attempts, with a try or more, of those who visited a group on a day.
func (t Tx) DayResults(group string, day Day) ([]DayResult, error) {
	return store.All(t.Tx, func(r *DayResult) []any {
		return []any{&r.UserID, &r.Name, &r.Game, &r.Tries, &r.Solved, &r.Scored}
	},
		`SELECT v.user_id, v.name, a.game, a.tries, a.solved, a.points FROM visits v
			JOIN attempts a ON a.user_id = v.user_id AND a.day = v.day
		WHERE v.group_id = $1 AND v.day = $2 AND a.tries > 0 ORDER BY v.user_id`, group, int(day))
}

// SolvedDays lists the days on which a person solved a puzzle, newest first.
func (t Tx) SolvedDays(person string) ([]Day, error) {
	return store.All(t.Tx, store.Itself[Day],
		`SELECT DISTINCT day FROM attempts WHERE user_id = $1 AND day > 0 AND solved = 1 ORDER BY day DESC`, person)
}

// unbrokenUntilDay holds if only short days lie between the group's day g and the day $2.
const unbrokenUntilDay = `CAST($2 AS BIGINT) - g.day - 1 <=
	(SELECT COUNT(*) FROM short_days s WHERE s.group_id = g.group_id AND s.day > g.day AND s.day < $2)`

// CountForGroups lengthens the streak of each group that a person has visited on a day,
// if they have solved a puzzle of that day.
func (t Tx) CountForGroups(person string, day Day) error {
	added, err := t.Change(`INSERT INTO group_days (group_id, day, streak)
		SELECT v.group_id, v.day, 1 + COALESCE((SELECT streak FROM group_days g WHERE g.group_id = v.group_id
			AND g.day = (SELECT MAX(day) FROM group_days WHERE group_id = v.group_id AND day < $2) AND `+unbrokenUntilDay+`), 0)
		FROM visits v WHERE user_id = $1 AND day = $2
		AND EXISTS (SELECT 1 FROM attempts WHERE user_id = $1 AND day = $2 AND solved = 1)
		ON CONFLICT DO NOTHING`, person, int(day))
	if err != nil || added == 0 {
		return err
	}
	// A puzzle can be finished on the next day, which may have been counted already.
	return t.Exec(`UPDATE group_days
		SET streak = 1 + (SELECT streak FROM group_days p WHERE p.group_id = group_days.group_id AND p.day = $2)
		WHERE day = $2 + 1 AND group_id IN (SELECT group_id FROM visits WHERE user_id = $1 AND day = $2)`, person, int(day))
}

// GroupStreak returns the days in a row on which somebody in a group solved a puzzle, up to today or yesterday.
func (t Tx) GroupStreak(group string, today Day) (streak int, err error) {
	err = t.One(`SELECT COALESCE(MAX(streak), 0) FROM group_days g WHERE group_id = $1
		AND day >= COALESCE((SELECT MAX(day) FROM group_days WHERE group_id = $1 AND day <= $2), $2)
		AND `+unbrokenUntilDay, []any{group, int(today)}, &streak)
	return streak, err
}
