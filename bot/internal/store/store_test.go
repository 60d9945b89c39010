package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func open(t *testing.T, location string) *Store {
	t.Helper()
	s, err := New(location)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func write(t *testing.T, s *Store, work func(*Tx) error) {
	t.Helper()
	if err := s.Write(t.Context(), work); err != nil {
		t.Error(err)
	}
}

func addVisit(tx *Tx, day int, person Person) error {
	return tx.Exec(`INSERT INTO visits VALUES ('g', $1, $2, $3)`, day, person.UserID, person.Name)
}

// countGame adds a game to a person's standing, by reading it and writing it back.
func countGame(tx *Tx, person Person, rating float64) error {
	var games int
	err := tx.One(`INSERT INTO standings VALUES ('g', 'dart', $1, $2, $3, 0, 0, 0, 0, NULL, 0)
		ON CONFLICT (group_id, game, user_id) DO UPDATE SET name = $2 RETURNING games`,
		[]any{person.UserID, person.Name, rating}, &games)
	return errors.Join(err, tx.Exec(`UPDATE standings SET games = $2 WHERE user_id = $1`, person.UserID, games+1))
}

func fill(t *testing.T, s *Store, people int) {
	t.Helper()
	write(t, s, func(tx *Tx) (err error) {
		for i := range people {
			person := Person{fmt.Sprint(i), "Robert'); DROP TABLE visits;-- 가"}
			err = errors.Join(err, countGame(tx, person, 1500+float64(i)/3), addVisit(tx, 1, person))
		}
		return err
	})
}

func TestCopiesStartAndCountTogether(t *testing.T) {
	const copies, games = 4, 20
	location := storetest.Location(t)
	var all sync.WaitGroup
	for i := range copies {
		s := open(t, location)
		all.Go(func() {
			for range games {
				write(t, s, func(tx *Tx) error { return countGame(tx, Person{"ann", fmt.Sprint(i)}, 0) })
			}
		})
	}
	all.Wait()
	const inGo = 1
	released, _ := migrations.ReadDir("migrations")
	got := storetest.Rows(t, storetest.Open(t, location),
		`SELECT games, (SELECT COUNT(*) FROM goose_db_version) FROM standings`)
	if want := fmt.Sprint(copies*games, 1+len(released)+inGo); !slices.Equal(got, []string{want}) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	location, failure := storetest.Location(t), errors.New("no")
	err := open(t, location).Write(t.Context(), func(tx *Tx) error {
		return errors.Join(addVisit(tx, 1, Person{"a", "b"}), failure)
	})
	if rows := storetest.Dump(t, location); !errors.Is(err, failure) || len(rows) > 0 {
		t.Errorf("got %v and %q", err, rows)
	}
}

func TestANewerDatabaseIsLeftAlone(t *testing.T) {
	location := storetest.Location(t)
	fill(t, open(t, location), 3)
	storetest.Exec(t, storetest.Open(t, location),
		`INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, true)`)
	before := storetest.Dump(t, location)
	err := open(t, location).Write(t.Context(), func(tx *Tx) error { return addVisit(tx, 2, Person{"a", "b"}) })
	if !errors.Is(err, ErrNewer) || !slices.Equal(before, storetest.Dump(t, location)) {
		t.Errorf("got %v", err)
	}
}

func TestADamagedFileIsLeftAlone(t *testing.T) {
	path := storetest.File(t)
	s := open(t, path)
	fill(t, s, 500)
	_ = s.Close()
	whole, _ := os.ReadFile(path)
	for name, damaged := range map[string][]byte{
		"text":      []byte(strings.Repeat("not a database\n", 100)),
		"cut short": whole[:len(whole)/2],
		"scribbled": slices.Concat(whole[:len(whole)-8192], bytes.Repeat([]byte{7}, 8192)),
	} {
		path := storetest.File(t)
		if err := os.WriteFile(path, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		err := open(t, path).Open(t.Context())
		if after, _ := os.ReadFile(path); !errors.Is(err, ErrDamaged) || !bytes.Equal(after, damaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	path := storetest.File(t)
	s := open(t, path)
	fill(t, s, 3)
	before, large := storetest.Dump(t, path), Person{"a", strings.Repeat("x", 1<<20)}
	err := s.Write(t.Context(), func(tx *Tx) error {
		// SQLite reports its own limit as it reports a full disk.
		return errors.Join(tx.Exec(`PRAGMA max_page_count = 1`), addVisit(tx, 2, Person{"a", "b"}), addVisit(tx, 3, large))
	})
	if !errors.Is(err, ErrFull) || !slices.Equal(before, storetest.Dump(t, path)) {
		t.Errorf("got %v", err)
	}
	write(t, s, func(tx *Tx) error { return addVisit(tx, 2, Person{"a", "b"}) })
}

func TestABackupOfALiveDatabaseRestores(t *testing.T) {
	path, backup := storetest.File(t), filepath.Join(t.TempDir(), "it's 100% a #copy.db")
	live := open(t, path)
	fill(t, live, 100)
	before := storetest.Dump(t, path)
	write(t, live, func(tx *Tx) error {
		return errors.Join(addVisit(tx, 2, Person{"not", "committed yet"}), open(t, path).Backup(t.Context(), backup))
	})
	if got := storetest.Dump(t, backup); !slices.Equal(got, before) {
		t.Errorf("the backup has %d rows, want %d", len(got), len(before))
	}
	write(t, open(t, backup), func(tx *Tx) error {
		var size int
		err := tx.One(`SELECT COUNT(*) FROM standings`, nil, &size)
		if size != 100 {
			t.Errorf("the restored league has %d people", size)
		}
		return err
	})
	if live.Backup(t.Context(), backup) == nil || open(t, path+".missing").Backup(t.Context(), backup+".2") == nil {
		t.Error("a backup overwrites, or makes up its source")
	}
}

func TestCopyIsWholeAndOnlyIntoAnEmptyDatabase(t *testing.T) {
	from, to := storetest.File(t), storetest.Location(t)
	source, target := open(t, from), open(t, to)
	fill(t, source, 1001)
	if rows, err := source.CopyTo(t.Context(), target); err != nil || rows != 2002 ||
		!slices.Equal(storetest.Dump(t, from), storetest.Dump(t, to)) {
		t.Errorf("copied %d rows: %v", rows, err)
	}
	if _, err := source.CopyTo(t.Context(), target); err == nil || !strings.Contains(err.Error(), "not empty") {
		t.Errorf("a second copy: %v", err)
	}
	tables := storetest.Rows(t, storetest.Open(t, from), `SELECT name FROM sqlite_master
		WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence') ORDER BY name`)
	if !slices.Equal(tables, slices.Sorted(slices.Values(tableNames()))) {
		t.Errorf("the schema has %q, but a copy takes %q", tables, tableNames())
	}
}

func TestCopyTakesATargetThatTheBotHasOnlyRunOn(t *testing.T) {
	from, to := storetest.File(t), storetest.Location(t)
	source, target := open(t, from), open(t, to)
	fill(t, source, 3)
	for i, s := range []*Store{source, target} {
		write(t, s, func(tx *Tx) error { return tx.Exec(`INSERT INTO pulse VALUES (1, $1)`, i+1) })
	}
	if err := target.ProveWrite(t.Context(), time.Now()); err != nil {
		t.Fatal(err)
	}
	if _, err := source.CopyTo(t.Context(), target); err != nil ||
		!slices.Equal(storetest.Dump(t, from), storetest.Dump(t, to)) {
		t.Errorf("got %v and %q", err, storetest.Dump(t, to))
	}
}

func TestBadLocationsKeepTheirPasswords(t *testing.T) {
	for _, location := range []string{"postgres://u:hunter2%@[", "mysql://u:hunter2@host/db", ":memory:"} {
		if _, err := New(location); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", location, err)
		}
	}
}

func TestAnInterruptedBackupLeavesNothing(t *testing.T) {
	path, folder := storetest.File(t), t.TempDir()
	s := open(t, path)
	fill(t, s, 2000)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go func() {
		defer cancel()
		for begun, _ := os.ReadDir(folder); len(begun) == 0 && ctx.Err() == nil; {
			begun, _ = os.ReadDir(folder)
		}
	}()
	final := filepath.Join(folder, "copy.db")
	err := s.Backup(ctx, final)
	// It may have been quicker than the interruption.
	if left, _ := os.ReadDir(folder); err != nil && len(left) > 0 ||
		err == nil && !slices.Equal(storetest.Dump(t, final), storetest.Dump(t, path)) {
		t.Errorf("got %v, and left %v", err, left)
	}
}

func TestADatabaseThatOnlyReadsFailsTheProof(t *testing.T) {
	location := storetest.Location(t)
	s := open(t, location)
	fill(t, s, 1)
	before := storetest.Dump(t, location)
	if err := s.ProveWriteAsItIs(t.Context()); err != nil || !slices.Equal(before, storetest.Dump(t, location)) {
		t.Errorf("got %v, or the proof left something", err)
	}
	if s.postgres() {
		s.db.SetMaxOpenConns(1)
		storetest.Exec(t, s.db, `SET default_transaction_read_only = on`)
	} else {
		s.db.SetMaxOpenConns(2) // the writer's, and one more
		storetest.Exec(t, s.db, `PRAGMA query_only = 1`)
		write(t, s, func(tx *Tx) error { return tx.Exec(`PRAGMA query_only = 1`) })
	}
	for _, err := range []error{s.ProveWriteAsItIs(t.Context()), s.ProveWrite(t.Context(), time.Unix(1, 0))} {
		if !errors.Is(err, ErrRefused) {
			t.Errorf("got %v", err)
		}
	}
}
