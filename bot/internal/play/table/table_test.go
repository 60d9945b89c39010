package table_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func TestLobby(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "dart", "opponent", "bo")
	if ping := r.Board().Pings; len(ping) != 1 || ping[0] != r.Person("bo") {
		t.Errorf("pings %v", ping)
	}
	r.Has(r.Press("cy", "Start"), "Only the host, ann")
	r.Has(r.Press("cy", "Leave"), "no seat")
	r.Has(r.Press("cy", "Join"), "2 of 8", "you are invited")
	r.Has(r.Press("cy", "Join"), "already have a seat")
	r.Has(r.Press("ann", "Leave"), "cy (host)", "!ann")
	for range 7 {
		r.Press("cy", "Add easy")
	}
	r.Has(r.Press("bo", "Join"), "All 8 seats")
	r.Has(r.Press("cy", "Add hard"), "All 8 seats")
	r.Press("cy", "Remove easy")
	r.Has(r.Press("bo", "Join"), "8 of 8", "!invited")
	r.Press("bo", "Leave")
	r.Has(r.Press("cy", "Leave"), "closed without a game")

	r.Command("ann", "play", "cards")
	join := r.Find("bo", "Join")
	r.Pass(10 * time.Minute)
	r.Has(r.Board().Text, "closed without a game")
	r.Has(r.Use("bo", join), "has closed")
}

func TestHostingAndRateLimits(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, func(o *app.Options) { o.RateLimit = 8 })
	for range 5 {
		r.Has(r.Command("ann", "play", "dart"), "seats taken")
	}
	r.Has(r.Command("ann", "play", "dart"), "hosting 5 open tables")
	r.Press("ann", "Leave")
	r.Has(r.Command("ann", "play", "dart"), "seats taken")
	r.Has(r.Command("ann", "dart", "1S2D3T"), "the limit is 8 a minute")
	r.Has(r.Command("bo", "dart", "1S2D3T"), "Total")
	if len(r.Suggest("dart", "input", "")) == 0 {
		t.Error("autocomplete is limited")
	}
	r.Pass(10 * time.Second)
	r.Has(r.Command("ann", "dart", "1S2D3T"), "Total")
}

func TestMovesAreSecretAndCanChange(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Press("ann", "Steady")
	before := r.Board().Text
	r.Has(r.Press("ann", "All in"), "changed your move to All in")
	if r.Board().Text != before {
		t.Errorf("the board tells moves apart:\n%s\n%s", before, r.Board().Text)
	}
	r.Has(before, "✅ ann", "⏳ bo")
	r.Has(r.Press("cy", "Bold"), "not in this game")
	r.Has(r.Press("bo", "Bold"), "throw 2 of 3")
	r.Has(r.Press("ann", "My view"), "All in: ")
}

func TestRepeatsCountOnce(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "dart")
	r.Redeliver()
	r.Press("ann", "Add easy")
	r.Has(r.Redeliver(), "2 of 8")
	r.Press("ann", "Start")
	steady := r.Find("ann", "Steady")
	r.Use("ann", steady)
	r.Has(r.Redeliver(), "throw 2 of 3")
	r.Has(r.Use("ann", steady), "throw 2 of 3", "did not count")
	r.Press("ann", "Steady")
	r.Press("ann", "Steady")
	r.Redeliver()
	r.Has(r.Use("ann", steady), "game is over")
	r.Has(r.Rows(t, `SELECT 'games', games, (SELECT COUNT(*) FROM game_tables) FROM standings`), "games 1 1")
}

func TestEightPressesAtOnceOnTwoCopies(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	people, copies := strings.Fields("a b c d e f g h"), r.TwoCopies(t)
	r.Bare = true
	r.Command("a", "play", "dart")
	r.Together(copies, "Join", people[1:]...)
	r.Has(r.Board().Text, "8 of 8")
	r.Press("a", "Start")
	for throw := 1; throw <= 3; throw++ {
		r.Has(r.Board().Text, fmt.Sprintf("throw %d of 3", throw), "!✅")
		r.Together(copies, "Bold", people...)
	}
	r.Has(r.Rows(t, `SELECT 'counted', COUNT(*), MAX(games) FROM standings`), "counted 8 1")
	r.Together(copies, "Rematch", people...)
	r.Has(r.Board().Text, "throw 1 of 3", "game 2")
	r.Has(r.Rows(t, `SELECT 'tables', COUNT(*) FROM game_tables`), "tables 2")
}

