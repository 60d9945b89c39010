package bot

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/locale"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

func (r *room) rows(t *testing.T, query string) string {
	t.Helper()
	db := storetest.Open(t, r.options.Database)
	defer db.Close()
	return strings.Join(storetest.Rows(t, db, query), "; ")
}

// together has people press at one moment, on the given copies of the bot in turn.
func (r *room) together(copies []*app.App, label string, people ...string) {
	var presses []pending
	for _, who := range people {
		presses = append(presses, r.pressing(who, r.find(who, label)))
	}
	var all sync.WaitGroup
	for i, press := range presses {
		all.Go(func() { r.deliver(copies[i%len(copies)], press) })
	}
	all.Wait()
}

func (r *room) twoCopies(t *testing.T) []*app.App {
	second := r.newCopy()
	t.Cleanup(func() { _ = second.Store.Close() })
	return []*app.App{r.app, second}
}

func TestLobby(t *testing.T) {
	r := newRoom(t)
	r.command("ann", "play", "dart", "opponent", "bo")
	if ping := r.board().Pings; len(ping) != 1 || ping[0] != r.person("bo") {
		t.Errorf("pings %v", ping)
	}
	r.has(r.press("cy", "Start"), "Only the host, ann")
	r.has(r.press("cy", "Leave"), "no seat")
	r.has(r.press("cy", "Join"), "2 of 8", "you are invited")
	r.has(r.press("cy", "Join"), "already have a seat")
	r.has(r.press("ann", "Leave"), "cy (host)", "!ann")
	for range 7 {
		r.press("cy", "Add easy")
	}
	r.has(r.press("bo", "Join"), "All 8 seats")
	r.has(r.press("cy", "Add hard"), "All 8 seats")
	r.press("cy", "Remove easy")
	r.has(r.press("bo", "Join"), "8 of 8", "!invited")
	r.press("bo", "Leave")
	r.has(r.press("cy", "Leave"), "closed without a game")

	r.command("ann", "play", "cards")
	join := r.find("bo", "Join")
	r.pass(10 * time.Minute)
	r.has(r.board().Text, "closed without a game")
	r.has(r.use("bo", join), "has closed")
}

func TestHostingAndRateLimits(t *testing.T) {
	r := newRoom(t, func(o *app.Options) { o.RateLimit = 8 })
	for range 5 {
		r.has(r.command("ann", "play", "dart"), "seats taken")
	}
	r.has(r.command("ann", "play", "dart"), "hosting 5 open tables")
	r.press("ann", "Leave")
	r.has(r.command("ann", "play", "dart"), "seats taken")
	r.has(r.command("ann", "dart", "1S2D3T"), "the limit is 8 a minute")
	if r.has(r.command("bo", "dart", "1S2D3T"), "Total"); len(r.suggest("dart", "")) == 0 {
		t.Error("autocomplete is limited")
	}
	r.pass(10 * time.Second)
	r.has(r.command("ann", "dart", "1S2D3T"), "Total")
}

func TestMovesAreSecretAndCanChange(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.press("ann", "Steady")
	before := r.board().Text
	r.has(r.press("ann", "All in"), "changed your move to All in")
	if r.board().Text != before {
		t.Errorf("the board tells moves apart:\n%s\n%s", before, r.board().Text)
	}
	r.has(before, "✅ ann", "⏳ bo")
	r.has(r.press("cy", "Bold"), "not in this game")
	r.has(r.press("bo", "Bold"), "throw 2 of 3")
	r.has(r.press("ann", "My view"), "All in: ")
}

func TestRepeatsCountOnce(t *testing.T) {
	r := newRoom(t)
	r.command("ann", "play", "dart")
	r.redeliver()
	r.press("ann", "Add easy")
	r.has(r.redeliver(), "2 of 8")
	r.press("ann", "Start")
	steady := r.find("ann", "Steady")
	r.use("ann", steady)
	r.has(r.redeliver(), "throw 2 of 3")
	r.has(r.use("ann", steady), "throw 2 of 3", "did not count")
	r.press("ann", "Steady")
	r.press("ann", "Steady")
	r.redeliver()
	r.has(r.use("ann", steady), "game is over")
	r.has(r.rows(t, `SELECT 'games', games, (SELECT COUNT(*) FROM game_tables) FROM standings`), "games 1 1")
}

