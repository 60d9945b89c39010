package store

import (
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
	ErrDamaged     = errors.New("the database is damaged, or is not a database; it was left untouched, so restore a backup or move it away")
	ErrNewer       = errors.New("the database was written by a newer Starshot; it was left untouched, so run that version or a later one")
	ErrRefused     = errors.New("the database refused; check its path or name, the password and the permissions")
)

// IsOutage reports whether an error is of the whole database, and not of one row.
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
		switch failure.Code() & 0xff {
		case codes.SQLITE_FULL:
			return ErrFull
		case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
			return ErrDamaged
		case codes.SQLITE_BUSY, codes.SQLITE_LOCKED, codes.SQLITE_IOERR:
			return ErrUnavailable
		}
		return ErrRefused
	}
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok && len(failure.Code) == 5 {
		switch class := failure.Code[:2]; {
		case failure.Code == "53100":
			return ErrFull
		case class == "XX":
			return ErrDamaged
		case class != "08" && class != "40" && class != "53" && class != "57":
			return ErrRefused
		}
	}
	return ErrUnavailable
}

func isDeadlock(err error) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failure.Code == "40P01"
}
