package bot

import (
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func TestABacklogOfNamesIsSpreadOverTurns(t *testing.T) {
	r := newRoom(t)
	for i := range 500 {
		r.app.Names.See(&chat.Request{Group: r.group, Person: r.person(strconv.Itoa(i))})
	}
	if r.pass(time.Second / 2); !r.app.Names.HasBacklog() {
		t.Error("one turn took on the whole backlog")
	}
	if r.pass(time.Second / 2); r.app.Names.HasBacklog() {
		t.Error("the next turn did not go on with it")
	}
}

func TestAPurgeThatKeepsFailingIsLoggedOnce(t *testing.T) {
	r := newRoom(t)
	r.pass(time.Second)
	var log strings.Builder
	r.app.Log = slog.New(slog.NewTextHandler(&log, nil))
	db := storetest.Open(t, r.options.Database)
	storetest.Exec(t, db, `ALTER TABLE interactions RENAME TO mislaid`)
	r.pass(3 * time.Minute)
	storetest.Exec(t, db, `ALTER TABLE mislaid RENAME TO interactions`)
	r.pass(2 * time.Minute)
	if r.has(log.String(), "a chore fails", "works again"); strings.Count(log.String(), "\n") != 2 {
		t.Errorf("it logged:\n%s", &log)
	}
}
