package bot

import (
	"context"
	"fmt"

	"github.com/starshot/starshot/bot/internal/store"
)

// Backup writes a consistent copy of the bot's SQLite database, which may be in use, to a new file.
func Backup(ctx context.Context, config Config, file string) error {
	db, err := store.New(config.database)
	if err != nil {
		return err
	}
	defer db.Close()
	if err := db.Backup(ctx, file); err != nil {
		return fmt.Errorf("%s: %w", config.databaseName(), err)
	}
	return nil
}

// CopyDB copies a whole database into an empty one, and returns the number of rows.
// Each is a SQLite file or a postgres:// URL.
func CopyDB(ctx context.Context, from, to string) (int, error) {
	source, err := store.New(from)
	if err != nil {
		return 0, err
	}
	defer source.Close()
	target, err := store.New(to)
	if err != nil {
		return 0, err
	}
	defer target.Close()
	return source.CopyTo(ctx, target)
}
