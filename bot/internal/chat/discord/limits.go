package discord

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Discord bans an address after 10,000 answers of 401, 403 or 429 in ten minutes. Calls that can wait stop
// well before that, and all calls at a count that those already in flight cannot carry past it.
const (
	invalidForEdits, invalidForAll = 5000, 9000
	invalidMinutes                 = 11 // whole minutes that cover any ten
)

// rateLimits keeps every call of the process from running into a limit that Discord has told of.
type rateLimits struct {
	mu      sync.Mutex
	pauses  map[scope]time.Time
	invalid map[int64]int // by Unix minute
}

// scope is the calls that one limit covers.
type scope struct {
	limit limit
	name  string
}

// scopes lists what a call falls under. Cloudflare can ban one family of paths, such as webhooks, and leave the others.
func (k call) scopes() []scope {
	family, _, _ := strings.Cut(k.path, "/")
	scopes := []scope{{banLimit, family}, {routeLimit, k.method + " " + family + " " + k.bucket}}
	if k.byInteraction {
		return scopes
	}
	return append(scopes, scope{limit: globalLimit})
}

func heldBack(limit limit, wait time.Duration, cause string) *failure {
	return &failure{status: http.StatusTooManyRequests, cause: cause, limit: limit, retryAfter: wait, turnedAway: true}
}

// admit returns why a call must wait, or nil.
func (l *rateLimits) admit(k call) *failure {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	for _, s := range k.scopes() {
		if now.Before(l.pauses[s]) {
			return heldBack(s.limit, l.pauses[s].Sub(now), "held back by a rate limit")
		}
	}
	invalid := l.countInvalid(now)
	if invalid >= invalidForAll || invalid >= invalidForEdits && k.canWait {
		return heldBack(globalLimit, time.Minute, "held back, since Discord might ban this address for its refusals")
	}
	return nil
}

func (l *rateLimits) countInvalid(now time.Time) (total int) {
	maps.DeleteFunc(l.invalid, func(minute int64, _ int) bool { return minute <= now.Unix()/60-invalidMinutes })
	for _, count := range l.invalid {
		total += count
	}
	return total
}

// note learns from an answer, whose failure may be nil, and reports whether a ban began with it.
func (l *rateLimits) note(k call, header http.Header, f *failure) (isNewBan bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.pauses == nil {
		l.pauses = map[scope]time.Time{}
		l.invalid = map[int64]int{}
	}
	if header.Get("X-RateLimit-Remaining") == "0" {
		seconds, _ := strconv.ParseFloat(header.Get("X-RateLimit-Reset-After"), 64)
		l.pause(k, routeLimit, time.Duration(seconds*float64(time.Second)))
	}
	if f == nil {
		return false
	}
	isInvalid := slices.Contains(
		[]int{http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests}, f.status)
	if isInvalid && header.Get("X-RateLimit-Scope") != "shared" {
		l.invalid[time.Now().Unix()/60]++
	}
	return l.pause(k, f.limit, f.retryAfter) && f.limit == banLimit
}

// pause holds back the calls that share a limit with k, and reports whether they were free until now.
func (l *rateLimits) pause(k call, limit limit, length time.Duration) (isNew bool) {
	now := time.Now()
	maps.DeleteFunc(l.pauses, func(_ scope, until time.Time) bool { return !until.After(now) })
	for _, s := range k.scopes() {
		if s.limit == limit {
			isNew = l.pauses[s].IsZero()
			l.pauses[s] = now.Add(length)
		}
	}
	return isNew
}

// Ban returns an error that is ErrBanned for as long as Discord bans any of the bot's calls, and otherwise nil.
func (c *Client) Ban() error {
	c.limits.mu.Lock()
	defer c.limits.mu.Unlock()
	for s, until := range c.limits.pauses {
		if s.limit == banLimit && time.Now().Before(until) {
			return heldBack(banLimit, time.Until(until), "")
		}
	}
	return nil
}

const (
	// CallGap makes 43 calls a second, which leaves room within the 50 that the channel routes share.
	CallGap = 23 * time.Millisecond
	// slotsAhead is how many calls of one copy hold a slot while they wait, so that one that gives up wastes few.
	slotsAhead = 8
)

// Slots hands out the moments for calls to channels, to all copies of the bot.
type Slots interface {
	NextSlot(ctx context.Context, now time.Time, gap time.Duration) (time.Time, error)
}

func (c *Client) awaitSlot(ctx context.Context) error {
	if err := c.awaitingSlots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.awaitingSlots.Release(1)
	slot, err := c.Slots.NextSlot(ctx, time.Now(), CallGap)
	if err == nil && !sleep(ctx, time.Until(slot)) {
		return ctx.Err()
	}
	return err
}
