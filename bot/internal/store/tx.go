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

// Change runs a statement, and returns how many rows it changed.
func (t *Tx) Change(query string, args ...any) (int64, error) {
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

// Exec runs a statement.
func (t *Tx) Exec(query string, args ...any) error {
	_, err := t.Change(query, args...)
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

// One scans the first row, or returns ErrNotFound.
func (t *Tx) One(query string, args []any, fields ...any) error {
	missing := ErrNotFound
	if err := t.each(query, args, fields, func() bool { missing = nil; return false }); err != nil {
		return err
	}
	return missing
}

// All collects the rows of a query. fields points into the value for each column.
func All[T any](t *Tx, fields func(*T) []any, query string, args ...any) (found []T, err error) {
	var row T
	err = t.each(query, args, fields(&row), func() bool { found = append(found, row); return true })
	return found, err
}

// Itself is the fields of a row with one column.
func Itself[T any](value *T) []any { return []any{value} }

// Locking makes a SELECT in a writing transaction lock its rows. SQLite's writer holds the whole file.
func (t *Tx) Locking(query string) string {
	if t.LocksRows() {
		return query + " FOR UPDATE"
	}
	return query
}

// TakeLong lets a transaction wait, and stand idle, for as long as it needs.
func (t *Tx) TakeLong() error {
	if !t.IsPostgres() {
		return nil
	}
	return t.Exec(liftWaits)
}

// LockPerson makes transactions about one person take turns, even before any row exists.
// Call it before locking a table.
func (t *Tx) LockPerson(id string) error {
	if !t.IsPostgres() {
		return nil
	}
	return t.Exec(`SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, id)
}

// FirstDelivery notes a request's id, and reports false if it was noted before.
func (t *Tx) FirstDelivery(id string, now time.Time) (bool, error) {
	added, err := t.Change(`INSERT INTO interactions (id, seen_at)
		VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, now.UnixMilli())
	return added == 1, err
}

// IsPostgres reports whether the engine is PostgreSQL, which locks rows where SQLite locks the whole file.
func (t *Tx) IsPostgres() bool { return t.store.postgres() }

// LocksRows reports whether Locking has any effect.
func (t *Tx) LocksRows() bool { return t.IsPostgres() && !t.readOnly }

// ExecEach runs statements that take the same one argument, until one fails.
func (t *Tx) ExecEach(arg any, statements ...string) error {
	for _, statement := range statements {
		if err := t.Exec(statement, arg); err != nil {
			return err
		}
	}
	return nil
}
