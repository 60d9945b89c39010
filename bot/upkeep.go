package bot

import (
	"context"
	"sync"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	sweepEvery   = 500 * time.Millisecond
	sweepTimeout = 5 * time.Second
	purgeEvery   = time.Minute
)

// startUpkeep sweeps and purges in the background whenever ready allows. stop ends it, and waits for its edits.
func (a *app) startUpkeep(ctx context.Context, ready func() bool) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var work sync.WaitGroup
	work.Go(func() {
		var purged time.Time
		healthy := true
		for ticks := time.Tick(sweepEvery); ctx.Err() == nil; {
			if ready() {
				var err error
				chat.Guard(a.log, "upkeep", func() { err = a.upkeep(ctx, &work, &purged) })
				if err != nil && healthy && ctx.Err() == nil {
					a.log.Error("deadlines cannot be applied", "error", err)
				} else if err == nil && !healthy {
					a.log.Info("deadlines are applied again")
				}
				healthy = err == nil
			}
			select {
			case <-ticks:
			case <-ctx.Done():
			}
		}
	})
	return func() { cancel(); work.Wait() }
}

// upkeep repaints in the background, so that a slow edit holds up no other table.
func (a *app) upkeep(ctx context.Context, painters *sync.WaitGroup, purged *time.Time) error {
	lasting := context.WithoutCancel(ctx)
	ctx, cancel := context.WithTimeout(ctx, sweepTimeout)
	defer cancel()
	changed, err := a.tables.Sweep(ctx)
	for _, id := range changed {
		painters.Go(func() { chat.Guard(a.log, "repaint", func() { a.tables.Repaint(lasting, id) }) })
	}
	if now := a.tables.Now(); err == nil && now.Sub(*purged) >= purgeEvery {
		*purged = now
		return a.store.Write(ctx, func(tx *store.Tx) error { return tx.Purge(now) })
	}
	return err
}
