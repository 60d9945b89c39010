package app

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/starshot/starshot/bot/internal/chat"
	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/schedule"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	sweepEvery   = 500 * time.Millisecond
	sweepTimeout = 5 * time.Second
	renameEvery  = 5 * time.Second
	purgeEvery   = time.Minute
)

// StartUpkeep sweeps and purges in the background whenever ready allows. stop ends it, and waits for its edits.
func (a *App) StartUpkeep(ctx context.Context, ready func() bool) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var work sync.WaitGroup
	every := func(interval time.Duration, name string, turn func()) {
		work.Go(func() {
			for ticks := time.Tick(interval); ctx.Err() == nil; {
				if ready() {
					chat.Guard(a.Log, name, turn)
				}
				select {
				case <-ticks:
				case <-ctx.Done():
				}
			}
		})
	}
	healthy := true
	every(sweepEvery, "upkeep", func() {
		err := a.Upkeep(ctx)
		if err != nil && healthy && ctx.Err() == nil {
			a.Log.Error("the database fails, so deadlines wait", "error", err)
		} else if err == nil && !healthy {
			a.Log.Info("the database serves again")
		}
		healthy = err == nil
	})
	// Posts wait for Discord, so they run beside the upkeep, and hold up no deadline.
	work.Go(func() { a.MorningJobs().Run(ctx, ready) })
	every(sweepEvery, "posting", func() { a.TendRelaxed(ctx) })
	return func() { cancel(); work.Wait(); a.Painter.Stop() }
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

// Upkeep is one turn, the most urgent work first. Edits go to the painter, so that a slow one holds up no deadline.
func (a *App) Upkeep(ctx context.Context) error {
	last := &a.chores
	ctx, cancel := context.WithTimeout(ctx, sweepTimeout)
	defer cancel()
	for _, sweep := range []func(context.Context) ([]repaint.Request, error){a.Tables.Sweep, a.Nights.Sweep} {
		changed, err := sweep(ctx)
		if a.Painter.Refresh(changed...); err != nil {
			return err
		}
	}
	err := errors.Join(a.Painter.Mend(ctx), a.Store.Scrub(ctx))
	now := a.Tables.Now()
	if now.Sub(last.purge.tried) >= purgeEvery {
		last.purge.note(a.Log, "purge", now, a.Store.Write(ctx, func(tx *store.Tx) error {
			return errors.Join(tx.Purge(now), playdb.Tx{Tx: tx}.Purge(now), groupdb.Tx{Tx: tx}.Purge(now))
		}))
	}
	if now.Sub(last.rename.tried) >= renameEvery || a.Names.HasBacklog() && !last.rename.isFailing {
		last.rename.note(a.Log, "rename", now, a.Names.Save(ctx, groupdb.DB{Store: a.Store}))
	}
	return err
}

// MorningJobs begins each group's morning, and sends its post.
func (a *App) MorningJobs() *schedule.Scheduler {
	posts := a.outbox.Job("slow posts", true, 40)
	posts.Every = sweepEvery
	mornings := schedule.Job{Name: "mornings", Every: sweepEvery, Due: a.dailies.DueMornings, Do: a.dailies.BeginMorning, AtOnce: 2}
	return schedule.New(a.Log, a.Tables.Now, mornings, posts)
}
