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
	if w.conn != nil {
		return nil
	}
	w.conn, err = db.Conn(context.Background())
	if err != nil {
		return classify(err)
	}
	w.statements = map[string]*sql.Stmt{}
	// What a savepoint needs in order to undo would otherwise spill into a temporary file.
	_, err = w.conn.ExecContext(context.Background(), `PRAGMA temp_store = MEMORY`)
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