func TestEightPressesAtOnceOnTwoCopies(t *testing.T) {
	r := newRoom(t)
	people, copies := strings.Fields("a b c d e f g h"), r.twoCopies(t)
	r.bare = true
	r.command("a", "play", "dart")
	r.together(copies, "Join", people[1:]...)
	r.has(r.board().Text, "8 of 8")
	r.press("a", "Start")
	for throw := 1; throw <= 3; throw++ {
		r.has(r.board().Text, fmt.Sprintf("throw %d of 3", throw), "!✅")
		r.together(copies, "Bold", people...)
	}
	r.has(r.rows(t, `SELECT 'counted', COUNT(*), MAX(games) FROM standings`), "counted 8 1")
	r.together(copies, "Rematch", people...)
	r.has(r.board().Text, "throw 1 of 3", "game 2")
	r.has(r.rows(t, `SELECT 'tables', COUNT(*) FROM game_tables`), "tables 2")
}

func TestADeadlineFiresOnceOnTwoCopies(t *testing.T) {
	r := newRoom(t, withRound(5))
	copies := r.twoCopies(t)
	r.seat("dart", "ann", "bo")
	r.clock.Add(5000)
	fired := make(chan []store.Subject)
	for _, a := range copies {
		go func() { changed, _ := a.Tables.Sweep(context.Background()); fired <- changed }()
	}
	if changed := append(<-fired, <-fired...); len(changed) != 1 {
		t.Errorf("the deadline fired for %v", changed)
	}
}

func TestTheBoardEndsOnTheNewestState(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.beforeLanding = func(request *chat.Request) {
		if request.Person.Name == "ann" {
			r.press("bo", "Bold")
		}
	}
	r.has(r.press("ann", "Steady"), "throw 1 of 3")
	r.has(r.board().Text, "throw 2 of 3")
}

func TestAbsentPlayers(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo", "cy", "di")
	r.press("ann", "Go for the star")
	r.press("cy", "Steady")
	r.pass(55 * time.Second)
	r.has(r.board().Text, "throw 1 of 3")
	r.pass(5 * time.Second)
	r.has(r.board().Text, "throw 2 of 3", "💤")
	r.press("ann", "Go for the star")
	r.press("di", "Steady")
	r.forfeit("cy")
	r.pass(time.Minute)
	r.has(r.board().Text, "throw 3 of 3", "bo · timed out", "cy · left the game")
	r.has(r.press("bo", "Bold"), "Your part in this game is over")
	r.press("ann", "Go for the star")
	r.has(r.press("di", "Steady"), "🥉 Ⓒ cy", "`#4` Ⓓ bo")
	r.has(r.press("bo", "Review"), "nothing to review")
	r.has(r.press("di", "Review"), "Time ran out in round 1")
}

func TestLeavingIsALossAndSleepingCountsForNobody(t *testing.T) {
	r := newRoom(t)
	r.seat("archery", "ann", "bo")
	r.has(r.resign("ann"), "bo wins", "rating 1662? (+162)", "rating 1338? (-162)")
	r.seat("archery", "ann", "bo")
	r.pass(235 * time.Second)
	r.has(r.board().Text, "end 2 of 3")
	r.pass(5 * time.Second)
	r.has(r.board().Text, "nobody stayed", "!rating", "!🥇")
	r.has(r.command("ann", "stats", "bo"), "won 1 of 1", "Against ann: 1 won, 0 drawn, 0 lost")
	r.group = "elsewhere"
	r.has(r.command("ann", "stats", "bo"), "No games here yet")
	r.has(r.press("ann", "Rematch"), "has closed")
}

func TestAPlaceNeedsAGameAgainstAPerson(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann")
	for range 3 {
		r.press("ann", "Steady")
	}
	r.has(r.command("ann", "leaderboard", "dart"), "▫️ ann · unrated", "gets a place after", "!🥇")
	r.has(r.command("ann", "stats"), "of 1", "!#1")
}

func TestTiesShareAPlace(t *testing.T) {
	r := newRoom(t)
	r.seat("archery", "ann", "bo")
	for range 3 {
		r.moveAtLength("archery", "ann")
		r.moveAtLength("archery", "bo")
	}
	r.has(r.board().Text, "a draw", "🥇 Ⓐ ann", "🥇 Ⓑ bo", "(+0)")
	r.has(r.command("ann", "leaderboard", "archery"), "🥇 ann", "🥇 bo")
}

func TestABoardThatIsOutOfReach(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	first := r.board()
	first.tokens = nil
	r.press("ann", "Rules")
	r.pass(time.Minute)
	r.has(first.Text, "throw 1 of 3")
	r.has(r.press("ann", "Bold"), "throw 2 of 3", "did not count")

	r.has(r.command("cy", "board"), "no table in this chat")
	oldBold := r.find("ann", "Bold")
	r.has(r.command("ann", "board"), "throw 2 of 3")
	r.has(first.Text, "has moved")
	r.has(r.use("ann", oldBold), "has moved")
	r.has(r.board().Text, "✅ ann")

	r.board().deleted = true
	r.pass(time.Minute)
	r.has(r.command("bo", "board"), "ann wins")
}

