package discord

import (
	"maps"
	"net/http"
	"sync"
	"time"
)

// Discord bans an address after 10,000 answers of 401, 403 or 429 in ten minutes. The gate stops edits
// well before that, and all calls at a count that those already in flight cannot carry past it.
const (
	invalidForEdits, invalidForAll = 5000, 9000
	invalidMinutes                 = 11 // whole minutes that cover any ten
)

// gate knows Discord's limits, and keeps every call of the process from running into one that is known.
type gate struct {
	mu          sync.Mutex
	bannedUntil time.Time
	globalUntil time.Time            // of the calls that need the bot's token
	routes      map[string]time.Time // by a call's bucket
	invalid     map[int64]int        // by Unix minute
}

// admit returns why a call must wait, or nil.
func (g *gate) admit(k call) *failure {
	g.mu.Lock()
	defer g.mu.Unlock()
	now := time.Now()
	held := func(until time.Time, limit limit, cause string) *failure {
		return &failure{status: http.StatusTooManyRequests, cause: cause, limit: limit, retryAfter: until.Sub(now), turnedAway: true}
	}
	switch invalid := g.countInvalid(now); {
	case now.Before(g.bannedUntil):
		return held(g.bannedUntil, banLimit, "")
	case now.Before(g.globalUntil) && !k.byInteraction:
		return held(g.globalUntil, globalLimit, "held back by the global rate limit")
	case now.Before(g.routes[k.bucket]):
		return held(g.routes[k.bucket], routeLimit, "held back by a rate limit")
	case invalid >= invalidForAll, invalid >= invalidForEdits && k.canWait:
		return held(now.Add(time.Minute), globalLimit, "held back, since Discord has refused so many calls that it might ban this address")
	}
	return nil
}

func (g *gate) countInvalid(now time.Time) (total int) {
	for minute, count := range g.invalid {
		if minute <= now.Unix()/60-invalidMinutes {
			delete(g.invalid, minute)
		} else {
			total += count
		}
	}
	return total
}

// note learns from a call's failure, and reports whether a ban began with it.
func (g *gate) note(k call, f *failure) (isNewBan bool) {
	if f.status != http.StatusUnauthorized && f.status != http.StatusForbidden && f.status != http.StatusTooManyRequests {
		return false
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	now := time.Now()
	if g.invalid == nil {
		g.invalid, g.routes = map[int64]int{}, map[string]time.Time{}
	}
	g.invalid[now.Unix()/60]++
	switch until := now.Add(f.retryAfter); f.limit {
	case banLimit:
		isNewBan, g.bannedUntil = !now.Before(g.bannedUntil), until
	case globalLimit:
		g.globalUntil = until
	case routeLimit:
		maps.DeleteFunc(g.routes, func(_ string, until time.Time) bool { return !until.After(now) })
		g.routes[k.bucket] = until
	case noLimit:
	}
	return isNewBan
}

// Ban returns an error that is ErrBanned for as long as Discord bans this address, and otherwise nil.
func (c *Client) Ban() error {
	if held := c.gate.admit(call{}); held != nil && held.limit == banLimit {
		return held
	}
	return nil
}
