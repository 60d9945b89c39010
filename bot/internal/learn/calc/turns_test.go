package calc

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
)

func TestAFloodLeavesACoreAndIsRefusedPastTheLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var working, refused atomic.Int64
		line := newTurns()
		work := func() (chat.Reply, error) { //nolint:unparam // take asks for this shape.
			if at := working.Add(1); at > int64(max(runtime.GOMAXPROCS(0)-1, 1)) {
				t.Errorf("%d work at once", at)
			}
			time.Sleep(time.Millisecond)
			working.Add(-1)
			return chat.Reply{}, nil
		}
		for _, extra := range []int{0, 1} {
			var all sync.WaitGroup
			for range mostInLine + extra {
				all.Go(func() {
					if _, err := line.take(t.Context(), work); err != nil {
						refused.Add(1)
					}
				})
			}
			all.Wait()
			if refused.Load() != int64(extra) {
				t.Errorf("%d of %d were refused", refused.Load(), mostInLine+extra)
			}
		}
	})
}
