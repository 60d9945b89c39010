package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// Every failure of the database wraps one of these.
var (
	ErrNotFound    = errors.New("not found")
	ErrUnavailable = errors.New("the database cannot be reached")
	ErrFull        = errors.New("the database's disk is full; free some space, and nothing is lost")
	ErrDamaged     = errors.New(
		"the database is damaged, or is not a database; it was left untouched, so restore a backup or move it away")
	ErrNewer = errors.New(
		"the database was written by a newer Starshot; it was left untouched, so run that version or a later one")
	ErrRefused  = errors.New("the database refused; check its path or name, the password and the permissions")
	ErrRejected = errors.New("the database rejected a statement")
	ErrBusy     = errors.New("the database took too long, or a row is held by another transaction")
)

// IsOutage reports whether an error is of the connection, the permissions or the disk,
// and not of one row or one request.
func IsOutage(err error) bool {
	return errors.Is(err, ErrUnavailable) || errors.Is(err, ErrFull) || errors.Is(err, ErrRefused)
}

func classify(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w (%w)", kindOf(err), err)
}

func kindOf(err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return sqliteKind(failure.Code() & 0xff)
	}
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok && len(failure.Code) == 5 {
		return postgresKind(failure.Code)
	}
	if _, isConnecting := errors.AsType[*pgconn.ConnectError](err); !isConnecting &&
		(errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled)) {
		return ErrBusy
	}
	return ErrUnavailable
}

func sqliteKind(code int) error {
	switch code {
	case codes.SQLITE_FULL:
		return ErrFull
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return ErrDamaged
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED, codes.SQLITE_IOERR: // a lock here is on the whole file
		return ErrUnavailable
	case codes.SQLITE_PERM, codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN, codes.SQLITE_AUTH:
		return ErrRefused
	}
	return ErrRejected
}

func postgresKind(code string) error {
	const diskFull, noPrivilege, readOnly = "53100", "42501", "25006"
	const lockTimeout, cancelled, idleTimeout = "55P03", "57014", "25P03"
	switch class := code[:2]; {
	case code == diskFull:
		return ErrFull
	case class == "XX":
		return ErrDamaged
	case code == lockTimeout, code == cancelled, code == idleTimeout, class == "40":
		return ErrBusy
	// the password, the database's name or the schema's
	case code == noPrivilege, code == readOnly, class == "28", class == "3D", class == "3F":
		return ErrRefused
	case class == "08", class == "53", class == "57", class == "58": // the connection, or the server's resources
		return ErrUnavailable
	}
	return ErrRejected
}

func isDeadlock(err error) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failure.Code == "40P01"
}

// UnlessMissing returns nil for ErrNotFound, for work that is moot once its row has gone.
func UnlessMissing(err error) error {
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}