func TestRematch(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann")
	for range 3 {
		r.press("ann", "Steady")
	}
	again := r.find("ann", "Rematch")
	r.has(r.use("ann", again), "throw 1 of 3", "game 2", "🤖 normal", "🏆1")
	r.has(r.use("ann", again), "already has its rematch")

	r.seat("dart", "ann", "bo")
	r.resign("ann")
	r.has(r.press("ann", "Rematch"), "ann 🏆0 (host)", "<@id-of-bo> 🏆1 (not back yet)")
	r.has(r.press("cy", "Join"), "2 of 8")
	r.has(r.press("bo", "Join"), "throw 1 of 3", "ann 🏆0", "bo 🏆1", "cy 🏆0")
}

func TestAMistypedVolleyKeepsTheTurn(t *testing.T) {
	r := newRoom(t)
	r.seat("archery", "ann", "bo")
	r.has(r.press("cy", "Shoot"), "not in this game")
	r.press("ann", "Shoot")
	r.has(r.press("ann", "Type it"), "Shoot 5 arrows")
	r.has(r.fill("ann", "10:9 8"), "cost you nothing", "For example: 10 10 9 8 7")
	r.has(r.press("ann", "Fix it"), "10:9 8")
	r.has(r.fill("ann", "10 9 8 1 1"), "Your move: `10 9 8 1 1`")
	r.has(r.board().Text, "✅ ann", "!10 9 8")
}

func TestATableKeepsItsLanguage(t *testing.T) {
	r := newRoom(t)
	r.language = "ko"
	r.seat("dart", "ann", "bo")
	r.language = locale.English
	r.has(r.press("bo", "올인"), "1번째 기회 (총 3)")
	r.has(r.press("cy", "올인"), "not in this game")
}

func TestWhereFilesAreForbiddenTheTextStandsAlone(t *testing.T) {
	r := newRoom(t)
	r.bare = true
	r.seat("dart", "ann")
	for range 3 {
		r.press("ann", "Steady")
	}
	r.has(r.command("ann", "dart", "1S2D*3T"), "37", "!★")
	r.has(r.command("ann", "cards", longDeck(996)), "333", "may not attach")
	r.has(r.log.String(), "!.png", "!.txt")
}

func TestQuittingNeverGainsRating(t *testing.T) {
	r := newRoom(t)
	r.command("ann", "play", "dart")
	r.press("bo", "Join")
	r.press("ann", "Add easy")
	r.press("ann", "Start")
	r.press("ann", "Bold")
	r.press("bo", "Bold")
	r.forfeit("ann")
	r.has(r.forfeit("bo"), "Computer (easy) wins", "!(+")
	r.has(r.command("ann", "stats", "bo"), "1338?", "!Against")
}

func TestALaggingBoardIsMended(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	r.pass(55 * time.Second)
	r.clock.Add(5000)
	if _, err := r.app.Tables.Sweep(t.Context()); err != nil {
		t.Fatal(err)
	}
	r.restart(time.Second) // before the edit
	r.has(r.board().Text, "throw 1 of 3")
	r.pass(10 * time.Second)
	r.has(r.board().Text, "throw 2 of 3")
	r.log.Reset()
	r.pass(30 * time.Second)
	r.has(r.log.String(), "!throw")
}

func TestBoardsBroughtDownTogetherLeaveOne(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo")
	landed := make(chan struct{})
	var second sync.WaitGroup
	r.beforeLanding = func(request *chat.Request) {
		if request.Person.Name == "bo" {
			landed <- struct{}{}
			<-landed
			return
		}
		second.Go(func() { r.command("bo", "board") })
		<-landed
	}
	r.command("ann", "board")
	close(landed)
	second.Wait()
	for _, p := range r.posts[:2] {
		r.has(p.Text, "has moved")
	}
	r.has(r.posts[2].Text, "throw 1 of 3")
}

func TestARematchOutlivesItsToken(t *testing.T) {
	r := newRoom(t)
	r.seat("dart", "ann", "bo", "cy")
	r.forfeit("ann")
	r.forfeit("bo")
	r.press("ann", "Rematch")
	r.pass(9 * time.Minute)
	r.has(r.press("bo", "Rematch"), "You are in the rematch")
	r.pass(9 * time.Minute)
	r.has(r.press("cy", "Rematch"), "throw 1 of 3")
}

func TestAnUnreadableTableStopsNothingElse(t *testing.T) {
	r := newRoom(t)
	r.expectLogs = true
	r.seat("dart", "ann", "bo")
	storetest.Exec(t, storetest.Open(t, r.options.Database), `UPDATE game_tables SET state = '{"v":2}'`)
	r.has(r.press("bo", "Bold"), "database is damaged")
	r.command("ann", "forget")
	r.has(r.press("ann", "Delete"), "has been deleted")
}
