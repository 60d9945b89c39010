package table

import (
	"sync"
	"time"
)

// longestSilence between two sweeps that reach the database. More means that the process was frozen or cut off.
const longestSilence = 10 * time.Second

// Uptime knows for how long this process has been able to hear presses and reach
// the database. A deadline is enforced only after a whole round of that, so
// that downtime never counts as a missed round. The zero Uptime is down.
type Uptime struct {
	mu          sync.Mutex
	hearing     bool
	since       time.Time
	lastReached time.Time
}

// Hear notes whether presses can arrive.
func (u *Uptime) Hear(hearing bool, now time.Time) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if hearing != u.hearing {
		u.hearing, u.since = hearing, now
	}
}

// Hearing reports whether presses can arrive.
func (u *Uptime) Hearing() bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.hearing
}

// Reach notes whether the database has just served.
func (u *Uptime) Reach(reached bool, now time.Time) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if !reached || now.Sub(u.lastReached) > longestSilence {
		u.since = now
	}
	u.lastReached = now
}

// lasted returns the time since the last outage.
func (u *Uptime) lasted(now time.Time) time.Duration {
	u.mu.Lock()
	defer u.mu.Unlock()
	if !u.hearing || now.Sub(u.lastReached) > longestSilence {
		return 0
	}
	return now.Sub(u.since)
}

// deadline returns when this process will enforce a deadline, if it stays up.
func (u *Uptime) deadline(due time.Time, round time.Duration) time.Time {
	u.mu.Lock()
	defer u.mu.Unlock()
	if earliest := u.since.Add(round); earliest.After(due) {
		return earliest
	}
	return due
}