func TestADeadlineFiresOnceOnTwoCopies(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t, bottest.WithRound(5))
	copies := r.TwoCopies(t)
	r.Seat("dart", "ann", "bo")
	r.Clock.Add(5000)
	fired, id := make(chan []repaint.Request), r.Rows(t, `SELECT id FROM game_tables`)
	for _, a := range copies {
		go func() { changed, _ := a.Tables.HandleDue(context.Background(), id); fired <- changed }()
	}
	if changed := append(<-fired, <-fired...); len(changed) != 1 {
		t.Errorf("the deadline fired for %v", changed)
	}
}

func TestTheBoardEndsOnTheNewestState(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.BeforeLanding = func(request *chat.Request) {
		if request.Person.Name == "ann" {
			r.Press("bo", "Bold")
		}
	}
	r.Has(r.Press("ann", "Steady"), "throw 1 of 3")
	r.Has(r.Board().Text, "throw 2 of 3")
}

func TestAbsentPlayers(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo", "cy", "di")
	r.Press("ann", "Go for the star")
	r.Press("cy", "Steady")
	r.Pass(55 * time.Second)
	r.Has(r.Board().Text, "throw 1 of 3")
	r.Pass(5 * time.Second)
	r.Has(r.Board().Text, "throw 2 of 3", "💤")
	r.Press("ann", "Go for the star")
	r.Press("di", "Steady")
	r.Forfeit("cy")
	r.Pass(time.Minute)
	r.Has(r.Board().Text, "throw 3 of 3", "bo · timed out", "cy · left the game")
	r.Has(r.Press("bo", "Bold"), "Your part in this game is over")
	r.Press("ann", "Go for the star")
	r.Has(r.Press("di", "Steady"), "🥉 Ⓒ cy", "`#4` Ⓓ bo")
	r.Has(r.Press("bo", "Review"), "nothing to review")
	r.Has(r.Press("di", "Review"), "Time ran out in round 1")
}

func TestLeavingIsALossAndSleepingCountsForNobody(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("archery", "ann", "bo")
	r.Has(r.Resign("ann"), "bo wins", "rating 1662? (+162)", "rating 1338? (-162)")
	r.Seat("archery", "ann", "bo")
	r.Pass(235 * time.Second)
	r.Has(r.Board().Text, "end 2 of 3")
	r.Pass(5 * time.Second)
	r.Has(r.Board().Text, "nobody stayed", "!rating", "!🥇")
	r.Has(r.Command("ann", "stats", "bo"), "won 1 of 1", "Against ann: 1 won, 0 drawn, 0 lost")
	r.Group = "elsewhere"
	r.Has(r.Command("ann", "stats", "bo"), "Nothing here yet")
	r.Has(r.Press("ann", "Rematch"), "has closed")
}

func TestAPlaceNeedsAGameAgainstAPerson(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann")
	for range 3 {
		r.Press("ann", "Steady")
	}
	r.Has(r.Command("ann", "leaderboard", "dart"), "▫️ ann · unrated", "gets a place after", "!🥇")
	r.Has(r.Command("ann", "stats"), "of 1", "!#1")
}

func TestTiesShareAPlace(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("archery", "ann", "bo")
	for range 3 {
		r.MoveAtLength("archery", "ann")
		r.MoveAtLength("archery", "bo")
	}
	r.Has(r.Board().Text, "a draw", "🥇 Ⓐ ann", "🥇 Ⓑ bo", "(+0)")
	r.Has(r.Command("ann", "leaderboard", "archery"), "🥇 ann", "🥇 bo")
}

func TestABoardThatIsOutOfReach(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	first := r.Board()
	first.Tokens = nil
	r.Press("ann", "Rules")
	r.Pass(time.Minute)
	r.Has(first.Text, "throw 1 of 3")
	r.Has(r.Press("ann", "Bold"), "throw 2 of 3", "did not count")

	r.Has(r.Command("cy", "board"), "no table in this chat")
	oldBold := r.Find("ann", "Bold")
	r.Has(r.Command("ann", "board"), "throw 2 of 3")
	r.Has(first.Text, "has moved")
	r.Has(r.Use("ann", oldBold), "has moved")
	r.Has(r.Board().Text, "✅ ann")

	r.Board().Deleted = true
	r.Pass(time.Minute)
	r.Has(r.Command("bo", "board"), "ann wins")
}

