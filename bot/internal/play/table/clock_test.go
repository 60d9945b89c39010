package table_test

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/play/table"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// failEdits makes every edit fail, until it is called with nil. It returns their count.
func failEdits(r *bottest.Room, failure error) *atomic.Int64 {
	var count atomic.Int64
	r.ExpectLogs, r.BeforeEdit = true, func(chat.Address) error { count.Add(1); return failure }
	return &count
}

func TestDowntimeIsNoMissedRound(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		outage func(*bottest.Room)
		left   time.Duration
	}{
		"a restart": {func(r *bottest.Room) { r.Restart(10 * time.Minute); r.Idle(0) }, 40 * time.Second},
		"no gateway": {func(r *bottest.Room) {
			r.App.Contact.Lost(0)
			r.Pass(5 * time.Minute)
			r.App.Contact.Heard(0)
			r.Idle(0)
		}, 40 * time.Second},
		"a freeze": {func(r *bottest.Room) { r.Freeze(10 * time.Minute); r.Pass(time.Millisecond) }, 40 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			r := bottest.NewRoom(t)
			r.Seat("dart", "ann", "bo")
			r.Pass(20 * time.Second)
			c.outage(r)
			r.Pass(c.left - time.Second)
			r.Has(r.Press("ann", "Bold"), "throw 1 of 3", fmt.Sprintf("<t:%d:R>", r.Now().Unix()+1))
			r.Pass(time.Second + time.Millisecond)
			r.Has(r.Board().Text, "throw 2 of 3", "💤")
		})
	}
}

func TestAPressAppliesTheDeadlineItself(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, bottest.WithRound(5))
	r.Seat("dart", "ann", "bo")
	r.Clock.Add(5000)
	r.Has(r.Press("ann", "Bold"), "throw 2 of 3", "did not count")
}

func TestTheClockStandsWhileAnOutageHidesTheBoard(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	failEdits(r, bottest.ErrOutage)
	r.Pass(10 * time.Minute)
	r.Has(r.Rows(t, `SELECT phase, state FROM game_tables`), "playing", `"missed":1`)
	failEdits(r, nil)
	r.Pass(5 * time.Second)
	r.Has(r.Board().Text, "throw 2 of 3", fmt.Sprintf("<t:%d:R>", r.Now().Unix()+60))
	r.Pass(55 * time.Second)
	r.Has(r.Board().Text, "throw 2 of 3")
	r.Pass(5 * time.Second)
	r.Has(r.Board().Text, "nobody stayed")
}

func TestAnOutageInMidRoundKeepsWhatWasLeft(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Pass(40 * time.Second)
	failEdits(r, bottest.ErrOutage)
	r.FailAnswers = bottest.ErrOutage
	r.Press("ann", "Bold")
	r.App.Repainter.Settle()
	r.Pass(5 * time.Minute)
	failEdits(r, nil)
	r.Pass(5 * time.Second)
	r.Has(r.Board().Text, "throw 1 of 3", "✅ ann", fmt.Sprintf("<t:%d:R>", r.Now().Unix()+20))
}

func TestARejectedBoardStopsNothing(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	edits := failEdits(r, chat.ErrRejected)
	r.Pass(3 * time.Minute)
	r.Has(r.Rows(t, `SELECT phase FROM game_tables`), "finished")
	if edits.Load() > 3 {
		t.Errorf("%d edits", edits.Load())
	}
}

func TestABoardOutOfReachWaitsForAPress(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	edits := failEdits(r, chat.ErrGone)
	r.Pass(20 * time.Minute)
	if edits.Load() != 1 {
		t.Errorf("%d edits", edits.Load())
	}
	endOutage(r)
	r.Has(r.Press("ann", "Bold"), "throw 2 of 3", "did not count")
	r.Has(r.Board().Text, countdown(r, time.Minute))
	closesIn(r, time.Minute, "throw 2 of 3")
}

func TestARoundThatCannotBeShownForADayClosesUnrated(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Press("ann", "Bold")
	failEdits(r, chat.ErrGone)
	r.Pass(time.Minute)
	r.Idle(bottest.Day - time.Minute)
	r.Has(r.Rows(t, `SELECT phase FROM game_tables`), "playing")
	r.Idle(time.Minute)
	r.Has(r.Rows(t, `SELECT COUNT(*), (SELECT COUNT(*) FROM standings) FROM game_tables WHERE phase <> 'closed'`), "0 0")
}

func TestADeletedBoardComesBackWhereTheBotMayPost(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.IsInServer = true
	r.Seat("dart", "ann", "bo")
	r.Board().Deleted = true
	r.Pass(time.Minute)
	r.Has(r.Board().Text, "throw 2 of 3", countdown(r, time.Minute))
	r.Has(r.Press("ann", "Bold"), "✅ ann")
}

func TestABoardOutlivesItsTokenWhereTheBotIs(t *testing.T) {
	t.Parallel()
	for _, isInServer := range []bool{true, false} {
		r := bottest.NewRoom(t, bottest.WithRound(300))
		r.IsInServer = isInServer
		r.Seat("archery", "ann", "bo")
		r.Pass(20 * time.Minute)
		r.Has(r.Rows(t, `SELECT phase FROM game_tables`), "finished")
		r.Has(r.Board().Text, map[bool]string{true: "nobody stayed", false: "end 2 of 3"}[isInServer])
	}
	r := bottest.NewRoom(t)
	r.IsInServer = true
	r.Seat("dart", "ann", "bo")
	r.Board().Tokens = nil // Discord has dropped them early
	r.Pass(time.Minute)
	r.Has(r.Board().Text, "throw 2 of 3")
}

