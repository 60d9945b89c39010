package calc

import (
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
)

func TestARushGoesWithoutPictures(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		easel := NewEasel(slog.New(slog.DiscardHandler), time.Now)
		picture := &chat.Picture{Draw: func() ([]byte, error) { time.Sleep(10 * time.Millisecond); return nil, nil }}
		drawn := func(atOnce int) int {
			var count atomic.Int64
			var all sync.WaitGroup
			for range atOnce {
				all.Go(func() {
					var message chat.Message
					easel.attach(picture, &message)
					count.Add(int64(len(message.Files)))
				})
			}
			all.Wait()
			return int(count.Load())
		}
		usual, rush := drawn(16), drawn(100*cap(easel.cores))
		if time.Sleep(restAfterRush); usual != 16 || rush > cap(easel.cores) || drawn(1) != 1 {
			t.Errorf("drew %d of 16, and %d in a rush", usual, rush)
		}
	})
}
