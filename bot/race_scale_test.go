package bot

import (
	"fmt"
	"testing"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// BenchmarkWeeklyRace is /leaderboard and /stats in a server where 2,000 people score each week.
func BenchmarkWeeklyRace(b *testing.B) {
	for _, weeks := range []int{2, 100} {
		r := newRoom(b)
		r.command("ann", "daily")
		storetest.Exec(b, storetest.Open(b, r.options.Database), fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d)
			INSERT INTO week_points SELECT 'server', %d - i / 2000 * 7, 'id-of-' || (i %% 2000), 'name', 1 + i %% 2000 %% 63 FROM n`,
			2000*weeks, store.Day(r.now().Unix()/86400).Monday()))
		for _, command := range []string{"leaderboard", "stats"} {
			b.Run(fmt.Sprint(command, "/", weeks), func(b *testing.B) {
				for b.Loop() {
					r.serve("30", chat.Request{Kind: chat.Typed, Command: command})
				}
			})
		}
	}
}
