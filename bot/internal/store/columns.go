package store

import (
	"database/sql"
	"time"
)

// Person is the columns that name somebody. Both fields are empty for a computer, or a forgotten person.
type Person struct{ UserID, Name string }

// NullIfEmpty writes "" as NULL.
func NullIfEmpty(value string) sql.NullString {
	return sql.NullString{String: value, Valid: value != ""}
}

// Bit writes a flag, which both engines keep as a number.
func Bit(isSet bool) int {
	if isSet {
		return 1
	}
	return 0
}

// Millis writes a time as Unix milliseconds, and the zero time as NULL.
func Millis(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}

// Instant scans a column of Unix milliseconds. NULL and 0 are the zero time.
type Instant struct{ *time.Time }

// Scan implements sql.Scanner.
func (i Instant) Scan(value any) error {
	var milliseconds sql.NullInt64
	err := milliseconds.Scan(value)
	*i.Time = (time.Time{})
	if milliseconds.Int64 != 0 {
		*i.Time = time.UnixMilli(milliseconds.Int64)
	}
	return err
}
