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

// taken returns a handler that waits for its turn.
func (t *turns) taken(handle chat.Handler) chat.Handler {
	busy := chat.Refuse("calc.busy")
	return func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
		if !t.line.TryAcquire(1) {
			return chat.Reply{}, busy
		}
		defer t.line.Release(1)
		if t.cores.Acquire(ctx, 1) != nil {
			return chat.Reply{}, busy
		}
		defer t.cores.Release(1)
		return handle(ctx, r)
	}
}
