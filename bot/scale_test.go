package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store/storetest"
	"github.com/starshot/starshot/games"
)

type discard struct{}

func (discard) Defer(context.Context, bool) error { return nil }
func (discard) Send(context.Context, chat.Reply) (chat.Address, error) {
	return chat.Address{Token: "token"}, nil
}

func (r *room) serve(who string, request chat.Request) {
	request = r.request(who, request)
	r.app.Router.Serve(context.Background(), &request, discard{})
}

// BenchmarkOpenTables makes one move after another, at tables picked at random.
func BenchmarkOpenTables(b *testing.B) {
	for _, tables := range []int{100, 10_000} {
		r, moves := newRoom(b), make([][2]chat.Control, tables)
		for i := range moves {
			r.posts = nil
			r.seat("dart", fmt.Sprint(i), "waits")
			moves[i] = [2]chat.Control{r.find("waits", "Steady").control, r.find("waits", "Bold").control}
		}
		b.Run(fmt.Sprint(tables), func(b *testing.B) {
			for random := rand.New(rand.NewPCG(1, 1)); b.Loop(); {
				i := random.IntN(tables)
				moves[i][0], moves[i][1] = moves[i][1], moves[i][0] // the same move again would change nothing
				r.serve(fmt.Sprint(i), chat.Request{Kind: chat.Pressed, Control: moves[i][0]})
			}
		})
	}
}

// relaxedCopies copies a relaxed game, none of whose copies is due. It returns a move at any one of them, and a whole turn of upkeep.
func relaxedCopies(b *testing.B, tables int) (move, sweep func()) {
	r := newSlowRoom(b, true)
	r.duel()
	id, moves := r.last.request.Control, [2]chat.Control{r.find("ann", "Steady").control, r.find("ann", "Bold").control}
	args, _ := id.Args(5)
	// Nearly every move in the large database is a copy's first, so that must be no more work than a later one:
	// a copy has a move and a token already, and the host and the names that its people's presses bring.
	r.serve("ann", chat.Request{Kind: chat.Pressed, Control: moves[0]})
	db := storetest.Open(b, r.options.Database)
	counting := fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d) `, tables)
	for _, statement := range []string{
		`INSERT INTO game_tables SELECT 't' || i, game, group_id, channel_id, language, opened_at, changed_at, version, phase, host_id || i, due_at + i,
			round_ms, state, match_json, settled_at, relaxed, post_at + i FROM n, game_tables`,
		`INSERT INTO seats SELECT 't' || i, seat, user_id || i, name || i FROM n, seats`,
		`INSERT INTO messages SELECT 'table:t' || i, viewer_id, edition, language, token, token_at, channel_id, message_id, wanted, 0, 0, NULL, 0, NULL FROM n, messages`,
	} {
		storetest.Exec(b, db, counting+statement)
	}
	if r.app.Store.Path() == "" {
		storetest.Exec(b, db, `ANALYZE game_tables, seats, messages`) // as PostgreSQL itself does within a minute
	} else {
		// SQLite's caches in one process share the sum of their limits. Were it reached, the large database would leave the small one no pages.
		storetest.Exec(b, db, `PRAGMA cache_size = 100000`)
	}
	made, random := make([]int, tables), rand.New(rand.NewPCG(1, 1))
	return func() {
		i := random.IntN(tables)
		r.clock.Add(1)
		made[i]++ // the same move again would change nothing
		control := strings.Replace(string(moves[made[i]%2]), args[1], fmt.Sprint("t", i), 1)
		r.serve(fmt.Sprint("ann", i), chat.Request{Kind: chat.Pressed, Control: chat.Control(control)})
	}, func() { r.idle(0) }
}

// compareSizes lets the same work on a small and a large database take turns, so that the machine's changes of pace fall on both alike.
func compareSizes(b *testing.B, small, large func()) {
	const turn = 100
	var spent [2]time.Duration
	for done := 0; done < b.N; done += turn {
		for i, work := range []func(){small, large} {
			began := time.Now()
			for range min(turn, b.N-done) {
				work()
			}
			spent[i] += time.Since(began)
		}
	}
	b.ReportMetric(float64(spent[0].Microseconds())/float64(b.N), "small-µs")
	b.ReportMetric(float64(spent[1].Microseconds())/float64(b.N), "large-µs")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "ratio")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkRelaxedTables compares 100,000 open tables with 1,000.
func BenchmarkRelaxedTables(b *testing.B) {
	moveAmongFew, sweepFew := relaxedCopies(b, 1000)
	moveAmongMany, sweepMany := relaxedCopies(b, 100_000)
	b.Run("move", func(b *testing.B) { compareSizes(b, moveAmongFew, moveAmongMany) })
	b.Run("sweep", func(b *testing.B) { compareSizes(b, sweepFew, sweepMany) })
}

// BenchmarkResults fills the database with finished games of two, in groups of 50 people and 500 games.
func BenchmarkResults(b *testing.B) {
	for _, results := range []int{100_000, 1_000_000} {
		r := newRoom(b)
		r.seat("dart", "7", "8")
		r.resign("7")
		db := storetest.Open(b, r.options.Database)
		counting := fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d) `, results/2)
		for _, statement := range []string{
			`INSERT INTO game_tables (id, game, group_id, channel_id, language, opened_at, changed_at, version, phase, host_id, due_at, round_ms, state, match_json)
				SELECT 't' || i, game, 'g' || (i / 500), 'c', language, i, i, version, phase, NULL, NULL, round_ms, state, match_json FROM n, game_tables`,
			`INSERT INTO seats SELECT 't' || i, s, 'id-of-' || (i / 500 * 50 + (i + s) % 50), 'name' FROM n, (SELECT 0 AS s UNION SELECT 1) AS two`,
			`INSERT INTO standings SELECT 'g' || (i / 500), 'dart', 'id-of-' || (i / 500 * 50 + i % 50), 'name', 1400 + i % 50, 80, 0.06, 20, 10, 900, ` + fmt.Sprint(r.now().UnixMilli()) + ` FROM n WHERE i % 500 < 50`,
			`INSERT INTO rivalries SELECT 'id-of-' || (i / 500 * 50 + i % 50), 'id-of-' || (i / 500 * 50 + i % 50 + 1), 'g' || (i / 500), 'dart', 5, 0, 5 FROM n WHERE i % 500 < 50`,
		} {
			storetest.Exec(b, db, counting+statement)
		}
		r.group = "g0"
		r.has(r.command("7", "stats", "8"), "won 10 of 20", "5 won")
		r.pass(time.Minute)
		for name, work := range map[string]func(){
			"leaderboard": func() {
				r.serve("7", chat.Request{Kind: chat.Typed, Command: "leaderboard", Options: map[string]string{"game": "dart"}})
			},
			"stats": func() { r.serve("7", chat.Request{Kind: chat.Typed, Command: "stats", Named: r.person("8")}) },
			"sweep": func() { _, _ = r.app.Tables.Sweep(context.Background()) },
		} {
			b.Run(fmt.Sprint(name, "/", results), func(b *testing.B) {
				for b.Loop() {
					work()
				}
			})
		}
	}
}

