package calc

import (
	"context"
	"log/slog"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/starshot/starshot/bot/internal/chat"
)

const (
	// longestWait for a free core tells a flood from a few requests at once.
	longestWait = 100 * time.Millisecond
	// restAfterFlood leaves the cores to the answers for as long as a flood keeps coming back.
	restAfterFlood = 2 * time.Second
)

// pictureLimit lets each core draw one picture at a time. In a flood it leaves pictures out, as the text stands alone.
type pictureLimit struct {
	log       *slog.Logger
	cores     *semaphore.Weighted
	restUntil atomic.Pointer[time.Time]
}

func newPictureLimit(log *slog.Logger) *pictureLimit {
	return &pictureLimit{log: log, cores: semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))}
}

func (l *pictureLimit) attach(picture *chat.Picture, message *chat.Message) {
	if until := l.restUntil.Load(); picture == nil || until != nil && time.Now().Before(*until) {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), longestWait)
	defer cancel()
	if l.cores.Acquire(ctx, 1) != nil {
		l.restUntil.Store(new(time.Now().Add(restAfterFlood)))
		return
	}
	defer l.cores.Release(1)
	picture.AttachTo(message, l.log)
}
