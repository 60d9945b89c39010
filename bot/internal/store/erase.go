package store

import (
	"context"
	"errors"
	"time"
)

const (
	closedLobbyLife = time.Hour
	// endedMessageLife leaves time for a last edit, even after a long outage.
	endedMessageLife = 24 * time.Hour
)

// Purge deletes expired tokens, the ids of old requests and messages, and abandoned lobbies and nights that have had their last edit.
func (t *Tx) Purge(now time.Time) error {
	for _, step := range []struct {
		statement string
		age       time.Duration
	}{
		{`UPDATE messages SET token = NULL, behind_since = CASE WHEN message_id IS NOT NULL THEN behind_since END WHERE token IS NOT NULL AND token_at < $1`, TokenLife},
		{`DELETE FROM messages WHERE ended_at < $1`, endedMessageLife},
		{`DELETE FROM interactions WHERE seen_at < $1`, TokenLife},
		{`DELETE FROM game_tables WHERE phase = 'closed' AND opened_at < $1
			AND NOT EXISTS (SELECT 1 FROM messages WHERE subject = 'table:' || game_tables.id AND behind_since IS NOT NULL)`, closedLobbyLife},
		{`DELETE FROM nights WHERE is_kept = 0 AND ended_at < $1
			AND NOT EXISTS (SELECT 1 FROM messages WHERE subject = 'night:' || nights.id AND behind_since IS NOT NULL)`, closedLobbyLife},
	} {
		if err := t.exec(step.statement, now.Add(-step.age).UnixMilli()); err != nil {
			return err
		}
	}
	return t.purgeSheets(now)
}

// Forget deletes all that is stored about a person, and returns what to repaint: their sheets, and tables that are open or have just ended.
// Tables and nights shared with others keep a nameless seat. The person must have left every open one. Call Scrub after the commit.
func (t *Tx) Forget(person string, now time.Time) ([]Subject, error) {
	const (
		theirs = `(SELECT table_id FROM seats WHERE user_id = $1)`
		alone  = `NOT EXISTS (SELECT 1 FROM seats s WHERE s.table_id = game_tables.id AND s.user_id <> $1)`
	)
	if err := t.exec(`UPDATE game_tables SET version = version + 1, host_id = NULLIF(host_id, $1) WHERE id IN `+theirs, person); err != nil {
		return nil, err
	}
	type shown struct {
		id      string
		version int
		isOver  bool
	}
	tables, err := all(t, func(s *shown) []any { return []any{&s.id, &s.version, &s.isOver} }, `SELECT id, version, due_at IS NULL OR `+alone+`
		FROM game_tables WHERE id IN `+theirs+` 
		AND (due_at IS NOT NULL OR EXISTS (SELECT 1 FROM messages WHERE subject = 'table:' || game_tables.id AND behind_since IS NOT NULL))`, person)
	if err != nil {
		return nil, err
	}
	subjects := make([]Subject, len(tables))
	for i, table := range tables {
		subjects[i] = TableSubject(table.id)
		if err := t.MarkChanged(subjects[i], table.version, table.isOver, now); err != nil {
			return nil, err
		}
	}
	sheets, err := t.changeSheets(now, sheetsVisited, person)
	if err != nil {
		return nil, err
	}
	for _, statement := range []string{
		`DELETE FROM messages WHERE behind_since IS NULL AND subject IN (SELECT 'table:' || id FROM game_tables WHERE id IN ` + theirs + ` AND ` + alone + `)`,
		`DELETE FROM game_tables WHERE id IN ` + theirs + ` AND ` + alone,
		`UPDATE seats SET user_id = NULL, name = '' WHERE user_id = $1`,
		`DELETE FROM nights WHERE id IN (SELECT night_id FROM night_players WHERE user_id = $1)
			AND NOT EXISTS (SELECT 1 FROM night_players p WHERE p.night_id = nights.id AND p.user_id <> $1)`,
		`UPDATE night_players SET user_id = NULL, name = '' WHERE user_id = $1`,
		`DELETE FROM messages WHERE viewer_id <> '' AND viewer_id = $1`,
		`DELETE FROM muted_people WHERE user_id = $1`,
		`DELETE FROM standings WHERE user_id = $1`,
		`DELETE FROM rivalries WHERE user_id = $1 OR rival_id = $1`,
		`DELETE FROM week_points WHERE user_id = $1`,
		`DELETE FROM attempts WHERE user_id = $1`,
		`DELETE FROM group_days WHERE (group_id, day) IN (SELECT group_id, day FROM visits v WHERE user_id = $1
			AND NOT EXISTS (SELECT 1 FROM visits o WHERE o.group_id = v.group_id AND o.day = v.day AND o.user_id <> $1))`,
		`DELETE FROM visits WHERE user_id = $1`,
	} {
		if err := t.exec(statement, person); err != nil {
			return nil, err
		}
	}
	t.store.isScrubbed.Store(false)
	return append(subjects, sheets...), nil
}

// Scrub empties SQLite's write-ahead log, whose old pages hold what Forget deleted. It never waits for a reader,
// such as a backup, so call it until it has succeeded. After that it costs nothing, until the next Forget or start.
func (s *Store) Scrub(ctx context.Context) error {
	if s.postgres() || s.isScrubbed.Load() || !s.InUse() {
		return nil
	}
	release, err := s.takeTurn(ctx)
	if err != nil {
		return err
	}
	defer release()
	ctx = context.WithoutCancel(ctx) // the connection must get its timeout back
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return classify(err)
	}
	defer conn.Close()
	var isBlocked bool
	var pages, moved int
	if _, err = conn.ExecContext(ctx, `PRAGMA busy_timeout = 0`); err == nil {
		err = conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&isBlocked, &pages, &moved)
	}
	s.isScrubbed.Store(err == nil && !isBlocked)
	_, restoring := conn.ExecContext(ctx, `PRAGMA busy_timeout = `+busyTimeout)
	return classify(errors.Join(err, restoring))
}
