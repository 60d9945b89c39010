package forget_test

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func TestForgetDoesNotWaitForEdits(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Seat("cards", "ann", "cy", "di")
	landing := make(chan struct{})
	r.BeforeEdit = func(chat.Address) error { <-landing; return nil }
	r.Command("ann", "forget")
	r.Has(r.Press("ann", "Delete"), "has been deleted")
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!id-of-ann")
	close(landing)
	r.App.Repainter.Settle()
	r.Has(r.Posts[0].Text, "bo wins", "A former player")
	r.Has(r.Posts[1].Text, "A former player", "left the game")
}

func TestForgetIsWholeOrNothing(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.ExpectLogs = true
	r.Seat("dart", "ann", "bo")
	storetest.Exec(t, storetest.Open(t, r.Options.Database), `DROP TABLE attempts`)
	r.Command("ann", "forget")
	r.Has(r.Press("ann", "Delete"), "went wrong")
	r.Has(r.Rows(t, `SELECT phase, (SELECT COUNT(user_id) FROM seats) FROM game_tables`), "playing 2")
}

func TestForgetLeavesNoGhostSeat(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Bare = true
	copies := r.TwoCopies(t)
	for i := range 15 {
		r.Group, r.Posts = fmt.Sprint(i), nil
		bo, cy := fmt.Sprint("bo", i), fmt.Sprint("cy", i)
		r.Seat("dart", "ann", bo)
		r.Resign("ann")
		r.Command(cy, "play", "dart")
		r.Command("ann", "forget")
		var race sync.WaitGroup
		for k, press := range []bottest.Pending{r.Pressing(bo, r.Find(bo, "Rematch")),
			r.Pressing("ann", r.Find("ann", "Delete")), r.Pressing("ann", r.Find("ann", "Join"))} {
			race.Go(func() { r.Deliver(copies[k%2], press) })
		}
		race.Wait()
	}
	r.Has(r.Rows(t, `SELECT 'ghosts', COUNT(*) FROM seats s JOIN game_tables g ON g.id = s.table_id
		WHERE phase = 'lobby' AND user_id IS NULL`), "ghosts 0")
}

func TestForgetScrubsTheLogOnceABackupHasEnded(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, bottest.WithDatabase(storetest.File(t)))
	r.Names["ann"] = "Annabelle"
	r.Seat("dart", "ann", "bo")
	holdsHer := func() bool {
		file, _ := os.ReadFile(r.Options.Database)
		log, _ := os.ReadFile(r.Options.Database + "-wal")
		return strings.Contains(string(file)+string(log), "Annabelle")
	}
	err := r.TwoCopies(t)[1].Store.Read(t.Context(), func(backup *store.Tx) error {
		_, err := backup.Messages("any")
		r.Command("ann", "forget")
		r.Has(r.Press("ann", "Delete"), "has been deleted")
		r.Pass(time.Second)
		if !holdsHer() {
			t.Error("the reader did not hold the log, so this shows nothing")
		}
		return err
	})
	r.Pass(time.Second)
	if err != nil || holdsHer() {
		t.Errorf("the bytes still hold her (%v)", err)
	}
}

func TestForget(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Names["ann"] = "Annabelle"
	r.Seat("dart", "ann")
	solo := r.Board()
	r.Seat("dart", "bo", "ann")
	r.Resign("ann")
	review := r.Find("bo", "Rematch")
	r.Command("bo", "play", "cards", "opponent", "ann")
	r.Command("ann", "play", "cards")
	r.Press("cy", "Join")
	r.Seat("archery", "ann", "bo", "cy")
	r.SolveDaily("ann", "archery")
	r.Press("ann", "Practice")
	r.SolveDaily("bo", "archery")

	r.Command("ann", "forget")
	r.Has(r.Press("ann", "Cancel"), "Nothing was deleted")
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "Annabelle", "id-of-ann")
	r.Command("ann", "forget")
	r.Has(r.Press("ann", "Delete"), "has been deleted")
	r.Has(strings.Join(storetest.Dump(t, r.Options.Database), "\n"), "!Annabelle", "!id-of-ann", "id-of-bo")
	r.Pass(time.Second) // a repaint may have been reading, and then the scrub is left to the scheduler
	for _, suffix := range []string{"", "-wal"} {
		if raw, _ := os.ReadFile(r.Options.Database + suffix); strings.Contains(string(raw), "Annabelle") ||
			strings.Contains(string(raw), "id-of-ann") {
			t.Errorf("the bytes of the file%s still hold her", suffix)
		}
	}
	r.Has(solo.Text, "has closed", "!Annabelle")
	r.Has(r.Board().Text, "A former player", "left the game")
	r.Has(r.Command("bo", "stats"), "rating 1662? · won 1 of 1", "1 day")
	r.Has(r.Use("bo", review), "throw 1 of 3", "!former")
	r.Has(r.Command("cy", "board", "cards"), "cy (host)")
}

func TestPurge(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Resign("ann")
	r.Command("cy", "play", "dart")
	const query = `SELECT 'left', COUNT(*), (SELECT COUNT(*) FROM messages), (SELECT COUNT(token) FROM messages),
		(SELECT COUNT(*) FROM interactions), (SELECT COUNT(*) FROM seats) FROM game_tables`
	r.Pass(14 * time.Minute)
	r.Has(r.Rows(t, query), "left 2 2 2 4 3")
	r.Restart(time.Hour)
	r.Pass(time.Second)
	r.Has(r.Rows(t, query), "left 1 2 0 0 2")
	r.Restart(24 * time.Hour)
	r.Pass(time.Second)
	r.Has(r.Rows(t, query), "left 1 0 0 0 2")
}
