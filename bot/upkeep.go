package bot

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	sweepEvery   = 500 * time.Millisecond
	sweepTimeout = 5 * time.Second
	mendEvery    = 10 * time.Second
	purgeEvery   = time.Minute
)

// startUpkeep sweeps and purges in the background whenever ready allows. stop ends it, and waits for its edits.
func (a *app) startUpkeep(ctx context.Context, ready func() bool) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var work sync.WaitGroup
	work.Go(func() {
		var last chores
		healthy := true
		for ticks := time.Tick(sweepEvery); ctx.Err() == nil; {
			if ready() {
				var err error
				chat.Guard(a.log, "upkeep", func() { err = a.upkeep(ctx, &work, &last) })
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

// chores remembers when the rarer jobs of the upkeep last ran.
type chores struct{ mended, purged time.Time }

// upkeep repaints in the background, so that a slow edit holds up no other table.
func (a *app) upkeep(ctx context.Context, painters *sync.WaitGroup, last *chores) error {
	lasting, now := context.WithoutCancel(ctx), a.tables.Now()
	ctx, cancel := context.WithTimeout(ctx, sweepTimeout)
	defer cancel()
	behind, err := a.tables.Sweep(ctx)
	if now.Sub(last.mended) >= mendEvery {
		lagging, failure := a.tables.Lagging(ctx)
		behind, err, last.mended = append(behind, lagging...), errors.Join(err, failure), now
	}
	for _, id := range behind {
		painters.Go(func() { chat.Guard(a.log, "repaint", func() { a.tables.Repaint(lasting, id) }) })
	}
	if now.Sub(last.purged) >= purgeEvery {
		err, last.purged = errors.Join(err, a.store.Write(ctx, func(tx *store.Tx) error { return tx.Purge(now) })), now
	}
	return err
}
