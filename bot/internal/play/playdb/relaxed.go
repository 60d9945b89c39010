package playdb

import (
	"errors"
	"time"

	"github.com/starshot/starshot/bot/internal/store"
)

// TablesToPost lists the tables that have something to post by now, the earliest first.
func (t Tx) TablesToPost(now time.Time, limit int) ([]string, error) {
	return store.All(t.Tx, store.Itself[string], `SELECT id FROM game_tables WHERE post_at <= $1 ORDER BY post_at LIMIT $2`, now.UnixMilli(), limit)
}

// PostponePost keeps a table out of TablesToPost until some time, without reading it.
func (t Tx) PostponePost(id string, until time.Time) error {
	return t.Exec(`UPDATE game_tables SET post_at = $2 WHERE id = $1 AND post_at IS NOT NULL`, id, until.UnixMilli())
}

// OpenTablesIn lists a person's open tables in a group, the earliest deadline first. An empty game is any.
func (t Tx) OpenTablesIn(group, person, game string) ([]string, error) {
	return store.All(t.Tx, store.Itself[string], `SELECT g.id FROM seats s JOIN game_tables g ON g.id = s.table_id
		WHERE s.user_id = $1 AND g.group_id = $2 AND ($3 = '' OR g.game = $3) AND g.host_id IS NOT NULL ORDER BY g.due_at, g.id`, person, group, game)
}

// MutedAt lists those at a table who have turned their pings off.
func (t Tx) MutedAt(table string) ([]string, error) {
	return store.All(t.Tx, store.Itself[string], `SELECT m.user_id FROM seats s JOIN muted_people m ON m.user_id = s.user_id WHERE s.table_id = $1`, table)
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

// Pulse notes that the bot runs, and returns when that was last noted, or the zero time.
func (t Tx) Pulse(now time.Time) (last time.Time, err error) {
	if err := t.One(t.Locking(`SELECT seen_at FROM pulse WHERE id = 1`), nil, store.Instant{Time: &last}); err != nil && !errors.Is(err, store.ErrNotFound) {
		return last, err
	}
	return last, t.Exec(`INSERT INTO pulse (id, seen_at) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET seen_at = $1`, now.UnixMilli())
}

// DelayRelaxedTables moves the deadlines of the relaxed tables that were opened before some time.
func (t Tx) DelayRelaxedTables(openedBefore time.Time, by time.Duration) error {
	if err := t.TakeLong(); err != nil {
		return err
	}
	return t.Exec(`UPDATE game_tables SET due_at = due_at + $2 WHERE due_at IS NOT NULL AND relaxed = 1 AND opened_at < $1`,
		openedBefore.UnixMilli(), by.Milliseconds())
}
