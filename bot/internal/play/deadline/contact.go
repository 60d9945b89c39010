package deadline

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/starshot/starshot/bot/internal/play/playdb"
	"github.com/starshot/starshot/bot/internal/play/rules"
	"github.com/starshot/starshot/bot/internal/store"
)

const (
	recordEvery = 2 * time.Second
	// longestPause between two records. More means that the process was frozen, or the database stuck.
	longestPause = 10 * time.Second
	// shortestOutage keeps a quick reconnect from rewriting every deadline. Discord replays what it missed.
	shortestOutage = time.Second
)

// Contact stores when Discord was last heard. A stop, a lost connection, a sleeping machine and a database
// that is down all leave the same gap in that record, and the next Record adds the gap to every deadline.
// A jump of the wall clock leaves none, so long as the same connection answers afterwards.
type Contact struct {
	Store playdb.DB
	Log   *slog.Logger
	Now   func() time.Time
	// Uptime is a clock that never jumps.
	Uptime func() time.Duration
	// MakeUpElsewhere, if set, adds an outage to the deadlines of other wings, in the same transaction.
	MakeUpElsewhere func(tx *store.Tx, from, to time.Time) error

	mu    sync.Mutex
	heard []time.Time // for each shard; zero while it is not connected
	probe func()      // nil if there is no connection that could fail unseen
	// breaks counts the times that contact was lost.
	breaks int
	// recorded is this copy's last record, and regained the moment at which a shard last connected.
	recorded, regained record
}

// record is a moment of contact.
type record struct {
	at, heard time.Time
	uptime    time.Duration
	breaks    int
}

// wall drops the monotonic reading, which stands still while a machine sleeps.
func (c *Contact) wall() time.Time { return c.Now().Round(0) }

// Listen notes that presses will arrive on so many shards, each once it has been Heard. probe asks them all for a sign
// of life, without waiting. If it is nil, presses arrive directly,
// and Discord counts as heard for as long as the bot runs.
func (c *Contact) Listen(shards int, probe func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heard = make([]time.Time, shards)
	c.probe = probe
}

// Heard notes that something has just come from Discord.
func (c *Contact) Heard(shard int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.heard[shard].IsZero() {
		c.regained = record{at: c.wall(), uptime: c.Uptime()}
	}
	c.heard[shard] = c.wall()
}

// Lost notes that a shard's connection has ended.
func (c *Contact) Lost(shard int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heard[shard] = time.Time{}
	c.breaks++
}

// status is the state of contact at one moment.
type status struct {
	// heard is when all shards had last been heard, or zero if one is not connected.
	heard time.Time
	// isSteady is set if nothing has been lost since this copy's last record.
	isSteady           bool
	breaks             int
	recorded, regained record
	probe              func()
}

func (c *Contact) status() status {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := status{breaks: c.breaks, recorded: c.recorded, regained: c.regained, probe: c.probe}
	if len(c.heard) > 0 {
		s.heard = slices.MinFunc(c.heard, time.Time.Compare)
	}
	if c.probe == nil && !s.heard.IsZero() {
		s.heard = c.wall()
	}
	s.isSteady = !c.recorded.at.IsZero() && c.recorded.breaks == c.breaks && c.Uptime()-c.recorded.uptime <= longestPause
	return s
}

// IsHearing reports whether every shard is connected.
func (c *Contact) IsHearing() bool { return !c.status().heard.IsZero() }

// HasPassed reports whether a stored time includes every outage, and Discord has been heard since.
// If only the last is missing, it asks Discord for a sign of life.
func (c *Contact) HasPassed(due time.Time) bool {
	if due.IsZero() || due.After(c.wall()) {
		return false
	}
	s := c.status()
	if s.isSteady && s.heard.Before(due) && s.probe != nil {
		s.probe()
	}
	return s.isSteady && !s.heard.Before(due)
}

// Passed returns what lists, for the scheduler, the rows of a query whose time HasPassed.
func (c *Contact) Passed(
	query func(playdb.Tx, time.Time, int) ([]playdb.Due, error),
) func(context.Context, int) ([]string, error) {
	return func(ctx context.Context, limit int) (ids []string, err error) {
		due, err := store.Get(ctx, c.Store, func(tx playdb.Tx) ([]playdb.Due, error) { return query(tx, c.wall(), limit) })
		for _, next := range due {
			if c.HasPassed(next.At) {
				ids = append(ids, next.ID)
			}
		}
		return ids, err
	}
}

// Record stores when Discord was last heard, after making up for any outage that has ended.
// Call it at least every second.
func (c *Contact) Record(ctx context.Context) error {
	s := c.status()
	now := c.wall()
	if s.heard.IsZero() {
		return nil
	}
	if s.isSteady && now.Sub(s.recorded.at) > longestPause && s.probe != nil {
		s.probe() // the clock has jumped, and only an answer tells that from a machine that has slept
	}
	isRecent := now.Sub(s.recorded.at).Abs() < recordEvery && c.Uptime()-s.recorded.uptime < recordEvery
	if s.isSteady && isRecent && s.heard.Sub(s.recorded.heard) < longestPause {
		return nil
	}
	err := c.Store.Write(ctx, func(tx playdb.Tx) error {
		if s.isSteady && c.Uptime()-s.recorded.uptime <= longestPause {
			return tx.SetLastHeard(s.heard)
		}
		now = c.wall()
		if c.Uptime()-s.regained.uptime < recordEvery && s.regained.at.After(s.recorded.at) {
			now = s.regained.at // the clock may have jumped since
		}
		return c.endOutage(tx, now)
	})
	c.mu.Lock()
	defer c.mu.Unlock()
	if err != nil {
		c.breaks++
		return err
	}
	c.recorded = record{at: now, heard: s.heard, uptime: c.Uptime(), breaks: s.breaks}
	return nil
}

// endOutage finds no gap if another copy has been in contact meanwhile.
func (c *Contact) endOutage(tx playdb.Tx, to time.Time) error {
	from, err := tx.LastHeard()
	if err != nil {
		return err
	}
	gap := to.Sub(from)
	if gap >= shortestOutage {
		c.Log.Debug("an outage is added to all deadlines", "since", from)
		err = tx.MakeUpAll(from, to)
		if err == nil && c.MakeUpElsewhere != nil {
			err = c.MakeUpElsewhere(tx.Tx, from, to)
		}
	}
	if err == nil && gap >= leastShown {
		err = tx.DoubtCountdowns(min(gap, rules.Relaxed().Round)*shownOfARound, cmp.Or(from, to), to)
	}
	return cmp.Or(err, tx.SetLastHeard(to))
}

// MakeUp adds the time for which a table's round has been hidden to its deadline.
func (c *Contact) MakeUp(tx playdb.Tx, table string, hiddenSince time.Time) error {
	if !c.status().isSteady {
		// This marks the deadline as settled until now, so an outage that began earlier has to be added with it.
		heard, err := tx.LastHeard()
		if err != nil {
			return err
		} else if !heard.IsZero() && heard.Before(hiddenSince) {
			hiddenSince = heard
		}
	}
	return tx.MakeUpTable(table, hiddenSince, c.wall())
}