// BenchmarkHardComputer times one move in each round of a table of 8.
func BenchmarkHardComputer(b *testing.B) {
	for _, game := range puzzles.All() {
		random := rand.New(rand.NewPCG(1, 1))
		match := game.Table.NewMatch(8, random)
		for round := 1; round <= 3; round++ {
			b.Run(fmt.Sprint(game.Name, "/round", round), func(b *testing.B) {
				for b.Loop() {
					match.Computer(0, games.Hard, random)
				}
			})
			moves := map[int]games.Move{}
			for seat := range 8 {
				moves[seat] = match.Fallback(seat, random)
			}
			match.Play(moves, random)
		}
	}
}

// BenchmarkGroupDay is /daily in a server of 2,000 daily players.
func BenchmarkGroupDay(b *testing.B) {
	for _, days := range []int{2, 200} {
		r := newRoom(b)
		r.command("ann", "daily")
		db, today := storetest.Open(b, r.options.Database), r.now().Unix()/86400
		counting := fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d) `, 2000*days)
		storetest.Exec(b, db, counting+fmt.Sprintf(`INSERT INTO visits SELECT 'server', %d - i / 2000, 'p' || (i %% 2000), 'name' FROM n`, today))
		storetest.Exec(b, db, counting+fmt.Sprintf(`INSERT INTO attempts SELECT 'p' || (i %% 2000), %d - i / 2000, 'dart', 1, 1, '' FROM n`, today))
		b.Run(fmt.Sprint(days), func(b *testing.B) {
			for b.Loop() {
				r.serve("ann", chat.Request{Kind: chat.Typed, Command: "daily"})
			}
		})
	}
}
