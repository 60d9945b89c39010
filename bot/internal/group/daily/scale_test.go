package daily_test

import (
	"fmt"
	"testing"

	"github.com/starshot/starshot/bot/internal/bottest"
	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store/storetest"
)

// BenchmarkGroupDay is /daily in a server of 2,000 daily players.
func BenchmarkGroupDay(b *testing.B) {
	for _, days := range []int{2, 200} {
		r := bottest.NewRoom(b)
		r.Command("ann", "daily")
		db, today := storetest.Open(b, r.Options.Database), r.Now().Unix()/86400
		counting := storetest.Counting(2000 * days)
		storetest.Exec(b, db,
			counting+fmt.Sprintf(`INSERT INTO visits SELECT 'server', %d - i / 2000, 'p' || (i %% 2000), 'name' FROM n`, today))
		storetest.Exec(b, db, counting+
			fmt.Sprintf(`INSERT INTO attempts SELECT 'p' || (i %% 2000), %d - i / 2000, 'dart', 1, 1, '', NULL
				FROM n`, today))
		b.Run(fmt.Sprint(days), func(b *testing.B) {
			for b.Loop() {
				r.Serve("ann", chat.Request{Kind: chat.Typed, Command: "daily"})
			}
		})
	}
}
