// Package quarantine keeps a sweep from stumbling over the same thing again and again.
package quarantine

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"sync"
	"time"

	"github.com/starshot/starshot/bot/internal/repaint"
	"github.com/starshot/starshot/bot/internal/store"
)

// length is how long something is left alone after its deadline could not be applied.
const length = 30 * time.Second

// List is what has been set aside, and since when. The zero List is ready.
type List struct {
	mu    sync.Mutex
	since map[repaint.Subject]time.Time
}

// Try runs work, unless its subject is set aside, which a panic or an error of its own brings about.
// It returns only an outage, which is of the whole database.
func (l *List) Try(ctx context.Context, log *slog.Logger, subject repaint.Subject, now time.Time, work func() error) error {
	if l.has(subject, now) {
		return nil
	}
	err := recovering(work)
	if store.IsOutage(err) {
		return err
	} else if err != nil && ctx.Err() == nil {
		log.Error("a deadline cannot be applied, so it is set aside", "subject", subject, "for", length, "error", err)
		l.add(subject, now)
	}
	return nil
}

func recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

func (l *List) add(subject repaint.Subject, now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.since == nil {
		l.since = map[repaint.Subject]time.Time{}
	}
	maps.DeleteFunc(l.since, func(_ repaint.Subject, since time.Time) bool { return now.Sub(since) >= length })
	l.since[subject] = now
}

func (l *List) has(subject repaint.Subject, now time.Time) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return now.Sub(l.since[subject]) < length
}
