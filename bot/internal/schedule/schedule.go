// Package schedule runs all work that falls due. Jobs run side by side, each with a bound
// of its own, so a backlog of slow work never stands in the way of live work.
package schedule

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/starshot/starshot/bot/internal/store"
)

const (
	batch   = 200
	timeout = time.Minute
	// setAsideFor is how long an item is left alone after it has failed by itself.
	setAsideFor = 30 * time.Second
)

// Job is one kind of work. It has either a Task, or Due and Do.
type Job struct {
	Name  string
	Every time.Duration
	Task  func(ctx context.Context) error
	// Due lists the items that are due, the earliest first.
	Due func(ctx context.Context, limit int) ([]string, error)
	// Do deals with one item. It may be given one that has been dealt with, by this copy of the bot or another.
	Do     func(ctx context.Context, item string) error
	AtOnce int
}

// Scheduler runs jobs.
type Scheduler struct{ runners []*runner }

type runner struct {
	Job
	log       *slog.Logger
	now       func() time.Time
	items     errgroup.Group
	ran       time.Time
	isFailing bool

	mu       sync.Mutex
	setAside map[string]time.Time
}

// New returns a scheduler that has not started.
func New(log *slog.Logger, now func() time.Time, jobs ...Job) *Scheduler {
	s := &Scheduler{}
	for _, job := range jobs {
		r := &runner{Job: job, log: log, now: now, setAside: map[string]time.Time{}}
		r.items.SetLimit(max(job.AtOnce, 1))
		s.runners = append(s.runners, r)
	}
	return s
}

// Run runs each job at its interval, whenever isReady allows, until ctx ends and the work in hand is done.
func (s *Scheduler) Run(ctx context.Context, isReady func() bool) {
	var all sync.WaitGroup
	for _, r := range s.runners {
		all.Go(func() {
			for ticks := time.Tick(r.Every); ctx.Err() == nil; {
				if isReady() {
					r.turn(ctx)
				}
				select {
				case <-ticks:
				case <-ctx.Done():
				}
			}
			_ = r.items.Wait()
		})
	}
	all.Wait()
}

// Step is Run for a clock that a test moves: it gives each job whose interval has passed one turn, in order.
// Items go one at a time, since one that finds another's lock is left for the next turn.
func (s *Scheduler) Step(ctx context.Context, afterEach func()) {
	for _, r := range s.runners {
		if r.Every < time.Second || r.now().Sub(r.ran).Abs() >= r.Every {
			r.ran = r.now()
			r.items.SetLimit(1)
			r.turn(ctx)
			_ = r.items.Wait()
			afterEach()
		}
	}
}

// turn logs only a change, so that a lasting fault takes one line.
func (r *runner) turn(ctx context.Context) {
	err := r.startDue(ctx)
	switch {
	case ctx.Err() != nil:
	case err != nil && !r.isFailing:
		r.log.Error("a job fails", "job", r.Name, "error", err)
	case err == nil && r.isFailing:
		r.log.Info("a job works again", "job", r.Name)
	}
	r.isFailing = err != nil
}

// startDue goes on for as long as Due has new items, so that a backlog does not wait for the interval.
func (r *runner) startDue(ctx context.Context) error {
	if r.Task != nil {
		return guarded(ctx, r.Task)
	}
	skipped := r.stillSetAside()
	limit := batch + len(skipped)
	for hasMore := true; hasMore && ctx.Err() == nil; {
		var due []string
		err := guarded(ctx, func(ctx context.Context) (err error) {
			due, err = r.Due(ctx, limit)
			return err
		})
		if err != nil {
			return err
		}
		hasMore = false
		for _, item := range due {
			if _, isSkipped := skipped[item]; !isSkipped && ctx.Err() == nil {
				skipped[item] = r.now()
				hasMore = len(due) == limit
				r.items.Go(func() error { return r.do(ctx, item) })
			}
		}
	}
	return nil
}

// do sets an item aside unless the whole database is at fault, which Due or another job reports.
func (r *runner) do(ctx context.Context, item string) error {
	err := guarded(ctx, func(ctx context.Context) error { return r.Do(ctx, item) })
	if err != nil && !store.IsOutage(err) && ctx.Err() == nil {
		r.log.Error("an item fails, so it is set aside", "job", r.Name, "item", item, "for", setAsideFor, "error", err)
		r.mu.Lock()
		defer r.mu.Unlock()
		r.setAside[item] = r.now()
	}
	return nil
}

func (r *runner) stillSetAside() map[string]time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.setAside, func(_ string, since time.Time) bool { return r.now().Sub(since) >= setAsideFor })
	return maps.Clone(r.setAside)
}

// guarded bounds work's time, and turns its panic into an error.
func guarded(ctx context.Context, work func(context.Context) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work(ctx)
}
