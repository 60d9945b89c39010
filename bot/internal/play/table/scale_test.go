package table_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/puzzle/playable"
	"github.com/starshot/starshot/bot/internal/puzzles"
	"github.com/starshot/starshot/bot/internal/store/storetest"
	"github.com/starshot/starshot/games"
)

// BenchmarkOpenTables makes one move after another, at tables picked at random.
func BenchmarkOpenTables(b *testing.B) {
	for _, tables := range []int{100, 10_000} {
		r, moves := bottest.NewRoom(b), make([][2]chat.Control, tables)
		for i := range moves {
			r.Posts = nil
			r.Seat("dart", fmt.Sprint(i), "waits")
			moves[i] = [2]chat.Control{r.Find("waits", "Steady").Control, r.Find("waits", "Bold").Control}
		}
		b.Run(fmt.Sprint(tables), func(b *testing.B) {
			for random := rand.New(rand.NewPCG(1, 1)); b.Loop(); {
				i := random.IntN(tables)
				moves[i][0], moves[i][1] = moves[i][1], moves[i][0] // the same move again would change nothing
				r.Serve(fmt.Sprint(i), chat.Request{Kind: chat.Pressed, Control: moves[i][0]})
			}
		})
	}
}

// relaxedCopies copies a relaxed game, none of whose copies is due.
// It returns a move at any one of them, and a whole turn of the scheduler.
func relaxedCopies(b *testing.B, tables int) (move, sweep func()) {
	r := bottest.NewRoom(b)
	r.IsInServer, r.Bare = true, true
	r.Duel()
	id, moves := r.Last.Request.Control, [2]chat.Control{r.Find("ann", "Steady").Control, r.Find("ann", "Bold").Control}
	args := bottest.ArgumentsOf(id)
	// Nearly every move in the large database is a copy's first, so that must be no more work than a later one:
	// a copy has a move and a token already, and the host and the names that its people's presses bring.
	r.Serve("ann", chat.Request{Kind: chat.Pressed, Control: moves[0]})
	db := r.CopyTables(b, tables)
	if r.App.Store.Path() == "" {
		storetest.Exec(b, db, `ANALYZE game_tables, seats, messages`) // as PostgreSQL itself does within a minute
	} else {
		// SQLite's caches in one process share the sum of their limits.
		// Were it reached, the large database would leave the small one no pages.
		storetest.Exec(b, db, `PRAGMA cache_size = 100000`)
	}
	made, random := make([]int, tables), rand.New(rand.NewPCG(1, 1))
	return func() {
		i := random.IntN(tables)
		r.Clock.Add(1)
		made[i]++ // the same move again would change nothing
		control := strings.Replace(string(moves[made[i]%2]), args[1], fmt.Sprint("t", i), 1)
		r.Serve(fmt.Sprint("ann", i), chat.Request{Kind: chat.Pressed, Control: chat.Control(control)})
	}, func() { r.Idle(0) }
}

// compareSizes lets the same work on a small and a large database take turns,
// so that the machine's changes of pace fall on both alike.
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

// BenchmarkHardComputer times one move in each round of a table of 8.
func BenchmarkHardComputer(b *testing.B) {
	for _, game := range puzzles.All().AtTables() {
		random := rand.New(rand.NewPCG(1, 1))
		match := game.Table.NewMatch(playable.Terms{Seats: 8}, random)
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
