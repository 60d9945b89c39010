package app

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/starshot/starshot/bot/internal/group/groupdb"
	"github.com/starshot/starshot/bot/internal/group/league"
	"github.com/starshot/starshot/bot/internal/learn/study"
	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/schedule"
	"github.com/starshot/starshot/bot/internal/store"
)

const often = 500 * time.Millisecond

// jobs is all work that falls due. Slow transactions go one at a time, which leaves the database to the presses.
func (a *App) jobs() []schedule.Job {
	passed := a.Contact.Passed
	handleTable := a.refreshing(a.Tables.HandleDue)
	inStudy := league.NameKeeper{HasOtherName: study.HasOtherName, Rename: a.studies.Rename}
	rename := func(ctx context.Context) error { return a.names.Save(ctx, a.Settings.Store, inStudy) }
	return []schedule.Job{
		{Name: "contact", Every: often, Task: a.Contact.Record},
		{Name: "live deadlines", Every: often, Due: passed(playdb.Tx.DueLiveTables), Do: handleTable, AtOnce: 4},
		{Name: "nights", Every: often, Due: passed(playdb.Tx.DueNights), Do: a.refreshing(a.nights.HandleDue), AtOnce: 2},
		{Name: "relaxed deadlines", Every: often, Due: passed(playdb.Tx.DueRelaxedTables), Do: handleTable, AtOnce: 1},
		{Name: "reminders", Every: often, Due: passed(playdb.Tx.DueReminders), Do: handleTable, AtOnce: 1},
		{Name: "mornings", Every: often, Due: a.dailies.DueMornings, Do: a.dailies.BeginMorning, AtOnce: 1},
		{Name: "study sets", Every: often, Due: a.studies.Due, Do: a.refreshing(a.studies.HandleDue), AtOnce: 1},
		{Name: "edits", Every: often, Task: a.Repainter.RetryBehind},
		{Name: "live posts", Every: often, Due: a.outbox.Due(false), Do: a.outbox.Send, AtOnce: 16},
		{Name: "slow posts", Every: often, Due: a.outbox.Due(true), Do: a.outbox.Send, AtOnce: 32},
		{Name: "scrub", Every: often, Task: a.Store.Scrub},
		{Name: "names", Every: 5 * time.Second, Task: rename},
		{Name: "purge", Every: time.Minute, Task: a.purge},
	}
}

// StartJobs runs them in the background whenever isReady allows. stop ends them, and waits for their edits.
func (a *App) StartJobs(ctx context.Context, isReady func() bool) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { a.Jobs.Run(ctx, isReady) })
	return func() {
		cancel()
		running.Wait()
		a.Repainter.Stop()
	}
}

// refreshing leaves a job's edits to the repainter, so that a slow one holds up no deadline.
func (a *App) refreshing(
	handle func(context.Context, string) ([]repaint.Request, error),
) func(context.Context, string) error {
	return func(ctx context.Context, id string) error {
		behind, err := handle(ctx, id)
		a.Repainter.Refresh(behind...)
		return err
	}
}

func (a *App) purge(ctx context.Context) error {
	return a.Store.Write(ctx, func(tx *store.Tx) error {
		now := a.Now()
		group := groupdb.Tx{Tx: tx}
		return errors.Join(tx.Purge(now), playdb.Tx{Tx: tx}.Purge(now), group.Purge(now), group.SettleWeeks(now),
			study.Purge(tx, now))
	})
}
