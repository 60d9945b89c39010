package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// tableNames lists every table of the schema, each after those that it refers to.
func tableNames() []string {
	return []string{"game_tables", "seats", "messages", "interactions",
		"standings", "rivalries", "puzzles", "attempts", "visits", "group_days",
		"group_settings", "short_days", "muted_people", "pulse", "week_points",
		"day_sheets", "nights", "night_players", "posts", "call_slots", "checks", "study_sets", "study_members",
		"study_groups", "study_people", "daily_pings"}
}

func (s *Store) mustExist(ctx context.Context) error {
	version, err := s.Inspect(ctx)
	if err == nil && version == 0 {
		return errors.New("the source holds no Starshot database")
	}
	return err
}

// Backup writes a consistent copy of a SQLite database, live or not, to a new file.
func (s *Store) Backup(ctx context.Context, path string) error {
	if s.postgres() {
		return errors.New("this backs up SQLite only; use pg_dump for PostgreSQL")
	}
	if err := s.mustExist(ctx); err != nil {
		return err
	}
	if err := mustNotExist(path); err != nil {
		return err
	}
	// It gets its name only once it is whole, so that an interruption leaves nothing that looks like a backup.
	partial, err := os.CreateTemp(filepath.Dir(path), ".starshot-unfinished-")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	_, err = s.db.ExecContext(ctx, `VACUUM INTO $1`, partial.Name())
	if err := errors.Join(classify(err), partial.Sync(), partial.Close(), mustNotExist(path), ctx.Err()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), path)
}

func mustNotExist(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return errors.New("that file exists, and a backup never overwrites; name a new one")
	}
	return nil
}

// CopyTo copies every row into an empty database, all or nothing, and returns how many there were.
func (s *Store) CopyTo(ctx context.Context, target *Store) (copied int, err error) {
	if err := s.mustExist(ctx); err != nil {
		return 0, err
	}
	err = s.Read(ctx, func(from *Tx) error {
		return target.Write(ctx, func(to *Tx) error {
			if err := errors.Join(from.TakeLong(), to.TakeLong()); err != nil {
				return err
			}
			if err := to.clearTracesOfRunning(); err != nil {
				return err
			}
			copied = 0
			for _, name := range tableNames() {
				var present int
				if err := to.One(`SELECT COUNT(*) FROM `+name, nil, &present); err != nil {
					return err
				} else if present > 0 {
					return fmt.Errorf("the target is not empty (its table %s has rows), so nothing was copied", name)
				}
				rows, err := copyTable(from, to, name)
				if err != nil {
					return err
				}
				copied += rows
			}
			return nil
		})
	})
	return copied, err
}

// clearTracesOfRunning deletes the rows that the bot writes even if nobody uses it.
func (t *Tx) clearTracesOfRunning() error {
	if err := t.Exec(`DELETE FROM pulse`); err != nil {
		return err
	}
	return t.Exec(`DELETE FROM interactions WHERE id = 'probe'`)
}

func copyTable(from, to *Tx, name string) (copied int, err error) {
	const batchRows = 500
	rows, err := from.inner.QueryContext(from.ctx, `SELECT * FROM `+name)
	if err != nil {
		return 0, classify(err)
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return 0, classify(err)
	}
	var values []any
	for rows.Next() {
		row := make([]any, len(columns))
		fields := make([]any, len(columns))
		for i := range row {
			fields[i] = &row[i]
		}
		if err := rows.Scan(fields...); err != nil {
			return 0, classify(err)
		}
		values = append(values, row...)
		copied++
		if copied%batchRows == 0 {
			if err := insertRows(to, name, columns, values); err != nil {
				return 0, err
			}
			values = nil
		}
	}
	if err := rows.Err(); err != nil || len(values) == 0 {
		return copied, classify(err)
	}
	return copied, insertRows(to, name, columns, values)
}

func insertRows(to *Tx, name string, columns []string, values []any) error {
	var tuples []string
	for first := 0; first < len(values); first += len(columns) {
		marks := make([]string, len(columns))
		for i := range marks {
			marks[i] = "$" + strconv.Itoa(first+i+1)
		}
		tuples = append(tuples, "("+strings.Join(marks, ",")+")")
	}
	return to.Exec(`INSERT INTO `+name+` (`+strings.Join(columns, ",")+`) VALUES `+strings.Join(tuples, ","), values...)
}
