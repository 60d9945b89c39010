package store

import (
	"context"
	"database/sql"
)

// writer is the one connection that writes to a SQLite file. A connection loses its cache
// of pages whenever another has written, and a sql.Tx parses its BEGIN and COMMIT anew.
// Only the holder of the store's turn may use it.
type writer struct {
	conn       *sql.Conn
	statements map[string]*sql.Stmt
}

func (w *writer) connect(db *sql.DB) (err error) {
	if w.conn == nil {
		w.statements = map[string]*sql.Stmt{}
		w.conn, err = db.Conn(context.Background())
	}
	return classify(err)
}

// prepared returns nil for a query that cannot be prepared. Running it unprepared then tells why.
func (w *writer) prepared(query string) *sql.Stmt {
	statement := w.statements[query]
	if statement == nil {
		statement, _ = w.conn.PrepareContext(context.Background(), query)
		w.statements[query] = statement
	}
	return statement
}

func (w *writer) close() {
	for _, statement := range w.statements {
		if statement != nil {
			_ = statement.Close()
		}
	}
	if w.conn != nil {
		_ = w.conn.Close()
	}
	*w = writer{}
}

func (s *Store) writeSQLite(ctx context.Context, work func(*Tx) error) error {
	release, err := s.takeTurn(ctx)
	if err != nil {
		return err
	}
	defer release()
	if err := s.writer.connect(s.db); err != nil {
		return err
	}
	tx := &Tx{ctx: context.Background(), inner: s.writer.conn, prepared: s.writer.prepared, store: s}
	if err := tx.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	isCommitted := false
	defer func() {
		if !isCommitted {
			_ = tx.exec(`ROLLBACK`) // fails only if SQLite has rolled back already
		}
	}()
	if err = work(tx); err == nil {
		err = tx.exec(`COMMIT`)
	}
	isCommitted = err == nil
	return err
}
