package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

const migrationLock = 0x5354415253 // "STARS"

// Open checks the database and migrates it, unless that has been done. Read and Write call it.
func (s *Store) Open(ctx context.Context) error {
	if s.ready.Load() {
		return nil
	}
	release, err := s.takeTurn(ctx)
	if err != nil {
		return err
	}
	defer release()
	if s.ready.Load() {
		return nil
	}
	if s.postgres() {
		err = s.openPostgres(ctx)
	} else {
		err = s.openSQLite(ctx)
	}
	s.ready.Store(err == nil)
	return err
}

// openPostgres takes a lock, so that copies that start together migrate one after the other. Its connections
// wait for as long as it takes, since the server goes on with the migration of a copy that has been killed.
func (s *Store) openPostgres(ctx context.Context) error {
	isCurrent, err := s.announceUpgrade(ctx)
	if err != nil || isCurrent {
		return err
	}
	patient := stdlib.OpenDB(*s.server)
	defer patient.Close()
	holder, err := patient.BeginTx(ctx, nil)
	if err != nil {
		return classify(err)
	}
	defer func() { _ = holder.Rollback() }()
	if _, err := holder.ExecContext(ctx, liftWaits); err != nil {
		return classify(err)
	}
	if _, err := holder.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, int64(migrationLock)); err != nil {
		return classify(err)
	}
	if _, err := s.Inspect(ctx); err != nil { // a newer copy may have had the lock
		return err
	}
	return s.migrate(ctx, goose.DialectPostgres, patient)
}

// announceUpgrade inspects the database, and logs it if that has an earlier format.
func (s *Store) announceUpgrade(ctx context.Context) (isCurrent bool, err error) {
	version, err := s.Inspect(ctx)
	if err != nil {
		return false, err
	}
	newest, err := newestFormat()
	if version > 0 && version < newest {
		s.Log.Info("upgrading the database, once no other copy or query holds its tables", "from", version, "to", newest)
	}
	return version == newest, err
}

func (s *Store) openSQLite(ctx context.Context) error {
	if _, err := s.announceUpgrade(ctx); err != nil {
		return err
	}
	if err := createPrivately(s.path); err != nil && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w (%w)", ErrRefused, err)
	}
	// A process that loses the race to set up the file finds it done on a later try.
	for tries := 1; ; tries++ {
		_, err := s.db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
		if err = classify(err); err == nil {
			err = s.migrate(ctx, goose.DialectSQLite3, s.db)
		}
		if err == nil || tries == 5 {
			return err
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// createPrivately makes an empty file that only its owner reads, since it will hold tokens.
func createPrivately(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func (s *Store) migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithDisableGlobalRegistry(true),
		goose.WithGoMigrations(goose.NewGoMigration(finalsMigration, &goose.GoFunc{RunTx: foldFinals}, nil)))
	if err != nil {
		return err
	}
	version, newest, err := provider.GetVersions(ctx)
	if err != nil || version == 0 {
		_, err = provider.Up(ctx)
		return classify(err)
	}
	for next := version + 1; next <= newest; next++ {
		s.Log.Info("applying a migration, which may take minutes on a large database", "number", next, "of", newest)
		if _, err := provider.UpTo(ctx, next); err != nil {
			return classify(err)
		}
	}
	return nil
}

// newestFormat is the number of the last migration.
func newestFormat() (int, error) {
	files, err := migrations.ReadDir("migrations")
	if err != nil {
		return 0, err
	}
	number, err := goose.NumericComponent(files[len(files)-1].Name())
	return max(int(number), finalsMigration), err
}

// Inspect returns the database's format version, 0 if it has none yet, and changes nothing.
func (s *Store) Inspect(ctx context.Context) (version int, err error) {
	versioned := `SELECT to_regclass('goose_db_version') IS NOT NULL`
	if !s.postgres() {
		if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
			return 0, nil
		}
		var verdict string
		if err := s.db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
			return 0, classify(err)
		} else if verdict != "ok" {
			return 0, fmt.Errorf("%w (%q)", ErrDamaged, verdict)
		}
		versioned = `SELECT COUNT(*) > 0 FROM sqlite_master WHERE name = 'goose_db_version'`
	}
	var exists bool
	if err := s.db.QueryRowContext(ctx, versioned).Scan(&exists); err != nil || !exists {
		return 0, classify(err)
	}
	if err := s.db.QueryRowContext(ctx,
		`SELECT COALESCE(MAX(version_id), 0) FROM goose_db_version`).Scan(&version); err != nil {
		return 0, classify(err)
	}
	known, err := newestFormat()
	if err == nil && version > known {
		err = fmt.Errorf("%w (format %d; this one knows %d)", ErrNewer, version, known)
	}
	return version, err
}
