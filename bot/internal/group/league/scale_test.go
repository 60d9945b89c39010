package league_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// BenchmarkWeeklyRace is /leaderboard and /stats in a server where 2,000 people score each week,
// for one who always wins.
func BenchmarkWeeklyRace(b *testing.B) {
	for _, weeks := range []int{2, 100} {
		r := bottest.NewRoom(b)
		r.Command("ann", "daily")
		storetest.Exec(b, storetest.Open(b, r.Options.Database),
			fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d)
			INSERT INTO week_points (group_id, week, user_id, name, points)
			SELECT 'server', %d - i / 2000 * 7, 'id-of-' || (i %% 2000), 'name', 1 + i %% 2000 %% 63 FROM n`,
				2000*weeks, groupdb.Day(r.Now().Unix()/86400).Monday()))
		for range weeks {
			r.Idle(time.Minute) // which settles a week
		}
		for _, command := range []string{"leaderboard", "stats"} {
			b.Run(fmt.Sprint(command, "/", weeks), func(b *testing.B) {
				for b.Loop() {
					r.Serve("62", chat.Request{Kind: chat.Typed, Command: command})
				}
			})
		}
	}
}

// BenchmarkResults fills the database with finished games of two, in groups of 50 people and 500 games.
func BenchmarkResults(b *testing.B) {
	for _, results := range []int{100_000, 1_000_000} {
		r := bottest.NewRoom(b)
		r.Seat("dart", "7", "8")
		r.Resign("7")
		db := storetest.Open(b, r.Options.Database)
		counting := storetest.Counting(results / 2)
		for _, statement := range []string{
			`INSERT INTO game_tables (id, game, group_id, channel_id, language, opened_at,
				changed_at, version, phase, host_id, due_at, round_ms, state, match_json)
				SELECT 't' || i, game, 'g' || (i / 500), 'c', language, i, i, version,
				phase, NULL, NULL, round_ms, state, match_json FROM n, game_tables`,
			`INSERT INTO seats SELECT 't' || i, s, 'id-of-' || (i / 500 * 50 + (i + s) % 50), 'name'
				FROM n, (SELECT 0 AS s UNION SELECT 1) AS two`,
			`INSERT INTO standings SELECT 'g' || (i / 500), 'dart', 'id-of-' || (i / 500 * 50 + i % 50), 'name',
				1400 + i % 50, 80, 0.06, 20, 10, 900, ` + fmt.Sprint(r.Now().UnixMilli()) + ` FROM n WHERE i % 500 < 50`,
			`INSERT INTO rivalries SELECT 'id-of-' || (i / 500 * 50 + i % 50),
				'id-of-' || (i / 500 * 50 + i % 50 + 1), 'g' || (i / 500), 'dart', 5, 0, 5 FROM n WHERE i % 500 < 50`,
		} {
			storetest.Exec(b, db, counting+statement)
		}
		r.Group = "g0"
		r.Has(r.Command("7", "stats", "8"), "won 10 of 20", "5 won")
		r.Pass(time.Minute)
		for name, work := range map[string]func(){
			"leaderboard": func() {
				r.Serve("7", chat.Request{Kind: chat.Typed, Command: "leaderboard", Options: map[string]string{"game": "dart"}})
			},
			"stats": func() { r.Serve("7", chat.Request{Kind: chat.Typed, Command: "stats", Named: r.Person("8")}) },
			"jobs":  func() { r.Idle(0) },
		} {
			b.Run(fmt.Sprint(name, "/", results), func(b *testing.B) {
				for b.Loop() {
					work()
				}
			})
		}
	}
}
