package bot

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

var errOutage = errors.New("a 503")

// failEdits makes every edit fail, until it is called with nil. It returns their count.
func (r *room) failEdits(failure error) *atomic.Int64 {
	var count atomic.Int64
	r.expectLogs, r.beforeEdit = true, func(chat.Address) error { count.Add(1); return failure }
	return &count
}

func TestDowntimeIsNoMissedRound(t *testing.T) {
	for name, c := range map[string]struct {
		outage func(*room)
		left   time.Duration
	}{
		"a restart":  {func(r *room) { r.restart(10 * time.Minute) }, time.Minute},
		"no gateway": {func(r *room) { r.app.Downtime.Lost(0, false); r.pass(5 * time.Minute); r.app.Downtime.Heard(0) }, 40 * time.Second},
		"a freeze":   {func(r *room) { r.clock.Add(600_000); r.pass(time.Millisecond) }, 40 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			r.seat("dart", "ann", "bo")
			r.pass(20 * time.Second)
			c.outage(r)
			r.pass(c.left - time.Second)
			r.has(r.press("ann", "Bold"), "throw 1 of 3", fmt.Sprintf("<t:%d:R>", r.now().Unix()+1))
			r.pass(time.Second + time.Millisecond)
			r.has(r.board().Text, "throw 2 of 3", "💤")
		})
	}
}

func TestAPressAppliesTheDeadlineItself(t *testing.T) {
	r := newRoom(t, withRound(5))
	r.seat("dart", "ann", "bo")
	r.clock.Add(5000)
	r.has(r.press("ann", "Bold"), "throw 2 of 3", "did not count")
}

func TestTheClockStandsWhileAnOutageHidesTheBoard(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.failEdits(errOutage)
	r.pass(10 * time.Minute)
	r.has(r.rows(t, `SELECT phase, state FROM game_tables`), "playing", `"missed":1`)
	r.failEdits(nil)
	r.pass(5 * time.Second)
	r.has(r.board().Text, "throw 2 of 3", fmt.Sprintf("<t:%d:R>", r.now().Unix()+60))
	r.pass(55 * time.Second)
	r.has(r.board().Text, "throw 2 of 3")
	r.pass(5 * time.Second)
	r.has(r.board().Text, "nobody stayed")
}

func TestAnOutageInMidRoundKeepsWhatWasLeft(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.pass(40 * time.Second)
	r.failEdits(errOutage)
	r.failAnswers = errOutage
	r.press("ann", "Bold")
	r.app.Painter.Settle()
	r.pass(5 * time.Minute)
	r.failEdits(nil)
	r.pass(5 * time.Second)
	r.has(r.board().Text, "throw 1 of 3", "✅ ann", fmt.Sprintf("<t:%d:R>", r.now().Unix()+20))
}

func TestABoardThatIsGoneOrRefusedStopsNothing(t *testing.T) {
	for failure, most := range map[error]int64{chat.ErrGone: 1, chat.ErrRejected: 3} {
		r := newRoom(t)
		r.seat("dart", "ann", "bo")
		edits := r.failEdits(failure)
		r.pass(2 * time.Minute)
		r.has(r.rows(t, `SELECT phase FROM game_tables`), "finished")
		if r.pass(time.Minute); edits.Load() > most {
			t.Errorf("%v: %d edits", failure, edits.Load())
		}
	}
}

func TestABoardOutlivesItsTokenWhereTheBotIs(t *testing.T) {
	for _, isInServer := range []bool{true, false} {
		r := newRoom(t, withRound(300))
		r.isInServer = isInServer
		r.seat("archery", "ann", "bo")
		r.pass(20 * time.Minute)
		r.has(r.rows(t, `SELECT phase FROM game_tables`), "finished")
		r.has(r.board().Text, map[bool]string{true: "nobody stayed", false: "end 2 of 3"}[isInServer])
	}
	r := newRoom(t)
	r.isInServer = true
	r.seat("dart", "ann", "bo")
	r.board().tokens = nil // Discord has dropped them early
	r.pass(time.Minute)
	r.has(r.board().Text, "throw 2 of 3")
}

