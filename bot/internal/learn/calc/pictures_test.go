package calc

import (
	"log/slog"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
)

func TestARushGoesWithoutPictures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pictures := newPictureLimit(slog.New(slog.DiscardHandler))
		picture := &chat.Picture{Draw: func() ([]byte, error) { time.Sleep(7 * time.Millisecond); return nil, nil }}
		drawn := func(atOnce int) int {
			var count atomic.Int64
			var all sync.WaitGroup
			for range atOnce {
				all.Go(func() {
					var message chat.Message
					pictures.attach(picture, &message)
					count.Add(int64(len(message.Files)))
				})
			}
			all.Wait()
			return int(count.Load())
		}
		cores := runtime.GOMAXPROCS(0)
		inTime := 15 * cores // the last of these waits 98 ms
		if got := drawn(inTime); got != inTime || drawn(1) != 1 {
			t.Errorf("drew %d of %d, or none after them", got, inTime)
		}
		if got := drawn(inTime + 1); got != inTime || drawn(1) != 0 {
			t.Errorf("drew %d of %d, or one in the rest after them", got, inTime+1)
		}
		time.Sleep(restAfterFlood)
		if drawn(1) != 1 {
			t.Error("the rest does not end")
		}
	})
}
