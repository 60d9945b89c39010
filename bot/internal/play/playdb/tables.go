package playdb

import (
	"slices"
	"time"

	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Table is a table's row. State and Match are JSON that names players by seat only.
type Table struct {
	ID, Game, Group, Channel, Language string

	Night        string // that owns it, if any
	Version      int
	Phase        string
	Host         string    // empty once over
	Due          time.Time // zero once over
	Round        time.Duration
	IsRelaxed    bool
	PostAt       time.Time // of the reminder, if the round is still to get one
	State, Match string
	Seats        []store.Person
}

// TableSubject is what the messages that show a table have as their subject.
func TableSubject(id string) repaint.Subject { return repaint.Subject(TableSubjects + ":" + id) }

// Table loads a table. In a writing transaction, that locks it, after its night.
func (t Tx) Table(id string) (Table, error) { return t.table(id, "") }

// TableIfFree is Table for a writing transaction that must not wait. A table that another one holds is ErrNotFound.
func (t Tx) TableIfFree(id string) (Table, error) { return t.table(id, " SKIP LOCKED") }

// lockOwner takes the lock of a table's night, if it has one, which must come before the table's.
func (t Tx) lockOwner(table, ifLocked string) error {
	var isLocked bool
	err := t.One(`SELECT EXISTS (SELECT 1 FROM nights WHERE id = g.night_id FOR UPDATE`+ifLocked+`)
		OR NOT EXISTS (SELECT 1 FROM nights WHERE id = g.night_id) FROM game_tables g WHERE id = $1`, []any{table}, &isLocked)
	if err == nil && !isLocked {
		return store.ErrNotFound
	}
	return err
}

func (t Tx) table(id, ifLocked string) (Table, error) {
	if !t.LocksRows() {
		ifLocked = ""
	} else if err := t.lockOwner(id, ifLocked); err != nil {
		return Table{}, err
	}
	table := Table{ID: id}
	var round int64
	err := t.One(
		t.Locking(`SELECT game, group_id, channel_id, language, version, phase, COALESCE(host_id, ''), due_at, round_ms,
		state, match_json, relaxed, post_at, COALESCE(night_id, '') FROM game_tables WHERE id = $1`)+ifLocked, []any{id},
		&table.Game, &table.Group, &table.Channel, &table.Language,
		&table.Version, &table.Phase, &table.Host, store.Instant{Time: &table.Due},
		&round, &table.State, &table.Match, &table.IsRelaxed, store.Instant{Time: &table.PostAt}, &table.Night)
	if err != nil {
		return Table{}, err
	}
	table.Round = time.Duration(round) * time.Millisecond
	table.Seats, err = store.All(t.Tx, func(s *store.Person) []any { return []any{&s.UserID, &s.Name} },
		`SELECT COALESCE(user_id, ''), name FROM seats WHERE table_id = $1 ORDER BY seat`, id)
	return table, err
}

// AddTable stores a new table, without its seats.
func (t Tx) AddTable(table Table, now time.Time) error {
	return t.Exec(
		`INSERT INTO game_tables (id, game, group_id, channel_id, language, opened_at, changed_at, version, phase, round_ms,
		state, match_json, relaxed, night_id) VALUES ($1, $2, $3, $4, $5, $6, $6, 0, $7, $8, '', '', $9, $10)`,
		table.ID, table.Game, table.Group, table.Channel, table.Language, now.UnixMilli(), table.Phase,
		table.Round.Milliseconds(), store.Bit(table.IsRelaxed), store.NullIfEmpty(table.Night))
}

// SaveTable stores what has changed since a table was loaded.
func (t Tx) SaveTable(loaded, table Table, now time.Time) (err error) {
	// Naming a column rewrites its index, whether the value changes or not.
	if table.Phase == loaded.Phase && table.Host == loaded.Host && table.Due.Equal(loaded.Due) &&
		table.PostAt.Equal(loaded.PostAt) {
		err = t.Exec(`UPDATE game_tables SET version = $2, state = $3, match_json = $4, changed_at = $5 WHERE id = $1`,
			table.ID, table.Version, table.State, table.Match, now.UnixMilli())
	} else {
		err = t.Exec(`UPDATE game_tables
			SET version = $2, state = $3, match_json = $4, changed_at = $5, phase = $6, host_id = $7, due_at = $8, post_at = $9,
			settled_at = CASE WHEN due_at = $8 THEN settled_at ELSE $5 END WHERE id = $1`,
			table.ID, table.Version, table.State, table.Match, now.UnixMilli(), table.Phase,
			store.NullIfEmpty(table.Host), store.Millis(table.Due), store.Millis(table.PostAt))
	}
	if err != nil || slices.Equal(loaded.Seats, table.Seats) {
		return err
	}
	return t.saveSeats(table.ID, table.Seats)
}

func (t Tx) saveSeats(id string, seats []store.Person) error {
	if err := t.Exec(`DELETE FROM seats WHERE table_id = $1`, id); err != nil {
		return err
	}
	for i, seat := range seats {
		if err := t.Exec(`INSERT INTO seats (table_id, seat, user_id, name) VALUES ($1, $2, $3, $4)`,
			id, i, store.NullIfEmpty(seat.UserID), seat.Name); err != nil {
			return err
		}
	}
	return nil
}

// Hosted lists a person's open tables, the oldest first, apart from lobbies that were never delivered.
func (t Tx) Hosted(person string) ([]string, error) {
	return store.All(t.Tx, store.Itself[string], `SELECT id FROM game_tables g WHERE host_id = $1
		AND (phase = 'playing' OR EXISTS (SELECT 1 FROM messages WHERE subject = 'table:' || g.id))
		ORDER BY opened_at, id`, person)
}

// OpenTables counts all open tables.
func (t Tx) OpenTables() (count int, err error) {
	err = t.One(`SELECT COUNT(*) FROM game_tables WHERE due_at IS NOT NULL`, nil, &count)
	return count, err
}

// NewestTable finds a person's table in a channel, an open one before any other. An empty game is any.
func (t Tx) NewestTable(person, channel, game string) (id string, err error) {
	err = t.One(`SELECT g.id FROM seats s JOIN game_tables g ON g.id = s.table_id
		WHERE s.user_id = $1 AND g.channel_id = $2 AND ($3 = '' OR g.game = $3) AND g.phase <> 'closed'
		ORDER BY g.due_at IS NULL, g.opened_at DESC, g.id DESC LIMIT 1`, []any{person, channel, game}, &id)
	return id, err
}

// OpenTablesOf lists the open tables at which a person sits or is awaited. In a writing transaction it first
// locks all their tables, so that no rematch can copy their seat to a table that is not in the list.
func (t Tx) OpenTablesOf(person string) ([]string, error) {
	if t.IsPostgres() {
		if err := t.Exec(t.Locking(`SELECT 1 FROM game_tables
			WHERE id IN (SELECT table_id FROM seats WHERE user_id = $1) ORDER BY id`), person); err != nil {
			return nil, err
		}
	}
	return store.All(t.Tx, store.Itself[string], `SELECT g.id FROM seats s JOIN game_tables g ON g.id = s.table_id
		WHERE s.user_id = $1 AND g.due_at IS NOT NULL ORDER BY g.id`, person)
}

// OpenTablesIn lists a person's open tables in a group, the earliest deadline first. An empty game is any.
func (t Tx) OpenTablesIn(group, person, game string) ([]string, error) {
	return store.All(t.Tx, store.Itself[string], `SELECT g.id FROM seats s JOIN game_tables g ON g.id = s.table_id
		WHERE s.user_id = $1 AND g.group_id = $2 AND ($3 = '' OR g.game = $3) AND g.host_id IS NOT NULL
		ORDER BY g.due_at, g.id`, person, group, game)
}

// MutedAt lists those at a table who have turned their pings off.
func (t Tx) MutedAt(table string) ([]string, error) {
	return store.All(t.Tx, store.Itself[string],
		`SELECT m.user_id FROM seats s JOIN muted_people m ON m.user_id = s.user_id WHERE s.table_id = $1`, table)
}

// IsMuted reports whether a person has turned their pings off.
func (t Tx) IsMuted(person string) (isMuted bool, err error) {
	err = t.One(`SELECT COUNT(*) > 0 FROM muted_people WHERE user_id = $1`, []any{person}, &isMuted)
	return isMuted, err
}

// SetMuted turns a person's pings off or on.
func (t Tx) SetMuted(person string, isMuted bool) error {
	if isMuted {
		return t.Exec(`INSERT INTO muted_people (user_id) VALUES ($1) ON CONFLICT DO NOTHING`, person)
	}
	return t.Exec(`DELETE FROM muted_people WHERE user_id = $1`, person)
}

// LastMatchIn returns the stored match of a channel's newest table of a game, or ErrNotFound.
func (t Tx) LastMatchIn(channel, game string) (match string, err error) {
	err = t.One(`SELECT match_json FROM game_tables WHERE channel_id = $1 AND game = $2 AND match_json <> ''
		ORDER BY opened_at DESC, id DESC LIMIT 1`, []any{channel, game}, &match)
	return match, err
}
