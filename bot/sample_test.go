package bot

import (
	"database/sql"
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/pressly/goose/v3"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// roomOfSample starts the bot on a sample database as it was stored, in the engine under test, with its controls in the chat.
func roomOfSample(t *testing.T, sample string, after time.Duration) *room {
	stored, err := os.ReadFile(sample + ".db")
	file, location := storetest.File(t), storetest.Location(t)
	if err != nil || os.WriteFile(file, stored, 0o600) != nil {
		t.Fatalf("the sample does not load: %v", err)
	}
	if store.IsPostgres(location) {
		restoreUnmigrated(t, storetest.Open(t, file), storetest.Open(t, location))
	} else if err := os.WriteFile(location, stored, 0o600); err != nil {
		t.Fatal(err)
	}
	r := newRoom(t, withDatabase(location))
	r.serial.Store(10_000)
	r.clock.Store(noon().Add(after).UnixMilli())
	r.restart(0)

	copied := storetest.Location(t)
	if _, err := CopyDB(t.Context(), file, copied); err != nil || r.app.Store.Open(t.Context()) != nil {
		t.Fatalf("the sample does not open: %v", err)
	}
	if diff := cmp.Diff(storetest.Dump(t, copied), storetest.Dump(t, location)); diff != "" {
		t.Fatalf("upgrading in place and copying an upgraded file differ:\n%s", diff)
	}

	var rows [][]chat.Row
	if stored, err = os.ReadFile(sample + ".json"); err != nil || json.Unmarshal(stored, &rows) != nil {
		t.Fatalf("the sample's controls do not load: %v", err)
	}
	for _, controls := range rows {
		r.posts = append(r.posts, &post{Message: chat.Message{Rows: controls}})
	}
	return r
}

// restoreUnmigrated gives PostgreSQL the format and the rows of a SQLite file, so that the later migrations run there.
func restoreUnmigrated(t *testing.T, file, postgres *sql.DB) {
	format, _ := strconv.ParseInt(storetest.Rows(t, file, `SELECT MAX(version_id) FROM goose_db_version`)[0], 10, 64)
	provider, err := goose.NewProvider(goose.DialectPostgres, postgres, os.DirFS("internal/store/migrations"), goose.WithDisableGlobalRegistry(true))
	if err == nil {
		_, err = provider.UpTo(t.Context(), format)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range storetest.Rows(t, file, `SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'goose%' ORDER BY rowid`) {
		literals := storetest.Rows(t, file, `SELECT 'quote(' || name || ')' FROM pragma_table_info('`+table+`')`)
		for _, values := range storetest.Rows(t, file, `SELECT `+strings.Join(literals, ` || ',' || `)+` FROM `+table) {
			storetest.Exec(t, postgres, `INSERT INTO `+table+` VALUES (`+values+`)`)
		}
	}
}
