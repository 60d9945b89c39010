// Package store keeps the bot's state in SQLite or PostgreSQL, with the same SQL for both.
package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// sqliteReaders is fewer than the connections, so that slow reads never leave the writer without one.
const sqliteReaders = 6

const busyTimeout = "5000" // milliseconds

// limitWaits keeps a copy of the bot that freezes in mid-move from holding its locks,
// or others from queueing behind it.
// These are not start-up parameters, since PgBouncer refuses those.
func limitWaits(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `SET lock_timeout = '2s'; SET idle_in_transaction_session_timeout = '5s'`)
	return err
}

const liftWaits = `SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`

// Store is a database. It connects and migrates at its first use.
type Store struct {
	// Log is told of upgrades.
	Log *slog.Logger

	db     *sql.DB
	path   string          // of the SQLite file; empty for PostgreSQL
	server *pgx.ConnConfig // nil for SQLite

	ready, isScrubbed atomic.Bool
	// turn queues SQLite's writers here, since its own busy handler sleeps.
	// It also lets one caller at a time migrate.
	turn       chan struct{}
	writer     writer
	batch      *batch // not yet committed; like the writer, it belongs to the holder of the turn
	readers    chan struct{}
	statements sync.Map // of the pool, query → *sql.Stmt; pgx keeps its own
}

// IsPostgres reports whether a location names a PostgreSQL server, and not a file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// New returns the store at a postgres:// URL or a file path. It touches neither yet.
func New(location string) (*Store, error) {
	s := &Store{
		Log: slog.New(slog.DiscardHandler), turn: make(chan struct{}, 1), readers: make(chan struct{}, sqliteReaders),
	}
	connections := 8
	if IsPostgres(location) {
		config, err := pgx.ParseConfig(location)
		if err != nil { // its text can quote the password
			return nil, errors.New(
				"the database URL is not valid: write postgres://USER:PASSWORD@HOST/DATABASE, and percent-encode the password")
		}
		if config.ConnectTimeout == 0 {
			config.ConnectTimeout = 5 * time.Second
		}
		s.server = config
		s.db = stdlib.OpenDB(*config, stdlib.OptionAfterConnect(limitWaits))
		connections = 10
	} else {
		s.path = strings.TrimPrefix(strings.TrimPrefix(location, "sqlite://"), "file:")
		if strings.Contains(s.path, "://") || s.path == "" || s.path == ":memory:" {
			return nil, errors.New("the database must be a file's path or a postgres:// URL")
		}
		var err error
		s.db, err = sql.Open("sqlite",
			"file:"+url.PathEscape(s.path)+"?_txlock=immediate&_pragma=busy_timeout("+busyTimeout+")"+
				"&_pragma=synchronous(NORMAL)&_pragma=foreign_keys(1)&_pragma=secure_delete(1)")
		if err != nil {
			return nil, err
		}
	}
	s.db.SetMaxOpenConns(connections)
	s.db.SetMaxIdleConns(connections)
	return s, nil
}

// Close ends all connections.
func (s *Store) Close() error {
	err := s.db.Close()
	if !s.postgres() {
		release, _ := s.takeTurn(context.Background())
		defer release()
		s.writer.close()
	}
	return err
}

// Path is the SQLite file, or "" for PostgreSQL.
func (s *Store) Path() string { return s.path }

// InUse reports whether the store has been opened.
func (s *Store) InUse() bool { return s.ready.Load() }

// IsAbsent reports whether a SQLite file has yet to be made, which any read would do.
func (s *Store) IsAbsent() bool {
	if s.InUse() || s.postgres() {
		return false
	}
	_, err := os.Stat(s.path)
	return errors.Is(err, fs.ErrNotExist)
}

func (s *Store) postgres() bool { return s.path == "" }

// takeTurn waits until no write is under way, and keeps others from beginning.
func (s *Store) takeTurn(ctx context.Context) (release func(), err error) {
	release, err = take(ctx, s.turn)
	if err == nil && s.batch != nil {
		s.commitBatch()
	}
	return release, err
}

func take(ctx context.Context, places chan struct{}) (release func(), err error) {
	select {
	case places <- struct{}{}:
		return func() { <-places }, nil
	case <-ctx.Done():
		return nil, classify(ctx.Err())
	}
}

// Read runs work on one consistent view of the database.
func (s *Store) Read(ctx context.Context, work func(*Tx) error) error {
	if err := s.Open(ctx); err != nil {
		return err
	}
	if !s.postgres() {
		release, err := take(ctx, s.readers)
		if err != nil {
			return err
		}
		defer release()
	}
	return s.transact(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead}, work)
}

// ProveWrite commits a change, which a read-only file, a full disk and a standby server all refuse.
func (s *Store) ProveWrite(ctx context.Context, now time.Time) error {
	return s.Write(ctx, func(t *Tx) error {
		// Purge takes the row for an old request's.
		return t.Exec(`INSERT INTO interactions (id, seen_at) VALUES ('probe', $1)
			ON CONFLICT (id) DO UPDATE SET seen_at = interactions.seen_at + 1`, now.UnixMilli())
	})
}

// ProveWriteAsItIs is ProveWrite for a database of any format, or of none.
// It neither migrates it nor leaves anything in it.
func (s *Store) ProveWriteAsItIs(ctx context.Context) error {
	return s.transact(ctx, &sql.TxOptions{}, func(t *Tx) error {
		_, err := t.inner.ExecContext(ctx,
			`CREATE TABLE write_probe (n BIGINT); INSERT INTO write_probe VALUES (1); DROP TABLE write_probe`)
		return classify(err)
	})
}

// Write runs work in one transaction, and commits unless it fails.
// After a deadlock it runs work again, so work must start afresh each time.
func (s *Store) Write(ctx context.Context, work func(*Tx) error) error {
	if err := s.Open(ctx); err != nil {
		return err
	}
	if !s.postgres() {
		return s.writeSQLite(ctx, work)
	}
	for tries := 1; ; tries++ {
		if err := s.transact(ctx, &sql.TxOptions{}, work); !isDeadlock(err) || tries == 3 {
			return err
		}
	}
}

// Get is Read for work that returns one value.
func Get[T, Transaction any](
	ctx context.Context, db reader[Transaction], work func(Transaction) (T, error),
) (value T, err error) {
	err = db.Read(ctx, func(tx Transaction) (err error) {
		value, err = work(tx)
		return err
	})
	return value, err
}

// reader is a Store, or a wing's view of one.
type reader[Transaction any] interface {
	Read(ctx context.Context, work func(Transaction) error) error
}
