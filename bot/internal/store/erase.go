package store

import (
	"context"
	"time"
)

// TokenLife is how long Discord honours an interaction's token.
const TokenLife = 15 * time.Minute

const closedLobbyLife = time.Hour

// Purge deletes expired tokens, the ids of old requests, and abandoned lobbies.
func (t *Tx) Purge(now time.Time) error {
	expired := now.Add(-TokenLife).UnixMilli()
	if err := t.exec(`UPDATE game_tables SET board_token = NULL WHERE board_token IS NOT NULL AND board_at < $1`, expired); err != nil {
		return err
	}
	if err := t.exec(`DELETE FROM interactions WHERE seen_at < $1`, expired); err != nil {
		return err
	}
	return t.exec(`DELETE FROM game_tables WHERE phase = 'closed' AND opened_at < $1`, now.Add(-closedLobbyLife).UnixMilli())
}

// Forget deletes all that is stored about a person. Tables shared with others
// keep a nameless seat. The person must have left every open table.
func (s *Store) Forget(ctx context.Context, person string) error {
	err := s.Write(ctx, func(t *Tx) error {
		if err := t.LockPerson(person); err != nil {
			return err
		}
		for _, statement := range []string{
			`UPDATE game_tables SET version = version + 1, host_id = NULLIF(host_id, $1) WHERE id IN (SELECT table_id FROM seats WHERE user_id = $1)`,
			`DELETE FROM game_tables WHERE id IN (SELECT table_id FROM seats WHERE user_id = $1)
				AND NOT EXISTS (SELECT 1 FROM seats s WHERE s.table_id = game_tables.id AND s.user_id <> $1)`,
			`UPDATE seats SET user_id = NULL, name = '' WHERE user_id = $1`,
			`DELETE FROM standings WHERE user_id = $1`,
			`DELETE FROM rivalries WHERE user_id = $1 OR rival_id = $1`,
			`DELETE FROM attempts WHERE user_id = $1`,
			`DELETE FROM visits WHERE user_id = $1`,
		} {
			if err := t.exec(statement, person); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil || s.postgres() {
		return err
	}
	// The write-ahead log still holds the old pages.
	_, err = s.db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return classify(err)
}
