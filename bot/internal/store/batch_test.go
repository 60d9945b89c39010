package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func visit(person string) func(*Tx) error {
	return func(tx *Tx) error { return addVisit(tx, 1, Person{person, "name"}) }
}

// openBatch returns a store in which ann's write waits for its commit.
func openBatch(t *testing.T) (s *Store, waiting *batch, visitors func() string) {
	t.Helper()
	path := storetest.File(t)
	s = open(t, path)
	if err := s.Open(t.Context()); err != nil {
		t.Fatal(err)
	}
	waiting, err := s.addToBatch(t.Context(), visit("ann"))
	if err != nil {
		t.Fatal(err)
	}
	db := storetest.Open(t, path)
	return s, waiting, func() string {
		return strings.Join(storetest.Rows(t, db, `SELECT user_id FROM visits ORDER BY user_id`), " ")
	}
}

func TestAFailedWriteSparesTheRestOfItsBatch(t *testing.T) {
	s, waiting, visitors := openBatch(t)
	failure := errors.New("no")
	err := s.Write(t.Context(), func(tx *Tx) error { return errors.Join(visit("bo")(tx), failure) })
	if got := visitors(); !errors.Is(err, failure) || waiting.err != nil || got != "ann" {
		t.Errorf("got %v, %v and %q", err, waiting.err, got)
	}
}

func TestAPanicSparesTheRestOfItsBatch(t *testing.T) {
	s, waiting, visitors := openBatch(t)
	for _, want := range []string{"ann cy", "ann cy dee"} { // in ann's batch, and then as the first of its own
		func() {
			defer func() { _ = recover() }()
			_ = s.Write(t.Context(), func(tx *Tx) error { panic(visit("bo")(tx)) })
		}()
		write(t, s, visit(want[strings.LastIndex(want, " ")+1:]))
		if got := visitors(); waiting.err != nil || got != want {
			t.Errorf("got %v and %q, want %q", waiting.err, got, want)
		}
	}
}

func TestAFullDiskFailsAllThatItRollsBack(t *testing.T) {
	s, waiting, visitors := openBatch(t)
	err := s.Write(t.Context(), func(tx *Tx) error {
		return errors.Join(tx.Exec(`PRAGMA max_page_count = 1`),
			tx.Exec(`INSERT INTO muted_people VALUES ($1)`, strings.Repeat("x", 1<<20)))
	})
	if got := visitors(); !errors.Is(err, ErrFull) || !errors.Is(waiting.err, ErrFull) || got != "" {
		t.Errorf("got %v, %v and %q", err, waiting.err, got)
	}
	write(t, s, visit("cy"))
	if visitors() != "cy" {
		t.Errorf("afterwards: %q", visitors())
	}
}

func TestAFailedCommitFailsItsWholeBatch(t *testing.T) {
	s, waiting, visitors := openBatch(t)
	err := s.Write(t.Context(), func(tx *Tx) error {
		return errors.Join(tx.Exec(`PRAGMA defer_foreign_keys = 1`),
			tx.Exec(`INSERT INTO seats VALUES ('no such table', 0, NULL, '')`))
	})
	write(t, s, visit("cy"))
	if err == nil || waiting.err == nil || visitors() != "cy" {
		t.Errorf("got %v, %v and %q", err, waiting.err, visitors())
	}
}

func TestScrubbingAndClosingCommitTheOpenBatch(t *testing.T) {
	for name, act := range map[string]func(*Store) error{
		"scrub": func(s *Store) error { return s.Scrub(context.Background()) },
		"close": (*Store).Close,
	} {
		s, waiting, visitors := openBatch(t)
		if err := act(s); err != nil || waiting.err != nil || visitors() != "ann" {
			t.Errorf("%s: got %v, %v and %q", name, err, waiting.err, visitors())
		}
	}
}

func TestWritesAreCommittedWhenTheyReturn(t *testing.T) {
	location, failure := storetest.Location(t), errors.New("no")
	s, db := open(t, location), storetest.Open(t, location)
	var writers sync.WaitGroup
	for writer := range 8 {
		writers.Go(func() {
			for n := range 25 {
				person, outcome, want := fmt.Sprint(writer, "-", n), error(nil), "1"
				if (writer+n)%3 == 0 {
					outcome, want = failure, "0"
				}
				err := s.Write(t.Context(), func(tx *Tx) error { return errors.Join(visit(person)(tx), outcome) })
				got := storetest.Rows(t, db, `SELECT COUNT(*) FROM visits WHERE user_id = '`+person+`'`)
				if !errors.Is(err, outcome) || !slices.Equal(got, []string{want}) {
					t.Errorf("%s: got %v and %q, want %v and %s", person, err, got, outcome, want)
				}
			}
		})
	}
	writers.Wait()
}
