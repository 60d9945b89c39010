package store

import (
	"context"
	"errors"
	"time"
)

// endedLife leaves time for a last edit, even after a long outage.
const endedLife = 24 * time.Hour

// Purge deletes expired tokens, and the ids of old requests, messages and posts.
func (t *Tx) Purge(now time.Time) error {
	err := t.ExecEach(now.Add(-TokenLife).UnixMilli(),
		`UPDATE messages SET token = NULL WHERE token IS NOT NULL AND token_at < $1`,
		`DELETE FROM interactions WHERE seen_at < $1`)
	if err != nil {
		return err
	}
	return t.ExecEach(now.Add(-endedLife).UnixMilli(),
		`DELETE FROM messages WHERE ended_at < $1`,
		`DELETE FROM posts WHERE owed_at < $1 AND (due_at IS NULL OR channel_id = '')`)
}

// Forget deletes a person's private messages and posts. Call Scrub after the commit.
func (t *Tx) Forget(person string) error {
	t.store.isScrubbed.Store(false)
	return t.ExecEach(person,
		`DELETE FROM messages WHERE viewer_id <> '' AND viewer_id = $1`,
		`DELETE FROM posts WHERE user_id = $1`)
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