func TestRematch(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann")
	for range 3 {
		r.Press("ann", "Steady")
	}
	again := r.Find("ann", "Rematch")
	r.Has(r.Use("ann", again), "throw 1 of 3", "game 2", "🤖 normal", "🏆1")
	r.Has(r.Use("ann", again), "already has its rematch")

	r.Seat("dart", "ann", "bo")
	r.Resign("ann")
	r.Has(r.Press("ann", "Rematch"), "ann 🏆0 (host)", "<@id-of-bo> 🏆1 (not back yet)")
	r.Has(r.Press("cy", "Join"), "2 of 8")
	r.Has(r.Press("bo", "Join"), "throw 1 of 3", "ann 🏆0", "bo 🏆1", "cy 🏆0")
}

func TestAMistypedVolleyKeepsTheTurn(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("archery", "ann", "bo")
	r.Has(r.Press("cy", "Shoot"), "not in this game")
	r.Press("ann", "Shoot")
	r.Has(r.Press("ann", "Type it"), "Shoot 5 arrows")
	r.Has(r.Fill("ann", "10:9 8"), "cost you nothing", "For example: 10 10 9 8 7")
	r.Has(r.Press("ann", "Fix it"), "10:9 8")
	r.Has(r.Fill("ann", "10 9 8 1 1"), "Your move: `10 9 8 1 1`")
	r.Has(r.Board().Text, "✅ ann", "!10 9 8")
}

func TestATableKeepsItsLanguage(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Language = "ko"
	r.Seat("dart", "ann", "bo")
	r.Language = locale.English
	r.Has(r.Press("bo", "올인"), "첫 번째 기회 (총 3)")
	r.Has(r.Press("cy", "올인"), "not in this game")
}

func TestWhereFilesAreForbiddenTheTextStandsAlone(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Bare = true
	r.Seat("dart", "ann")
	for range 3 {
		r.Press("ann", "Steady")
	}
	r.Has(r.Command("ann", "dart", "1S2D*3T"), "37", "!★")
	r.Has(r.Command("ann", "cards", bottest.LongDeck(996)), "333", "may not attach")
	r.Has(r.Log.String(), "!.png", "!.txt")
}

func TestQuittingNeverGainsRating(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Command("ann", "play", "dart")
	r.Press("bo", "Join")
	r.Press("ann", "Add easy")
	r.Press("ann", "Start")
	r.Press("ann", "Bold")
	r.Press("bo", "Bold")
	r.Forfeit("ann")
	r.Has(r.Forfeit("bo"), "Computer (easy) wins", "!(+")
	r.Has(r.Command("ann", "stats", "bo"), "1338?", "!Against")
}

func TestALaggingBoardIsEditedAgain(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	r.Pass(55 * time.Second)
	r.Clock.Add(5000)
	if _, err := r.App.Tables.HandleDue(t.Context(), r.Rows(t, `SELECT id FROM game_tables`)); err != nil {
		t.Fatal(err)
	}
	r.Restart(time.Second) // before the edit
	r.Has(r.Board().Text, "throw 1 of 3")
	r.Pass(10 * time.Second)
	r.Has(r.Board().Text, "throw 2 of 3")
	r.Log.Reset()
	r.Pass(30 * time.Second)
	r.Has(r.Log.String(), "!throw")
}

func TestBoardsBroughtDownTogetherLeaveOne(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo")
	landed := make(chan struct{})
	var second sync.WaitGroup
	r.BeforeLanding = func(request *chat.Request) {
		if request.Person.Name == "bo" {
			landed <- struct{}{}
			<-landed
			return
		}
		second.Go(func() { r.Command("bo", "board") })
		<-landed
	}
	r.Command("ann", "board")
	close(landed)
	second.Wait()
	for _, p := range r.Posts[:2] {
		r.Has(p.Text, "has moved")
	}
	r.Has(r.Posts[2].Text, "throw 1 of 3")
}

func TestARematchOutlivesItsToken(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.Seat("dart", "ann", "bo", "cy")
	r.Forfeit("ann")
	r.Forfeit("bo")
	r.Press("ann", "Rematch")
	r.Pass(9 * time.Minute)
	r.Has(r.Press("bo", "Rematch"), "You are in the rematch")
	r.Pass(9 * time.Minute)
	r.Has(r.Press("cy", "Rematch"), "throw 1 of 3")
}

func TestAnUnreadableTableStopsNothingElse(t *testing.T) {
	t.Parallel()
	r := bottest.NewRoom(t)
	r.ExpectLogs = true
	r.Seat("dart", "ann", "bo")
	storetest.Exec(t, storetest.Open(t, r.Options.Database), `UPDATE game_tables SET state = '{"v":2}'`)
	r.Has(r.Press("bo", "Bold"), "database is damaged")
	r.Command("ann", "forget")
	r.Has(r.Press("ann", "Delete"), "has been deleted")
}
