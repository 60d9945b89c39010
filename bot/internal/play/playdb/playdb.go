// Package playdb is the rows of tables and nights.
package playdb

import (
	"context"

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