func TestABoardHasOneEditInFlightAndOneForEachChange(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	people, copies := strings.Fields("a b c d e f g h"), r.TwoCopies(t)
	r.Seat("dart", append(people[:7:7], "waits")...)
	var edits, inFlight atomic.Int64
	r.BeforeEdit = func(chat.Address) error {
		defer inFlight.Add(-1)
		edits.Add(1)
		if inFlight.Add(1) > 1 {
			t.Error("two edits are in flight")
		}
		time.Sleep(3 * time.Millisecond)
		return nil
	}
	r.BeforeLanding = func(request *chat.Request) {
		time.Sleep(time.Duration('h'-request.Person.Name[0]) * time.Millisecond)
	}
	for range 20 {
		r.Together(copies, "Bold", people[:7]...)
	}
	for _, a := range copies {
		a.Repainter.Settle()
	}
	r.Pass(15 * time.Second)
	if edits.Load() > 7 || strings.Count(r.Board().Text, "✅") != 7 {
		t.Errorf("%d edits for 7 changes, ending on:\n%s", edits.Load(), r.Board().Text)
	}
	version := r.Rows(t, `SELECT version FROM game_tables`)
	r.Has(r.Press("a", "Bold"), "(unchanged)")
	if r.Rows(t, `SELECT version FROM game_tables`) != version {
		t.Error("repeating a move changed the table")
	}
}

func TestAnEditThatLandsLateIsEditedAgain(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	var once sync.Once
	r.BeforeEdit = func(chat.Address) error {
		once.Do(func() {
			press := r.Pressing("ann", r.Find("ann", "Bold"))
			press.Request.Control = chat.Control(strings.Replace(string(press.Request.Control), ":1:1:", ":2:1:", 1))
			r.Deliver(r.App, press)
		})
		return nil
	}
	r.Pass(time.Minute)
	r.Has(r.Board().Text, "throw 2 of 3", "✅ ann")
}

func TestOneTablesTroubleStaysThere(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.ExpectLogs = true
	r.App.Tables.Listeners = append(r.App.Tables.Listeners,
		func(tx *store.Tx, result table.Result) (map[string]rules.RatingChange, error) {
			switch result.Group {
			case "panics":
				panic("oh")
			case "breaks a constraint":
				return nil, playdb.Tx{Tx: tx}.AddTable(playdb.Table{ID: result.Table}, r.Now())
			}
			return nil, nil
		})
	for _, r.Group = range []string{"panics", "breaks a constraint", "unreadable", "fine"} {
		r.Seat("dart", "ann", "bo")
		r.Press("ann", "Bold")
		r.Clock.Add(1)
	}
	storetest.Exec(t, storetest.Open(t, r.Options.Database),
		`UPDATE game_tables SET state = '' WHERE group_id = 'unreadable'`)
	r.Pass(2 * time.Minute)
	r.Has(r.Board().Text, "ann wins")
	r.Has(r.Rows(t, `SELECT 'counted', COUNT(*), MAX(group_id) FROM standings`), "counted 1 fine")
	r.App.Tables.Listeners = r.App.Tables.Listeners[:1]
	r.Pass(time.Minute)
	r.Has(r.Rows(t, `SELECT 'counted', COUNT(*) FROM standings`), "counted 3")
}

func TestAFrozenCopyHoldsUpOnlyItsTable(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	if !store.IsPostgres(r.Options.Database) {
		t.Skip("only PostgreSQL has locks on rows")
	}
	r.ExpectLogs = true
	r.Seat("dart", "ann", "bo")
	held, bold := r.Rows(t, `SELECT id FROM game_tables`), r.Find("ann", "Bold")
	r.Seat("dart", "cy", "di")
	err := r.TwoCopies(t)[1].Tables.Store.Write(t.Context(), func(tx playdb.Tx) error {
		_, err := tx.Table(held)
		r.Pass(time.Minute)
		r.Has(r.Board().Text, "throw 2 of 3")
		r.Has(r.Use("ann", bold), "try again")
		bottest.Eventually(t, "the frozen transaction's end", func() bool {
			return strings.Contains(r.Use("ann", bold), "throw 2 of 3")
		})
		return err
	})
	if err == nil {
		t.Errorf("the frozen copy got %v", err)
	}
}

func TestTheLobbysLeaveForfeitsNothing(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "dart")
	r.Press("bo", "Join")
	leave := r.Find("bo", "Leave")
	r.Press("ann", "Start")
	r.Has(r.Use("bo", leave), "throw 1 of 3", "already started", "!wins")
}

func TestALobbyThatNeverArrivedIsNotHosted(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.ExpectLogs, r.FailAnswers = true, bottest.ErrOutage
	for range 6 {
		r.Command("ann", "play", "dart")
	}
	r.FailAnswers = nil
	r.Has(r.Command("ann", "play", "dart"), "seats taken")
}

func TestTextThatFitsNoButtonIsNotCut(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("archery", "ann", "bo")
	r.Press("ann", "Shoot")
	r.Press("ann", "Type it")
	r.Fill("ann", strings.Repeat("😀", 50))
	r.Has(r.Press("ann", "Type it again"), "Shoot 5 arrows", "!😀")
}
