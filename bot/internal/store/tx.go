package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

// Tx is a transaction. It lives no longer than the function that it is passed to.
type Tx struct {
	ctx   context.Context
	inner runner
	// prepared returns nil for a query that is to be run as it is.
	prepared func(query string) *sql.Stmt
	store    *Store
	readOnly bool
}

type runner interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// change runs a statement, and returns how many rows it changed.
func (t *Tx) change(query string, args ...any) (int64, error) {
	var result sql.Result
	var err error
	if statement := t.prepared(query); statement != nil {
		result, err = statement.ExecContext(t.ctx, args...)
	} else {
		result, err = t.inner.ExecContext(t.ctx, query, args...)
	}
	if err != nil {
		return 0, classify(err)
	}
	return result.RowsAffected()
}

func (t *Tx) exec(query string, args ...any) error {
	_, err := t.change(query, args...)
	return err
}

// each scans every row into the same fields, and calls visit until it returns false.
func (t *Tx) each(query string, args, fields []any, visit func() bool) error {
	var rows *sql.Rows
	var err error
	if statement := t.prepared(query); statement != nil {
		rows, err = statement.QueryContext(t.ctx, args...)
	} else {
		rows, err = t.inner.QueryContext(t.ctx, query, args...)
	}
	if err != nil {
		return classify(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return fmt.Errorf("%w (%w)", ErrRejected, err)
		}
		if !visit() {
			break
		}
	}
	return classify(rows.Err())
}

// one scans the first row, or returns ErrNotFound.
func (t *Tx) one(query string, args []any, fields ...any) error {
	missing := ErrNotFound
	if err := t.each(query, args, fields, func() bool { missing = nil; return false }); err != nil {
		return err
	}
	return missing
}

// all collects the rows of a query. fields points into the value for each column.
func all[T any](t *Tx, fields func(*T) []any, query string, args ...any) (found []T, err error) {
	var row T
	err = t.each(query, args, fields(&row), func() bool { found = append(found, row); return true })
	return found, err
}

func itself[T any](value *T) []any { return []any{value} }

// locking makes a SELECT in a writing transaction lock its rows. SQLite's writer holds the whole file.
func (t *Tx) locking(query string) string {
	if t.store.postgres() && !t.readOnly {
		return query + " FOR UPDATE"
	}
	return query
}

// takeLong lets a transaction wait, and stand idle, for as long as it needs.
func (t *Tx) takeLong() error {
	if !t.store.postgres() {
		return nil
	}
	return t.exec(liftWaits)
}

// LockPerson makes transactions about one person take turns, even before any row exists. Call it before locking a table.
func (t *Tx) LockPerson(id string) error {
	if !t.store.postgres() {
		return nil
	}
	return t.exec(`SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, id)
}

// FirstDelivery notes a request's id, and reports false if it was noted before.
func (t *Tx) FirstDelivery(id string, now time.Time) (bool, error) {
	added, err := t.change(`INSERT INTO interactions (id, seen_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, now.UnixMilli())
	return added == 1, err
}
