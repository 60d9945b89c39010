// Package storetest gives tests a real, empty database: SQLite, or PostgreSQL
// if STARSHOT_TEST_POSTGRES holds the URL of a server to make schemas on.
package storetest

import (
	"crypto/rand"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the drivers, for looking behind the store
	_ "modernc.org/sqlite"
)

// Location returns where an empty database may be made.
func Location(t testing.TB) string {
	t.Helper()
	server := os.Getenv("STARSHOT_TEST_POSTGRES")
	if server == "" {
		return File(t)
	}
	schema := "test_" + strings.ToLower(rand.Text())
	db := Open(t, server)
	db.SetMaxIdleConns(0)
	Exec(t, db, `CREATE SCHEMA `+schema)
	t.Cleanup(func() { Exec(t, db, `DROP SCHEMA `+schema+` CASCADE`) })
	location, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	query := location.Query()
	query.Set("search_path", schema)
	location.RawQuery = query.Encode()
	return location.String()
}

// File returns the path for a SQLite database, whichever engine is under test.
func File(t testing.TB) string { return filepath.Join(t.TempDir(), "test.db") }

func isPostgres(location string) bool { return strings.HasPrefix(location, "postgres") }

// Open connects to a database without the store.
func Open(t testing.TB, location string) *sql.DB {
	t.Helper()
	driver := "pgx"
	if !isPostgres(location) {
		driver = "sqlite"
		location = "file:" + url.PathEscape(location) + "?_txlock=immediate&_pragma=busy_timeout(5000)"
	}
	db, err := sql.Open(driver, location)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Exec runs a statement that must succeed.
func Exec(t testing.TB, db *sql.DB, statement string) {
	t.Helper()
	if _, err := db.Exec(statement); err != nil {
		t.Fatalf("%s: %v", statement, err)
	}
}

// Rows returns a query's rows, each as its values with spaces between.
func Rows(t testing.TB, db *sql.DB, query string) (lines []string) {
	t.Helper()
	rows, err := db.Query(query)
	if err != nil {
		t.Fatalf("%s: %v", query, err)
	}
	defer rows.Close()
	columns, _ := rows.Columns()
	for rows.Next() {
		values := make([]any, len(columns))
		for i := range values {
			values[i] = &values[i]
		}
		if err := rows.Scan(values...); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, strings.TrimSpace(fmt.Sprintln(values...)))
	}
	if err := rows.Err(); err != nil {
		t.Fatal(err)
	}
	return lines
}

// Dump returns every row of every table that the database itself lists, but for the log of migrations.
func Dump(t testing.TB, location string) (lines []string) {
	t.Helper()
	db := Open(t, location)
	tables := `SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'`
	defer db.Close()
	if isPostgres(location) {
		tables = `SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()`
	}
	for _, table := range Rows(t, db, tables) {
		for _, row := range Rows(t, db, `SELECT * FROM `+table) {
			if table != "goose_db_version" {
				lines = append(lines, table+": "+row)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

// Counting starts a statement with a table n, whose column i holds so many numbers from 0.
func Counting(rows int) string {
	return fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d) `, rows)
}
