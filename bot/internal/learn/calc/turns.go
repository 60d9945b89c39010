package calc

import (
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"

	"github.com/starshot/starshot/bot/internal/chat"
)

// mostInLine is far fewer than a transport serves at once, so that those who wait here keep no other command out.
const mostInLine = 32

// turns leaves a core to everything else, however many puzzles of any cost are asked for.
type turns struct{ line, cores *semaphore.Weighted }

func newTurns() *turns {
	return &turns{semaphore.NewWeighted(mostInLine), semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)-1, 1)))}
}

// take waits for a turn, and then answers.
func (t *turns) take(ctx context.Context, answer func() (chat.Reply, error)) (chat.Reply, error) {
	busy := chat.Refuse("calc.busy")
	if !t.line.TryAcquire(1) {
		return chat.Reply{}, busy
	}
	defer t.line.Release(1)
	if t.cores.Acquire(ctx, 1) != nil {
		return chat.Reply{}, busy
	}
	defer t.cores.Release(1)
	return answer()
}
