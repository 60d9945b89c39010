package app_test

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func TestAPurgeThatKeepsFailingIsLoggedOnce(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Pass(time.Second)
	var log strings.Builder
	r.App.Log = slog.New(slog.NewTextHandler(&log, nil))
	db := storetest.Open(t, r.Options.Database)
	storetest.Exec(t, db, `ALTER TABLE interactions RENAME TO mislaid`)
	r.Pass(3 * time.Minute)
	storetest.Exec(t, db, `ALTER TABLE mislaid RENAME TO interactions`)
	r.Pass(2 * time.Minute)
	if r.Has(log.String(), "a chore fails", "works again"); strings.Count(log.String(), "\n") != 2 {
		t.Errorf("it logged:\n%s", &log)
	}
}
