package bot

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	sweepEvery   = 500 * time.Millisecond
	sweepTimeout = 5 * time.Second
	renameEvery  = 5 * time.Second
	purgeEvery   = time.Minute
	postEvery    = 5 * time.Second
)

// startUpkeep sweeps and purges in the background whenever ready allows. stop ends it, and waits for its edits.
func (a *app) startUpkeep(ctx context.Context, ready func() bool) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var work sync.WaitGroup
	every := func(interval time.Duration, name string, turn func()) {
		work.Go(func() {
			for ticks := time.Tick(interval); ctx.Err() == nil; {
				if ready() {
					chat.Guard(a.log, name, turn)
				}
				select {
				case <-ticks:
				case <-ctx.Done():
				}
			}
		})
	}
	var last chores
	healthy := true
	every(sweepEvery, "upkeep", func() {
		err := a.upkeep(ctx, &last)
		if err != nil && healthy && ctx.Err() == nil {
			a.log.Error("the database fails, so deadlines wait", "error", err)
		} else if err == nil && !healthy {
			a.log.Info("the database serves again")
		}
		healthy = err == nil
	})
	// Posts wait for Discord, so they run beside the upkeep, and hold up no deadline.
	var mornings chore
	every(postEvery, "morning posts", func() { mornings.note(a.log, "morning posts", a.tables.Now(), a.mornings.PostDue(ctx)) })
	var relaxed relaxedChores
	every(sweepEvery, "posting", func() { a.tendRelaxed(ctx, &relaxed) })
	return func() { cancel(); work.Wait(); a.painter.Stop() }
}

// chores are the rarer ones, on which no deadline depends.
type chores struct{ purge, rename chore }

type chore struct {
	tried     time.Time
	isFailing bool
}

// note logs only a change, so that a lasting fault takes one line.
func (c *chore) note(log *slog.Logger, name string, now time.Time, err error) {
	switch {
	case errors.Is(err, context.Canceled): // the bot is stopping
		return
	case err != nil && !c.isFailing:
		log.Error("a chore fails", "chore", name, "error", err)
	case err == nil && c.isFailing:
		log.Info("a chore works again", "chore", name)
	}
	c.tried, c.isFailing = now, err != nil
}

// upkeep is one turn, the most urgent work first. Edits go to the painter, so that a slow one holds up no deadline.
func (a *app) upkeep(ctx context.Context, last *chores) error {
	ctx, cancel := context.WithTimeout(ctx, sweepTimeout)
	defer cancel()
	for _, sweep := range []func(context.Context) ([]store.Subject, error){a.tables.Sweep, a.nights.Sweep} {
		changed, err := sweep(ctx)
		if a.painter.RefreshLater(changed...); err != nil {
			return err
		}
	}
	err := errors.Join(a.painter.Mend(ctx), a.store.Scrub(ctx))
	now := a.tables.Now()
	if now.Sub(last.purge.tried) >= purgeEvery {
		last.purge.note(a.log, "purge", now, a.store.Write(ctx, func(tx *store.Tx) error { return tx.Purge(now) }))
	}
	if now.Sub(last.rename.tried) >= renameEvery || a.names.HasBacklog() && !last.rename.isFailing {
		last.rename.note(a.log, "rename", now, a.names.Save(ctx, a.store))
	}
	return err
}