func TestABoardHasOneEditInFlightAndOneForEachChange(t *testing.T) {
	r := newRoom(t)
	people, copies := strings.Fields("a b c d e f g h"), r.twoCopies(t)
	r.seat("dart", append(people[:7:7], "waits")...)
	var edits, inFlight atomic.Int64
	r.beforeEdit = func(chat.Address) error {
		defer inFlight.Add(-1)
		if edits.Add(1); inFlight.Add(1) > 1 {
			t.Error("two edits are in flight")
		}
		time.Sleep(3 * time.Millisecond)
		return nil
	}
	r.beforeLanding = func(request *chat.Request) { time.Sleep(time.Duration('h'-request.Person.Name[0]) * time.Millisecond) }
	for range 20 {
		r.together(copies, "Bold", people[:7]...)
	}
	for _, a := range copies {
		a.Painter.Settle()
	}
	if r.pass(15 * time.Second); edits.Load() > 7 || strings.Count(r.board().Text, "✅") != 7 {
		t.Errorf("%d edits for 7 changes, ending on:\n%s", edits.Load(), r.board().Text)
	}
	version := r.rows(t, `SELECT version FROM game_tables`)
	if r.has(r.press("a", "Bold"), "(unchanged)"); r.rows(t, `SELECT version FROM game_tables`) != version {
		t.Error("repeating a move changed the table")
	}
}

func TestAnEditThatLandsLateIsMended(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	var once sync.Once
	r.beforeEdit = func(chat.Address) error {
		once.Do(func() {
			press := r.pressing("ann", r.find("ann", "Bold"))
			press.request.Control = chat.Control(strings.Replace(string(press.request.Control), ":1:1:", ":2:1:", 1))
			r.deliver(r.app, press)
		})
		return nil
	}
	r.pass(time.Minute)
	r.has(r.board().Text, "throw 2 of 3", "✅ ann")
}

func TestOneTablesTroubleStaysThere(t *testing.T) {
	r := newRoom(t)
	r.expectLogs = true
	r.app.Tables.Listeners = append(r.app.Tables.Listeners, func(tx *store.Tx, result table.Result) (map[string]rules.RatingChange, error) {
		switch result.Group {
		case "panics":
			panic("oh")
		case "breaks a constraint":
			return nil, tx.AddTable(store.Table{ID: result.Table}, r.now())
		}
		return nil, nil
	})
	for _, r.group = range []string{"panics", "breaks a constraint", "unreadable", "fine"} {
		r.seat("dart", "ann", "bo")
		r.press("ann", "Bold")
		r.clock.Add(1)
	}
	storetest.Exec(t, storetest.Open(t, r.options.Database), `UPDATE game_tables SET state = '' WHERE group_id = 'unreadable'`)
	r.pass(2 * time.Minute)
	r.has(r.board().Text, "ann wins")
	r.has(r.rows(t, `SELECT 'counted', COUNT(*), MAX(group_id) FROM standings`), "counted 1 fine")
	r.app.Tables.Listeners = r.app.Tables.Listeners[:1]
	r.pass(time.Minute)
	r.has(r.rows(t, `SELECT 'counted', COUNT(*) FROM standings`), "counted 3")
}

func TestAFrozenCopyHoldsUpOnlyItsTable(t *testing.T) {
	r := newRoom(t)
	if !store.IsPostgres(r.options.Database) {
		t.Skip("only PostgreSQL has locks on rows")
	}
	r.expectLogs = true
	r.seat("dart", "ann", "bo")
	held, bold := r.rows(t, `SELECT id FROM game_tables`), r.find("ann", "Bold")
	r.seat("dart", "cy", "di")
	err := r.twoCopies(t)[1].Store.Write(t.Context(), func(tx *store.Tx) error {
		_, err := tx.Table(held)
		r.pass(time.Minute)
		r.has(r.board().Text, "throw 2 of 3")
		r.has(r.use("ann", bold), "try again")
		eventually(t, "the frozen transaction's end", func() bool { return strings.Contains(r.use("ann", bold), "throw 2 of 3") })
		return err
	})
	if err == nil || r.app.Downtime.IsDatabaseDown() {
		t.Errorf("the frozen copy got %v", err)
	}
}

