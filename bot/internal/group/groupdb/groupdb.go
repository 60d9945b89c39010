// Package groupdb is the rows of dailies, leagues and settings.
package groupdb

import (
	"context"
	"time"

	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// Tx is a transaction, with the statements of this wing.
type Tx struct{ *store.Tx }

// DB is the store, as this wing uses it.
type DB struct{ *store.Store }

// Read is store.Store's.
func (db DB) Read(ctx context.Context, work func(Tx) error) error {
	return db.Store.Read(ctx, func(tx *store.Tx) error { return work(Tx{tx}) })
}

// Write is store.Store's.
func (db DB) Write(ctx context.Context, work func(Tx) error) error {
	return db.Store.Write(ctx, func(tx *store.Tx) error { return work(Tx{tx}) })
}

// Forget deletes a person's records and dailies, and returns the summaries that named them.
func (t Tx) Forget(person string, now time.Time) ([]repaint.Request, error) {
	changed, err := t.changeSummaries(now, summariesNaming, person)
	if err != nil {
		return nil, err
	}
	return changed, t.ExecEach(person,
		`DELETE FROM standings WHERE user_id = $1`,
		`DELETE FROM rivalries WHERE user_id = $1 OR rival_id = $1`,
		`UPDATE week_points SET has_won = NULL
			WHERE (group_id, week) IN (SELECT group_id, week FROM week_points WHERE user_id = $1 AND `+leads+`)`,
		`DELETE FROM week_points WHERE user_id = $1`,
		`DELETE FROM attempts WHERE user_id = $1`,
		`DELETE FROM daily_pings WHERE user_id = $1`,
		`DELETE FROM group_days WHERE (group_id, day) IN (SELECT group_id, day FROM visits v WHERE user_id = $1
			AND NOT EXISTS (SELECT 1 FROM visits o WHERE o.group_id = v.group_id AND o.day = v.day AND o.user_id <> $1))`,
		`DELETE FROM visits WHERE user_id = $1`)
}
