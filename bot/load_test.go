package bot

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/app"
	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/chat/discord"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// These benchmarks run the scheduler on the real clock, with Discord taking 200 to 800 ms over each call.

const fineTick = 20 * time.Millisecond

func lag() { time.Sleep(200*time.Millisecond + rand.N(600*time.Millisecond)) }

// runInRealTime keeps a room's clock going, and its jobs, until the benchmark ends. It paces calls to channels as
// the client does. Call it once the room is set up.
func runInRealTime(b *testing.B, r *bottest.Room, tick time.Duration) {
	awaitSlot := func() {
		slot, _ := r.App.Store.NextSlot(context.Background(), time.Now(), discord.CallGap)
		time.Sleep(time.Until(slot))
	}
	r.BeforeLanding = func(*chat.Request) { lag() }
	r.BeforePost = func() error { awaitSlot(); lag(); return nil }
	r.BeforeEdit = func(at chat.Address) error {
		if at.Token == "" {
			awaitSlot()
		}
		lag()
		return nil
	}
	go func() {
		for last := time.Now(); b.Context().Err() == nil; time.Sleep(tick) {
			passed := time.Since(last).Truncate(time.Millisecond)
			r.Freeze(passed)
			last = last.Add(passed)
		}
	}()
	b.Cleanup(r.App.StartJobs(b.Context(), func() bool { return true }))
}

func count(b *testing.B, db *sql.DB, query string) int {
	number, _ := strconv.Atoi(storetest.Rows(b, db, query)[0])
	return number
}

// BenchmarkNights has everybody press within 2 s of seeing a round, for 40 s.
// It reports how long new rounds were hidden.
func BenchmarkNights(b *testing.B) {
	for _, size := range [][3]int{{3, 64, 10}, {16, 24, 60}, {32, 24, 60}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			r := bottest.NewRoom(b, bottest.WithRound(time.Duration(size[2])), func(o *app.Options) {
				o.Log = slog.New(slog.DiscardHandler)
			})
			groupOf := map[string]string{}
			for night := range size[0] {
				r.Group = fmt.Sprint("server", night)
				var people []string
				for i := range size[1] {
					people = append(people, fmt.Sprint(night, "-", i))
					groupOf[people[i]] = r.Group
				}
				r.StartNight(people...)
			}
			db := storetest.Open(b, r.Options.Database)
			storetest.Exec(b, db, fmt.Sprintf(`CREATE TABLE hidden (ms); CREATE TRIGGER shown AFTER UPDATE ON messages
				WHEN new.hidden_since IS NULL AND old.hidden_since IS NOT NULL
				BEGIN INSERT INTO hidden VALUES (CAST(unixepoch('subsec') * 1000 AS INT) - %d - old.hidden_since); END`,
				time.Since(r.Now()).Milliseconds()))
			runInRealTime(b, r, fineTick)
			end := time.Now().Add(40 * time.Second)
			var players sync.WaitGroup
			for who, group := range groupOf {
				board := r.OwnBoard(who)
				players.Go(func() { playUntil(end, r, who, group, board) })
			}
			players.Wait()
			b.ReportMetric(float64(count(b, db, `SELECT COUNT(*) FROM hidden`)), "rounds")
			b.ReportMetric(float64(count(b, db, `SELECT ms FROM hidden ORDER BY ms DESC
				LIMIT 1 OFFSET (SELECT COUNT(*) / 100 FROM hidden)`)), "p99-ms")
			b.ReportMetric(float64(count(b, db, `SELECT COUNT(*) FROM game_tables WHERE state LIKE '%skipped%'`)), "lost")
		})
	}
}

func playUntil(end time.Time, r *bottest.Room, who, group string, board *bottest.Post) {
	for made := chat.Control(""); time.Now().Before(end); time.Sleep(
		500*time.Millisecond + rand.N(1500*time.Millisecond)) {
		move, hasMove := r.MoveOn(board)
		if hasMove && move.Control != made {
			press := r.Pressing(who, move)
			press.Request.Group, press.Request.Channel, made = group, group, move.Control
			r.Deliver(r.App, press)
		}
	}
}

// BenchmarkMornings reports how long 3,000 posts take that fall due together.
func BenchmarkMornings(b *testing.B) {
	const groups = 3000
	r := bottest.NewRoom(b)
	r.IsInServer = true
	for group := range groups {
		r.Group = fmt.Sprint(group)
		r.Set("admin", "daily_post", "true")
	}
	r.Posts = nil
	r.JumpTo("03-03 09:00")
	db, start := storetest.Open(b, r.Options.Database), time.Now()
	runInRealTime(b, r, fineTick)
	for count(b, db, `SELECT COUNT(*) FROM posts WHERE due_at IS NULL`) < groups {
		time.Sleep(200 * time.Millisecond)
	}
	b.ReportMetric(time.Since(start).Seconds(), "s")
}

// BenchmarkLiveBeforeSlow reports how late a live table's timeout shows, while 2,000 relaxed rounds time out.
func BenchmarkLiveBeforeSlow(b *testing.B) {
	r := bottest.NewRoom(b, bottest.WithRound(2))
	r.IsInServer = true
	r.Duel()
	r.CopyTables(b, 2000)
	r.Clock.Add((bottest.Day + 2*time.Second).Milliseconds())
	r.Seat("dart", "cy", "di")
	board, due := r.Board(), time.Now().Add(2*time.Second)
	first, _ := r.MoveOn(board)
	runInRealTime(b, r, fineTick)
	for move := first; move == first; move, _ = r.MoveOn(board) {
		time.Sleep(10 * time.Millisecond)
	}
	b.ReportMetric(time.Since(due).Seconds(), "s")
}

// BenchmarkIdleTables reports the share of a core that 20,000 relaxed tables take after an outage.
func BenchmarkIdleTables(b *testing.B) {
	for _, outage := range []time.Duration{10 * time.Minute, 7 * time.Hour} {
		b.Run(outage.String(), func(b *testing.B) {
			r := bottest.NewRoom(b)
			r.IsInServer = true
			r.Duel()
			r.CopyTables(b, 20_000)
			r.Restart(outage)
			runInRealTime(b, r, time.Second) // a finer clock would cost more than the bot does
			time.Sleep(5 * time.Second)
			before, _ := usage(b, os.Getpid())
			time.Sleep(20 * time.Second)
			after, _ := usage(b, os.Getpid())
			b.ReportMetric((after-before)/20e6*100, "%core")
		})
	}
}
