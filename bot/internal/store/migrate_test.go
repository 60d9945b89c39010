package store

import (
	"database/sql"
	"io/fs"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// The released sample is upgraded by SQLite alone, so this is what runs the upgrade on PostgreSQL's rows.
func TestTheUpgradeDatesStandingsAndAddsUpWeeks(t *testing.T) {
	s, db := inFormat(t, 3)
	for _, statement := range []string{
		`INSERT INTO game_tables (id, game, group_id, channel_id, language,
			opened_at, changed_at, version, phase, round_ms, state, match_json) VALUES
			('rated', 'dart', 'g', 'c', 'en', 1, 10, 1, 'finished', 1, '{"seats":[{"rating":{}}]}', ''),
			('alone', 'dart', 'g', 'c', 'en', 1, 20, 1, 'finished', 1, '{}', ''),
			('elsewhere', 'dart', 'h', 'c', 'en', 1, 30, 1, 'finished', 1, '{"seats":[{"rating":{}}]}', '')`,
		`INSERT INTO seats VALUES ('rated', 0, 'ann', ''), ('alone', 0, 'ann', ''),
			('alone', 1, 'bo', ''), ('elsewhere', 0, 'ann', '')`,
		`INSERT INTO standings VALUES ('g', 'dart', 'ann', '', 1600, 200, 0.06, 2, 1, NULL),
			('g', 'dart', 'bo', '', 0, 0, 0, 1, 0, NULL)`,
		// Day 4 was a Monday.
		`INSERT INTO visits VALUES ('g', 4, 'ann', 'Ann'), ('g', 10, 'ann', 'Annie'), ('g', 11, 'ann', 'Annie')`,
		`INSERT INTO attempts VALUES ('ann', 4, 'dart', 1, 1, ''),
			('ann', 4, 'cards', 3, 0, ''), ('ann', 5, 'dart', 1, 1, ''),
			('ann', 10, 'dart', 2, 1, ''), ('ann', 11, 'dart', 3, 1, '')`,
	} {
		storetest.Exec(t, db, statement)
	}
	if err := s.Open(t.Context()); err != nil {
		t.Fatal(err)
	}
	got := slices.Concat(storetest.Rows(t, db, `SELECT user_id, active_at FROM standings ORDER BY user_id`),
		storetest.Rows(t, db, `SELECT week, name, points FROM week_points ORDER BY week`))
	if want := []string{"ann 10", "bo 20", "4 Annie 5", "11 Annie 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// inFormat returns a store that has not been opened, whose empty database has had the migrations up to some number.
func inFormat(t *testing.T, number int64) (*Store, *sql.DB) {
	location := storetest.Location(t)
	s, db, dialect := open(t, location), storetest.Open(t, location), goose.DialectSQLite3
	if s.postgres() {
		dialect = goose.DialectPostgres
	}
	files, _ := fs.Sub(migrations, "migrations")
	provider, err := goose.NewProvider(dialect, db, files, goose.WithDisableGlobalRegistry(true))
	if err == nil {
		_, err = provider.UpTo(t.Context(), number)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s, db
}

func TestAnUpgradeWaitsForALockAndSaysWhatItDoes(t *testing.T) {
	t.Parallel()
	s, db := inFormat(t, 7)
	var log strings.Builder
	s.Log = slog.New(slog.NewTextHandler(&log, nil))
	if s.postgres() { // as the migration of a copy that was killed does, for longer than a move may wait
		killed, err := db.Begin()
		if err == nil {
			_, err = killed.Exec(`LOCK TABLE game_tables`)
		}
		if err != nil {
			t.Fatal(err)
		}
		time.AfterFunc(3*time.Second, func() { _ = killed.Rollback() })
	}
	err := s.Open(t.Context())
	if err != nil || !strings.Contains(log.String(), "from=7") || !strings.Contains(log.String(), "number=8 ") {
		t.Errorf("got %v after:\n%s", err, &log)
	}
}

func TestAFinalBecomesAGameAndKeepsItsRanks(t *testing.T) {
	s, db := inFormat(t, 15)
	const players = `"players":[{"entries":[{"stage":1,"place":1,"points":100},{"stage":2,"place":2}]},` +
		`{"entries":[{"stage":1,"place":2},{"stage":2,"place":1}]},{"entries":[{"stage":2,"place":3,"quit":true}]}]`
	storetest.Exec(t, db, `INSERT INTO nights (id, group_id, channel_id, language, is_unseen, is_kept, ended_at, state)
		VALUES
		('a', 'g', 'c', 'en', 0, 1, 1,
			'{"v":1,"phase":"finished","has_final":true,"programme":{"games":["dart"],"final":"cards"},`+players+`}'),
		('b', 'g', 'c', 'en', 0, 0, 1,
			'{"v":1,"phase":"signup","programme":{"games":["dart"],"final":"cards"},"players":null}')`)
	if err := s.Open(t.Context()); err != nil {
		t.Fatal(err)
	}
	want := []string{
		`{"phase":"finished","players":[{"entries":[{"stage":1,"place":1,"points":100},{"stage":2,"place":2}],"rank":2},` +
			`{"entries":[{"stage":1,"place":2},{"stage":2,"place":1}],"rank":1},` +
			`{"entries":[{"stage":2,"place":3,"quit":true}]}],` +
			`"programme":{"games":["dart","cards"]},"v":1}`,
		`{"phase":"signup","players":null,"programme":{"games":["dart"]},"v":1}`,
	}
	if got := storetest.Rows(t, db, `SELECT state FROM nights ORDER BY id`); !slices.Equal(got, want) {
		t.Errorf("got %s", got)
	}
}