func TestTheLobbysLeaveForfeitsNothing(t *testing.T) {
	r := newRoom(t)
	r.command("ann", "play", "dart")
	r.press("bo", "Join")
	leave := r.find("bo", "Leave")
	r.press("ann", "Start")
	r.has(r.use("bo", leave), "throw 1 of 3", "already started", "!wins")
}

func TestALobbyThatNeverArrivedIsNotHosted(t *testing.T) {
	r := newRoom(t)
	r.expectLogs, r.failAnswers = true, errOutage
	for range 6 {
		r.command("ann", "play", "dart")
	}
	r.failAnswers = nil
	r.has(r.command("ann", "play", "dart"), "seats taken")
}

func TestForgetDoesNotWaitForEdits(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.seat("cards", "ann", "cy", "di")
	landing := make(chan struct{})
	r.beforeEdit = func(chat.Address) error { <-landing; return nil }
	r.command("ann", "forget")
	r.has(r.press("ann", "Delete"), "has been deleted")
	r.has(strings.Join(storetest.Dump(t, r.options.Database), "\n"), "!id-of-ann")
	close(landing)
	r.app.Painter.Settle()
	r.has(r.posts[0].Text, "bo wins", "A former player")
	r.has(r.posts[1].Text, "A former player", "left the game")
}

func TestForgetIsWholeOrNothing(t *testing.T) {
	r := newRoom(t)
	r.expectLogs = true
	r.seat("dart", "ann", "bo")
	storetest.Exec(t, storetest.Open(t, r.options.Database), `DROP TABLE attempts`)
	r.command("ann", "forget")
	r.has(r.press("ann", "Delete"), "went wrong")
	r.has(r.rows(t, `SELECT phase, (SELECT COUNT(user_id) FROM seats) FROM game_tables`), "playing 2")
}

func TestForgetLeavesNoGhostSeat(t *testing.T) {
	r := newRoom(t)
	r.bare = true
	copies := r.twoCopies(t)
	for i := range 15 {
		r.group, r.posts = fmt.Sprint(i), nil
		bo, cy := fmt.Sprint("bo", i), fmt.Sprint("cy", i)
		r.seat("dart", "ann", bo)
		r.resign("ann")
		r.command(cy, "play", "dart")
		r.command("ann", "forget")
		var race sync.WaitGroup
		for k, press := range []pending{r.pressing(bo, r.find(bo, "Rematch")), r.pressing("ann", r.find("ann", "Delete")), r.pressing("ann", r.find("ann", "Join"))} {
			race.Go(func() { r.deliver(copies[k%2], press) })
		}
		race.Wait()
	}
	r.has(r.rows(t, `SELECT 'ghosts', COUNT(*) FROM seats s JOIN game_tables g ON g.id = s.table_id WHERE phase = 'lobby' AND user_id IS NULL`), "ghosts 0")
}

func TestForgetScrubsTheLogOnceABackupHasEnded(t *testing.T) {
	r := newRoom(t, withDatabase(storetest.File(t)))
	r.names["ann"] = "Annabelle"
	r.seat("dart", "ann", "bo")
	holdsHer := func() bool {
		file, _ := os.ReadFile(r.options.Database)
		log, _ := os.ReadFile(r.options.Database + "-wal")
		return strings.Contains(string(file)+string(log), "Annabelle")
	}
	err := r.twoCopies(t)[1].Store.Read(t.Context(), func(backup *store.Tx) error {
		_, err := backup.OpenTables()
		r.command("ann", "forget")
		r.has(r.press("ann", "Delete"), "has been deleted")
		if r.pass(time.Second); !holdsHer() {
			t.Error("the reader did not hold the log, so this shows nothing")
		}
		return err
	})
	if r.pass(time.Second); err != nil || holdsHer() {
		t.Errorf("the bytes still hold her (%v)", err)
	}
}

func TestTextThatFitsNoButtonIsNotCut(t *testing.T) {
	r := newRoom(t)
	r.seat("archery", "ann", "bo")
	r.press("ann", "Shoot")
	r.press("ann", "Type it")
	r.fill("ann", strings.Repeat("😀", 50))
	r.has(r.press("ann", "Type it again"), "Shoot 5 arrows", "!😀")
}
