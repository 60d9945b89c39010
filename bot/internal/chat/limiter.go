package chat

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const smallestSweep = 1024

// Limiter allows each person a number of requests a minute.
type Limiter struct {
	perMinute int
	now       func() time.Time

	mu      sync.Mutex
	people  map[string]*rate.Limiter
	sweepAt int
}

// NewLimiter returns a limiter. With a limit of 0 it allows everything.
func NewLimiter(perMinute int, now func() time.Time) *Limiter {
	return &Limiter{perMinute: perMinute, now: now, people: map[string]*rate.Limiter{}}
}

// allow counts a request, and reports whether it may go on.
func (l *Limiter) allow(person string) bool {
	if l.perMinute == 0 {
		return true
	}
	now := l.now()
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.people) >= l.sweepAt {
		// A full bucket is the same as none, so memory follows the people who are active.
		maps.DeleteFunc(l.people, func(_ string, bucket *rate.Limiter) bool {
			return bucket.TokensAt(now) >= float64(l.perMinute)
		})
		l.sweepAt = max(2*len(l.people), smallestSweep)
	}
	if l.people[person] == nil {
		l.people[person] = rate.NewLimiter(rate.Limit(l.perMinute)/60, l.perMinute)
	}
	return l.people[person].AllowN(now, 1)
}
