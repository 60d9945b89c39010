package store

import (
	"database/sql"
	"slices"
	"time"
)

// Phase is how far a table has come.
type Phase string

// The phases.
const (
	Lobby    Phase = "lobby"
	Playing  Phase = "playing"
	Finished Phase = "finished"
	Closed   Phase = "closed" // without a game
)

// Table is a table's row. State and Match are JSON that names players by seat only.
type Table struct {
	ID, Game, Group, Channel, Language string

	Version      int
	Phase        Phase
	Host         string    // empty once over
	Due          time.Time // zero once over
	Round        time.Duration
	State, Match string
	Seats        []Seat
	Board        Board
}

// Seat is who sits in a seat. Both fields are empty for a computer, or a forgotten person.
type Seat struct{ UserID, Name string }

func text(value string) sql.NullString { return sql.NullString{String: value, Valid: value != ""} }

func moment(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}

// Table loads a table. In a writing transaction, that locks it.
func (t *Tx) Table(id string) (Table, error) {
	table := Table{ID: id}
	var due sql.NullInt64
	var round, boardAt int64
	err := t.one(t.locking(`SELECT game, group_id, channel_id, language, version, phase, COALESCE(host_id, ''), due_at, round_ms,
		state, match_json, board_copy, board_at, COALESCE(board_token, '') FROM game_tables WHERE id = $1`), []any{id},
		&table.Game, &table.Group, &table.Channel, &table.Language, &table.Version, &table.Phase, &table.Host, &due, &round,
		&table.State, &table.Match, &table.Board.Copy, &boardAt, &table.Board.Token)
	if err != nil {
		return Table{}, err
	}
	if due.Valid {
		table.Due = time.UnixMilli(due.Int64)
	}
	table.Round, table.Board.At = time.Duration(round)*time.Millisecond, time.UnixMilli(boardAt)
	table.Seats, err = all(t, func(s *Seat) []any { return []any{&s.UserID, &s.Name} },
		`SELECT COALESCE(user_id, ''), name FROM seats WHERE table_id = $1 ORDER BY seat`, id)
	return table, err
}

// AddTable stores a new table, without its seats.
func (t *Tx) AddTable(table Table, now time.Time) error {
	return t.exec(`INSERT INTO game_tables (id, game, group_id, channel_id, language, opened_at, changed_at, version, phase, round_ms,
		state, match_json, board_copy, board_at, board_shows) VALUES ($1, $2, $3, $4, $5, $6, $6, 0, $7, $8, '', '', 0, 0, 0)`,
		table.ID, table.Game, table.Group, table.Channel, table.Language, now.UnixMilli(), string(table.Phase), table.Round.Milliseconds())
}

// SaveTable stores what has changed since a table was loaded, but for its board.
func (t *Tx) SaveTable(loaded, table Table, now time.Time) (err error) {
	// Naming a column rewrites its index, whether the value changes or not.
	if table.Phase == loaded.Phase && table.Host == loaded.Host && table.Due.Equal(loaded.Due) {
		err = t.exec(`UPDATE game_tables SET version = $2, state = $3, match_json = $4, changed_at = $5 WHERE id = $1`,
			table.ID, table.Version, table.State, table.Match, now.UnixMilli())
	} else {
		err = t.exec(`UPDATE game_tables SET version = $2, state = $3, match_json = $4, changed_at = $5, phase = $6, host_id = $7, due_at = $8 WHERE id = $1`,
			table.ID, table.Version, table.State, table.Match, now.UnixMilli(), string(table.Phase), text(table.Host), moment(table.Due))
	}
	if err != nil || slices.Equal(loaded.Seats, table.Seats) {
		return err
	}
	return t.saveSeats(table.ID, table.Seats)
}

func (t *Tx) saveSeats(id string, seats []Seat) error {
	if err := t.exec(`DELETE FROM seats WHERE table_id = $1`, id); err != nil {
		return err
	}
	for i, seat := range seats {
		if err := t.exec(`INSERT INTO seats (table_id, seat, user_id, name) VALUES ($1, $2, $3, $4)`, id, i, text(seat.UserID), seat.Name); err != nil {
			return err
		}
	}
	return nil
}

// Hosted counts a person's open tables.
func (t *Tx) Hosted(person string) (count int, err error) {
	err = t.one(`SELECT COUNT(*) FROM game_tables WHERE host_id = $1`, []any{person}, &count)
	return count, err
}

// OpenTables counts all open tables.
func (t *Tx) OpenTables() (count int, err error) {
	err = t.one(`SELECT COUNT(*) FROM game_tables WHERE due_at IS NOT NULL`, nil, &count)
	return count, err
}

// DueTables lists tables whose deadline has passed, and whose rounds are no longer than longest.
func (t *Tx) DueTables(now time.Time, longest time.Duration, limit int) ([]string, error) {
	return all(t, itself[string], `SELECT id FROM game_tables WHERE due_at <= $1 AND round_ms <= $2 ORDER BY due_at LIMIT $3`,
		now.UnixMilli(), longest.Milliseconds(), limit)
}

// NewestTable finds a person's table in a channel, an open one before any other. An empty game is any.
func (t *Tx) NewestTable(person, channel, game string) (id string, err error) {
	err = t.one(`SELECT g.id FROM seats s JOIN game_tables g ON g.id = s.table_id
		WHERE s.user_id = $1 AND g.channel_id = $2 AND ($3 = '' OR g.game = $3) AND g.phase <> 'closed'
		ORDER BY g.due_at IS NULL, g.opened_at DESC, g.id DESC LIMIT 1`, []any{person, channel, game}, &id)
	return id, err
}

// OpenTablesOf lists the open tables at which a person sits or is awaited.
func (t *Tx) OpenTablesOf(person string) ([]string, error) {
	return all(t, itself[string], `SELECT g.id FROM seats s JOIN game_tables g ON g.id = s.table_id
		WHERE s.user_id = $1 AND g.due_at IS NOT NULL ORDER BY g.id`, person)
}
