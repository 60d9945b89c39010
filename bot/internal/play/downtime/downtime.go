// Package downtime knows when the players of a table could not have moved, so that such time does not count against a round.
// It is one process's own record, and is not stored.
package downtime

import (
	"slices"
	"sync"
	"time"
)

const (
	// longestSilence between two uses of the database. More means that the process was frozen or cut off.
	longestSilence = 10 * time.Second
	// memory is how long an outage is remembered, which is past the end of any round that it touched.
	memory = 2 * time.Hour
)

// Gateway is a transport whose presses arrive on shards that can fail apart.
type Gateway interface {
	// ShardOf returns the shard of a group. A group that is its own channel is a DM.
	ShardOf(group, channel string) int
	// Probe asks Discord for a sign of life on a shard. It does not wait, and may be called at any rate.
	Probe(shard int)
}

// Round is a deadline, and where its players are.
type Round struct {
	Group, Channel string
	Due            time.Time
	Length         time.Duration
	// Settled is the time up to which Due includes all delays. It may be zero, or of an earlier round.
	Settled time.Time
	// Grace, if set, is all that a round is sure to get after a start, in place of its whole length.
	Grace time.Duration
}

// CountsFrom is when the round's clock last started.
func (r Round) CountsFrom() time.Time {
	if start := r.Due.Add(-r.Length); start.After(r.Settled) {
		return start
	}
	return r.Settled
}

type span struct{ from, to time.Time }

// history is the outages of one shard, or of the database.
type history struct {
	past      []span
	downSince time.Time // zero while it is up
	lastSeen  time.Time
}

func (h *history) down(since time.Time) {
	if h.downSince.IsZero() {
		h.downSince = since
	}
}

func (h *history) up(now time.Time) {
	if !h.downSince.IsZero() {
		h.past = slices.DeleteFunc(h.past, func(s span) bool { return now.Sub(s.to) > memory })
		h.past, h.downSince = append(h.past, span{h.downSince, now}), time.Time{}
	}
	h.lastSeen = now
}

// Ledger is the record. Until Listen it takes every round to be held up.
type Ledger struct {
	now func() time.Time

	mu       sync.Mutex
	gateway  Gateway // nil if presses arrive directly
	shards   []history
	started  []time.Time // when each shard was first heard
	database history
}

// NewLedger returns an empty ledger.
func NewLedger(now func() time.Time) *Ledger { return &Ledger{now: now} }

// Listen notes that presses will arrive on so many shards, each once it has been Heard.
func (l *Ledger) Listen(gateway Gateway, shards int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.gateway, l.shards, l.started = gateway, make([]history, shards), make([]time.Time, shards)
}

// ListenDirectly notes that presses arrive from now on, with no connection that could fail unseen. They count as shard 0.
func (l *Ledger) ListenDirectly() {
	l.Listen(nil, 1)
	l.Heard(0)
}

// Heard notes that something has just come from Discord on a shard.
func (l *Ledger) Heard(shard int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.shards[shard].up(l.now()); l.started[shard].IsZero() {
		l.started[shard] = l.now()
	}
}

// Lost notes that a shard's connection has ended. One that went silent was lost when it was last heard.
func (l *Ledger) Lost(shard int, wentSilent bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	since := l.now()
	if wentSilent {
		since = l.shards[shard].lastSeen
	}
	l.shards[shard].down(since)
}

// IsHearing reports whether every shard is connected.
func (l *Ledger) IsHearing() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.shards) > 0 && !slices.ContainsFunc(l.shards, func(h history) bool { return h.lastSeen.IsZero() || !h.downSince.IsZero() })
}

// Reached notes whether the database has just served. Call it more often than every ten seconds.
func (l *Ledger) Reached(served bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now, h := l.now(), &l.database
	if l.noticeSilence(now); served {
		h.up(now)
	} else {
		h.down(now)
	}
}

func (l *Ledger) noticeSilence(now time.Time) {
	if h := &l.database; !h.lastSeen.IsZero() && now.Sub(h.lastSeen) > longestSilence {
		h.down(h.lastSeen)
	}
}

// IsDatabaseDown reports whether the last use of the database failed.
func (l *Ledger) IsDatabaseDown() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return !l.database.downSince.IsZero()
}

func (l *Ledger) shardOf(r Round) int {
	if l.gateway == nil {
		return 0
	}
	return l.gateway.ShardOf(r.Group, r.Channel)
}

// Deadline is when a round will have had its whole length, if nothing more goes wrong.
func (l *Ledger) Deadline(r Round) time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.shards) == 0 {
		return r.Due
	}
	return l.deadline(r, l.shardOf(r))
}

// Settle returns a round whose Due includes all delays until now: the outages, and a time for which it
// has just been hidden. Where those overlap, they count once.
func (l *Ledger) Settle(r Round, hidden time.Duration) Round {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	delays := []span{{now.Add(-hidden), now}}
	if len(l.shards) == 0 {
		r.Due, r.Settled = delayed(r.Due, r.CountsFrom(), delays), now
		return r
	}
	shard := l.shardOf(r)
	l.noticeSilence(now)
	for _, since := range []time.Time{l.shards[shard].downSince, l.database.downSince} {
		if !since.IsZero() {
			delays = append(delays, span{since, now})
		}
	}
	r.Due, r.Settled = l.deadline(r, shard, delays...), now
	return r
}

// deadline delays a round by the outages that fall into it. What happened before this
// process started is unknown, so a round that is older gets its whole length again.
func (l *Ledger) deadline(r Round, shard int, more ...span) time.Time {
	due, counted := r.Due, r.CountsFrom()
	if started := l.started[shard]; r.Grace > 0 {
		if earliest := started.Round(0).Add(r.Grace); earliest.After(due) {
			due, counted = earliest, started
		}
	} else if started.After(counted) {
		due, counted = started.Add(r.Length), started
	}
	return delayed(due, counted, slices.Concat(l.shards[shard].past, l.database.past, more))
}

// delayed moves a deadline by the outages since the time already counted. It reorders them.
func delayed(due, counted time.Time, outages []span) time.Time {
	outages = slices.DeleteFunc(outages, func(s span) bool { return !s.to.After(counted) })
	slices.SortFunc(outages, func(a, b span) int { return a.from.Compare(b.from) })
	for _, outage := range outages {
		if !outage.from.Before(due) {
			break
		}
		if outage.from.After(counted) {
			counted = outage.from
		}
		if outage.to.After(counted) {
			due, counted = due.Add(outage.to.Sub(counted)), outage.to
		}
	}
	return due
}

// HasRunOut reports whether a round has had its time, and Discord has been heard since. If only that is missing, it probes.
func (l *Ledger) HasRunOut(r Round) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	if len(l.shards) == 0 || now.Before(r.Due) {
		return false
	}
	shard := l.shardOf(r)
	line, deadline := &l.shards[shard], l.deadline(r, shard)
	switch {
	case now.Before(deadline), line.lastSeen.IsZero(), !line.downSince.IsZero(),
		!l.database.downSince.IsZero(), now.Sub(l.database.lastSeen) > longestSilence:
		return false
	case l.gateway != nil && line.lastSeen.Before(deadline):
		l.gateway.Probe(shard)
		return false
	}
	return true
}
