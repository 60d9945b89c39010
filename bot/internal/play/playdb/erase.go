package playdb

import (
	"time"

	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// closedLife is how long a lobby or a night that came to nothing is kept.
const closedLife = time.Hour

// Purge deletes abandoned lobbies and nights that have had their last edit.
func (t Tx) Purge(now time.Time) error {
	return t.ExecEach(now.Add(-closedLife).UnixMilli(),
		`DELETE FROM game_tables WHERE phase = 'closed' AND opened_at < $1
			AND NOT EXISTS (SELECT 1 FROM messages WHERE subject = 'table:' || game_tables.id AND behind_since IS NOT NULL)`,
		`DELETE FROM nights WHERE is_kept = 0 AND ended_at < $1
			AND NOT EXISTS (SELECT 1 FROM messages WHERE subject = 'night:' || nights.id AND behind_since IS NOT NULL)`)
}

// Forget deletes a person's tables and nights, and returns what to repaint: tables that are open or have just ended.
// Those shared with others keep a nameless seat. The person must have left every open one.
func (t Tx) Forget(person string, now time.Time) ([]repaint.Request, error) {
	const (
		theirs = `(SELECT table_id FROM seats WHERE user_id = $1)`
		alone  = `NOT EXISTS (SELECT 1 FROM seats s WHERE s.table_id = game_tables.id AND s.user_id <> $1)`
	)
	if err := t.Exec(`UPDATE game_tables SET version = version + 1, host_id = NULLIF(host_id, $1)
		WHERE id IN `+theirs, person); err != nil {
		return nil, err
	}
	type shown struct {
		id      string
		version int
		isOver  bool
	}
	tables, err := store.All(t.Tx, func(s *shown) []any {
		return []any{&s.id, &s.version, &s.isOver}
	}, `SELECT id, version, due_at IS NULL OR `+alone+`
		FROM game_tables WHERE id IN `+theirs+` 
		AND (due_at IS NOT NULL OR EXISTS (SELECT 1 FROM messages
		WHERE subject = 'table:' || game_tables.id AND behind_since IS NOT NULL))`, person)
	if err != nil {
		return nil, err
	}
	subjects := make([]repaint.Request, len(tables))
	for i, table := range tables {
		subjects[i].Subject = TableSubject(table.id)
		if err := t.MarkChanged(store.Change{Request: subjects[i], Version: table.version, HasEnded: table.isOver},
			now); err != nil {
			return nil, err
		}
	}
	return subjects, t.ExecEach(person,
		`DELETE FROM messages WHERE behind_since IS NULL
			AND subject IN (SELECT 'table:' || id FROM game_tables WHERE id IN `+theirs+` AND `+alone+`)`,
		`DELETE FROM game_tables WHERE id IN `+theirs+` AND `+alone,
		`UPDATE seats SET user_id = NULL, name = '' WHERE user_id = $1`,
		`DELETE FROM nights WHERE id IN (SELECT night_id FROM night_players WHERE user_id = $1)
			AND NOT EXISTS (SELECT 1 FROM night_players p WHERE p.night_id = nights.id AND p.user_id <> $1)`,
		`UPDATE night_players SET user_id = NULL, name = '' WHERE user_id = $1`,
		`DELETE FROM muted_people WHERE user_id = $1`)
}
